//! Endgames that are small enough to be solved exactly while the player waits.

mod attempt;

use engine::{Board, Board4, Tile};
use serde::{Deserialize, Serialize};
use solver::EndgameSolver;

pub use attempt::{EndgameAttempt, EndgameMove, EndgameState, Permille};

/// Large tiles that stay where they are, and two 2s. The aim is a second of the smallest large tile.
/// The easiest is first. The journal stores each by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Formation {
    ShortSnake,
    Snake,
    LongSnake,
    Hook,
    Block,
    Rows,
}

impl Formation {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn start(self) -> Board {
        let text = match self {
            Self::ShortSnake => "4096 2048 1024 512 / 32 64 128 256 / 0 0 0 2 / 0 0 0 2",
            Self::Snake => "8192 4096 2048 1024 / 64 128 256 512 / 0 0 0 2 / 0 0 0 2",
            Self::Rows => "8192 4096 2048 1024 / 512 256 128 0 / 64 0 0 2 / 0 0 0 2",
            Self::LongSnake => "16384 8192 4096 2048 / 128 256 512 1024 / 0 0 0 2 / 0 0 0 2",
            Self::Hook => "16384 8192 4096 2048 / 128 256 512 1024 / 64 0 0 2 / 0 0 0 2",
            Self::Block => "8192 4096 2048 0 / 256 512 1024 0 / 128 64 0 2 / 0 0 0 2",
        };
        super::board(text)
    }

    /// The tile to make, which is the smallest of the wall.
    pub fn target(self) -> Tile {
        Board::from(self.wall()).tiles().map(|(_, tile)| tile).min().expect("a wall has tiles")
    }

    pub fn free_cells(self) -> usize {
        self.wall().empty_cells().len()
    }

    pub(crate) fn solver(self) -> EndgameSolver {
        EndgameSolver::new(self.wall()).expect("each is a wall with few boards")
    }

    fn wall(self) -> Board4 {
        let start = Board4::try_from(self.start()).expect("each is 4x4");
        let large = start.exponents().map(|exponent| if exponent > 1 { exponent } else { 0 });
        Board4::from_exponents(large).expect("they are those of a board")
    }
}
