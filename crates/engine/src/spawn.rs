//! New tiles.

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Tile};

/// A new tile that appears after a move, and its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spawn {
    /// Its cell.
    pub at: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

impl Spawn {
    /// A spawn to give to [`Game::apply_with`](crate::Game::apply_with), which checks it.
    pub const fn new(at: Cell, tile: Tile) -> Self {
        Self { at, tile }
    }
}

/// Why a move cannot be made with the spawn that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// The move does not change the board, so nothing spawns.
    #[error("nothing can move that way")]
    Blocked(Direction),
    /// The cell has a tile after the slide, or a wall.
    #[error("the new tile's cell, in row {} and column {}, is taken", .0.row + 1, .0.col + 1)]
    Taken(Cell),
    /// The board has no such cell.
    #[error("the new tile's cell is off the board")]
    Outside(Cell),
    /// The tile is neither a 2 nor a 4.
    #[error("a new tile is a 2 or a 4, not {0}")]
    Tile(Tile),
}

/// A [`Spawn`] that fits a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedSpawn {
    /// `8 * row + col`.
    pub index: u8,
    pub tile: Tile,
}

impl PackedSpawn {
    /// Stands for a spawn that was drawn, among the bytes of those that were given.
    pub const DRAWN: u8 = 0;

    /// The spawn is a 2 or a 4, on a board.
    pub fn pack(Spawn { at, tile }: Spawn) -> Self {
        Self { index: (8 * at.row + at.col) as u8, tile }
    }

    /// The exponent is in the top two bits.
    pub fn to_byte(self) -> u8 {
        self.tile.exponent() << 6 | self.index
    }

    /// `None` for [`Self::DRAWN`].
    pub fn from_byte(byte: u8) -> Option<Self> {
        Some(Self { index: byte & 63, tile: Tile::from_cell_byte(byte >> 6)? })
    }

    pub fn unpack(self) -> Spawn {
        Spawn { at: Cell::at(self.index.into(), 8), tile: self.tile }
    }
}

/// A seed from the system's entropy. Needs the `fresh-seeds` feature.
#[cfg(feature = "fresh-seeds")]
pub fn fresh_seed() -> u64 {
    rand::random()
}
