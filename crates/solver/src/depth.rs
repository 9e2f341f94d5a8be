use derive_more::{Display, Into};
use engine::{Board, Direction, Rules};
use serde::{Deserialize, Serialize};

use crate::weights::Shipped;

/// The number of player moves that a search looks ahead. Depth 1 evaluates only the four slides. It
/// prints and serializes as that number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, Into,
)]
#[into(u32)]
#[serde(try_from = "u32", into = "u32")]
pub struct Depth(pub(crate) u8);

/// The number is not a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a depth is from {} to {}, not {}", Depth::MIN, Depth::MAX, .0)]
pub struct DepthError(u32);

impl Depth {
    /// Depth 1, which evaluates only the four slides.
    pub const MIN: Self = Self(1);
    /// The deepest search. On most boards it takes seconds or far longer to finish, so use it with
    /// a [`Search`](crate::Search) that you stop yourself.
    pub const MAX: Self = Self(12);

    /// A depth of `moves` moves.
    ///
    /// # Errors
    /// When `moves` is 0 or above [`Self::MAX`].
    pub const fn new(moves: u32) -> Result<Self, DepthError> {
        if moves < Self::MIN.get() || moves > Self::MAX.get() {
            return Err(DepthError(moves));
        }
        Ok(Self(moves as u8))
    }

    /// The depth that is used when none is given. It takes about a millisecond on average.
    pub fn default_for(rules: Rules, board: &Board) -> Self {
        match Shipped::for_rules(rules.for_board(board)) {
            Some(_) if !rules.evil() => Self::for_network(board),
            _ => Self::by_size(rules, board),
        }
    }

    /// Deeper when the large tiles leave less room. That is where games are lost, and where extra
    /// depth is cheapest.
    pub(crate) fn for_network(board: &Board) -> Self {
        let kinds = board.tiles().fold(0_u64, |kinds, (_, tile)| kinds | 1 << tile.exponent());
        // From 16 up. Equal tiles count once, since they are soon one.
        let room = board.size().area().saturating_sub((kinds >> 4).count_ones() as usize);
        let depth: u8 = match room {
            ..=7 => 7,
            8 => 6,
            9 => 4,
            // Small tiles out of order leave little room too.
            _ if room <= 11 || board.empty_cells().len() <= 4 => 3,
            _ => 2,
        };
        // 4x3 is tight for much of a game, and plays no better there for a deeper search.
        Self(if board.size().area() == 12 { depth.min(5) } else { depth })
    }

    /// For the levels below the coach. It sees far enough on a crowded board to avoid a dead end.
    pub(crate) fn for_people(board: &Board) -> Self {
        Self(match board.empty_cells().len() {
            ..=1 => 4,
            2..=3 => 3,
            _ => 2,
        })
    }

    pub(crate) fn by_size(rules: Rules, board: &Board) -> Self {
        let few_spawns_follow = |direction| {
            let slide = rules.slide(board, direction);
            slide.is_none_or(|(after, _)| rules.spawns(&after).count() <= 10)
        };
        Self(match board.size().area() {
            ..=6 => 6,
            7..=9 => 4,
            10..=16 => 3,
            // Each move deeper multiplies the work by the spawns, and room makes depth matter less.
            _ if Direction::ALL.into_iter().all(few_spawns_follow) => 3,
            _ => 2,
        })
    }

    /// The number of moves.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl TryFrom<u32> for Depth {
    type Error = DepthError;

    fn try_from(moves: u32) -> Result<Self, DepthError> {
        Self::new(moves)
    }
}
