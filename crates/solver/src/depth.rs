use std::fmt;

use engine::{Board, Direction, Rules};

/// How many of the player's moves a search looks at. 1 looks at the four slides alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Depth(pub(crate) u8);

/// The number is not a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a depth is from {} to {}, not {}", Depth::MIN, Depth::MAX, .0)]
pub struct DepthError(u32);

impl Depth {
    /// The four slides alone.
    pub const MIN: Self = Self(1);
    /// The deepest search. Ask for it to deepen until you stop: on most boards it takes seconds
    /// or far longer to finish.
    pub const MAX: Self = Self(12);

    /// A depth of so many moves.
    ///
    /// # Errors
    /// When `moves` is 0 or above [`Self::MAX`].
    pub const fn new(moves: u32) -> Result<Self, DepthError> {
        if moves < Self::MIN.get() || moves > Self::MAX.get() {
            return Err(DepthError(moves));
        }
        Ok(Self(moves as u8))
    }

    /// The depth that is used when none is given. It takes about a millisecond on most boards.
    pub fn default_for(rules: Rules, board: &Board) -> Self {
        let few_spawns_follow = |direction| {
            rules
                .slide(board, direction)
                .is_none_or(|(after, _)| rules.spawns(&after).count() <= 10)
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

impl fmt::Display for Depth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
