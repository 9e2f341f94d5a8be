//! Where new tiles come from. A seed must mean the same game for good, so this samples the
//! generator's raw words and uses none of `rand`'s helpers, which make no such promise.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Direction, Rules, Tile};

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
    /// The cell has a tile after the slide.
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
        Some(Self { index: byte & 63, tile: Tile::in_cell(byte >> 6)? })
    }

    #[inline]
    pub fn unpack(self) -> Spawn {
        Spawn { at: Cell::at(self.index.into(), 8), tile: self.tile }
    }
}

/// The words that ChaCha8 makes at a time.
const CHUNK: u64 = 64;

/// A seed's words, one for each spawn.
#[derive(Clone)]
pub(crate) struct SpawnStream {
    seed: u64,
    /// How many words have been used.
    position: u64,
    /// Which of the stream's chunks `words` is.
    chunk: u64,
    words: [[u8; 4]; CHUNK as usize],
}

impl SpawnStream {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { seed, position: 0, chunk: u64::MAX, words: [[0; 4]; CHUNK as usize] }
    }

    #[inline]
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The next word, which is used up only if `is_taken`.
    #[inline(always)]
    pub fn word(&mut self, is_taken: bool) -> u32 {
        if self.position / CHUNK != self.chunk {
            self.generate();
        }
        let word = self.words[(self.position % CHUNK) as usize];
        self.position += u64::from(is_taken);
        u32::from_le_bytes(word)
    }

    /// Which of the `empty` cells a word gives its tile to, counted in row order, and that tile.
    #[inline(always)]
    pub fn spawn(word: u32, empty: u32, rules: Rules) -> (u32, Tile) {
        let product = u64::from(word) * u64::from(empty);
        let four = ((product & 0xffff_ffff) * 100) >> 32 < u64::from(rules.four_percent());
        ((product >> 32) as u32, std::hint::select_unpredictable(four, Tile::FOUR, Tile::TWO))
    }

    /// The [`Self::spawn`] of the next word.
    #[inline(always)]
    pub fn draw(&mut self, empty: u32, rules: Rules) -> (u32, Tile) {
        Self::spawn(self.word(true), empty, rules)
    }

    /// Takes back the last draw.
    pub fn step_back(&mut self) {
        self.position -= 1;
    }

    /// A game's first board: the one that it was given, or an empty one after two spawns.
    #[inline]
    pub fn opening(&mut self, rules: Rules, given: Option<Board>) -> Board {
        if let Some(board) = given {
            return board;
        }
        let (size, mut board) = (rules.size(), Board::empty(rules.size()));
        let (first, first_tile) = self.draw(size.area() as u32, rules);
        let (second, second_tile) = self.draw(size.area() as u32 - 1, rules);
        // The second draw counts the cells that the first left empty.
        let second = second + u32::from(second >= first);
        for (index, tile) in [(first, first_tile), (second, second_tile)] {
            board.put(Cell::at(index as usize, size.width()), Some(tile));
        }
        board
    }

    #[cold]
    fn generate(&mut self) {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        self.chunk = self.position / CHUNK;
        generator.set_word_pos((CHUNK * self.chunk).into());
        generator.fill_bytes(self.words.as_flattened_mut());
    }
}

/// A seed from the system's entropy. Needs the `fresh-seeds` feature.
#[cfg(feature = "fresh-seeds")]
pub fn fresh_seed() -> u64 {
    rand::random()
}
