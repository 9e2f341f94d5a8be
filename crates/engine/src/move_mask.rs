use std::fmt;

use crate::Direction;

/// A set of directions in one byte, such as the legal moves of a board.
///
/// ```
/// # use engine::{Board, Direction};
/// let legal = "2 4 / 0 0".parse::<Board>()?.legal_mask();
/// assert!(legal.contains(Direction::Down) && !legal.contains(Direction::Left));
/// assert_eq!(legal.bits(), 0b0010);
/// # Ok::<(), engine::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveMask(u8);

impl MoveMask {
    /// Bit `n` is set for `Direction::ALL[n]`.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether the set contains `direction`.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// Whether the set is empty. An empty set of legal moves means that the game is over.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its directions, in the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(crate) const fn from_flags([up, down, left, right]: [bool; 4]) -> Self {
        Self(up as u8 | (down as u8) << 1 | (left as u8) << 2 | (right as u8) << 3)
    }
}

impl fmt::Debug for MoveMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
