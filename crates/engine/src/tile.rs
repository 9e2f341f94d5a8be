use std::num::NonZeroU8;

use derive_more::{Debug, Display};
use serde::{Deserialize, Serialize};

/// A tile: a power of two from 2 to 2^48. It serializes as its value.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Debug, Display,
)]
#[debug("Tile({self})")]
#[display("{}", self.value())]
#[serde(try_from = "u64", into = "u64")]
pub struct Tile(NonZeroU8);

/// Why a number is not a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// The value is not a power of two from 2 to 2^48.
    #[error("{0} is not a tile: tiles are powers of two from 2 to 2^48")]
    Value(u64),
    /// The exponent is not from 1 to 48.
    #[error("2^{0} is not a tile: exponents run from 1 to 48")]
    Exponent(u8),
}

impl Tile {
    /// 2, the usual spawn.
    pub const TWO: Self = Self::from_valid_exponent(1);
    /// 4, the rarer spawn.
    pub const FOUR: Self = Self::from_valid_exponent(2);
    /// 2^48, the largest tile. Two of them do not merge, so nothing ever overflows.
    pub const MAX: Self = Self::from_valid_exponent(48);

    /// The tile that shows `value`.
    ///
    /// # Errors
    /// When `value` is not a power of two from 2 to 2^48.
    pub const fn new(value: u64) -> Result<Self, TileError> {
        match Self::from_exponent(value.trailing_zeros() as u8) {
            Ok(tile) if value.is_power_of_two() => Ok(tile),
            _ => Err(TileError::Value(value)),
        }
    }

    /// The tile that shows 2^`exponent`.
    ///
    /// # Errors
    /// When `exponent` is not from 1 to 48.
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Result<Self, TileError> {
        match NonZeroU8::new(exponent) {
            Some(valid) if exponent <= Self::MAX.exponent() => Ok(Self(valid)),
            _ => Err(TileError::Exponent(exponent)),
        }
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// 1 for a 2, 11 for 2048.
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// What a board's cell holds. Boards keep only valid exponents, and 0 for an empty cell.
    pub(crate) fn from_cell_byte(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent).map(Self)
    }

    pub(crate) const fn from_valid_exponent(exponent: u8) -> Self {
        Self(NonZeroU8::new(exponent).expect("the engine's own exponents are above 0"))
    }
}

impl TryFrom<u64> for Tile {
    type Error = TileError;

    fn try_from(value: u64) -> Result<Self, TileError> {
        Self::new(value)
    }
}

impl From<Tile> for u64 {
    fn from(tile: Tile) -> Self {
        tile.value()
    }
}
