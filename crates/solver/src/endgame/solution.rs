//! Endgames that are small enough to solve in memory, a little at a time.

use engine::{Board4, Rules};
use serde::{Deserialize, Serialize};

use super::file::CERTAIN;
use super::layer_solver::LayerSolver;
use super::numbering::Numbering;
use super::wall::WallError;

/// A solution takes two bytes for each board.
const MAX_BOARDS: u64 = 1 << 26;

/// Solves an endgame on classic 4x4 exactly, in steps of about a millisecond.
///
/// The endgame is given by its *wall*: large tiles, all different, that must stay in place. The aim
/// is to make a second copy of the smallest, beside the first.
///
/// ```
/// # use solver::EndgameSolver;
/// let wall = "8192 4096 2048 1024 / 64 128 256 512 / 32 16 0 0 / 0 0 0 0";
/// let mut solver = EndgameSolver::new(wall.parse()?)?;
/// let solution = std::iter::repeat_with(|| solver.step()).flatten().next().ok_or("unsolved")?;
///
/// let board = "8192 4096 2048 1024 / 64 128 256 512 / 32 16 4 0 / 2 0 0 2".parse()?;
/// let [up, down, ..] = solution.chances(&board);
/// assert!(up > Some(0.99) && down.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct EndgameSolver {
    numbering: Numbering,
    solving: Option<LayerSolver>,
    /// The chances of the solved layers, from the last layer back.
    layers: Vec<Vec<u16>>,
}

/// The chances of an endgame under perfect play, from [`EndgameSolver::step`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndgameSolution {
    numbering: Numbering,
    /// For each afterstate, by its number.
    chances: Vec<u16>,
}

impl EndgameSolver {
    /// `wall` is a board with only the wall's tiles.
    ///
    /// # Errors
    /// When the tiles are not a wall, or leave more than 2²⁶ boards.
    pub fn new(wall: Board4) -> Result<Self, WallError> {
        let numbering = Numbering::try_from(wall)?;
        if numbering.boards() > MAX_BOARDS {
            return Err(WallError::TooManyBoards);
        }
        let solving = Some(LayerSolver::new(numbering.clone(), Rules::default()));
        Ok(Self { numbering, solving, layers: Vec::new() })
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        self.solving.as_ref().map_or(100, LayerSolver::percent)
    }

    /// Does a little work, or returns the solution if no work is left.
    pub fn step(&mut self) -> Option<EndgameSolution> {
        if self.solving.is_none() {
            let chances = self.layers.iter().rev().flatten().copied().collect();
            return Some(EndgameSolution { numbering: self.numbering.clone(), chances });
        }
        let (solved, below) = self.solving.take_if(|solving| !solving.work())?.finish_layer();
        self.layers.push(solved.chances);
        self.solving = below;
        None
    }
}

impl EndgameSolution {
    /// The chance of success after each of [`Direction::ALL`](engine::Direction::ALL), on a board
    /// that has the wall. It is 1 only for a move that succeeds at once, and `None` for a move that
    /// is blocked or would shift the wall.
    pub fn chances(&self, board: &Board4) -> [Option<f64>; 4] {
        let wall = self.numbering.wall();
        let chances = wall.move_chances(board, CERTAIN, |after| {
            let number = self.numbering.number(after);
            number.and_then(|number| self.chances.get(number as usize)).map_or(0, |&it| it)
        });
        let has_wall = wall.is_intact(&wall.tiles(), board);
        chances.map(|it| Some(f64::from(it.filter(|_| has_wall)?) / f64::from(CERTAIN)))
    }
}
