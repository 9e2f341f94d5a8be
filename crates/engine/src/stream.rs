//! The random source of spawns. A seed must always mean the same game, so this samples the
//! generator's raw words and uses none of `rand`'s helpers, which make no such promise.

use std::hint::select_unpredictable;

use rand_chacha::ChaCha8Core;
use rand_chacha::rand_core::SeedableRng;
use rand_chacha::rand_core::block::Generator;

use crate::{Board, Cell, Game, Rules, Tile};

/// How many words ChaCha8 makes at a time.
pub const CHUNK: usize = 64;

pub type Chunk = [u32; CHUNK];

/// Generates a seed's random words, one for each spawn.
#[derive(Clone)]
pub struct SpawnRng {
    seed: u64,
    generator: ChaCha8Core,
    /// How many chunks it has made.
    pub chunks: u32,
}

impl SpawnRng {
    #[inline]
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { seed, generator: ChaCha8Core::from_seed(key), chunks: 0 }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    #[inline(never)]
    pub fn next_chunk(&mut self, chunk: &mut Chunk) {
        self.generator.generate(chunk);
        self.chunks = self.chunks.wrapping_add(1);
    }
}

/// Which of the `empty` cells a word gives its tile to, counted in row order, and that tile.
///
/// With `word * empty` as a number with 32 bits after the point, the whole part picks the cell, and
/// the tile is a 4 if the fraction is below the chance of one.
#[inline(always)]
pub fn spawn(word: u32, empty: u32, rules: Rules) -> (u32, Tile) {
    let product = u64::from(word) * u64::from(empty);
    let is_four = product & 0xffff_ffff < four_limit(rules);
    ((product >> 32) as u32, select_unpredictable(is_four, Tile::FOUR, Tile::TWO))
}

/// [`spawn`] as two bytes, in steps of 32 bits that the compiler can do for many games at once.
#[inline(always)]
pub fn spawn_in_lanes(word: u32, empty: u8, rules: Rules) -> (u8, u8) {
    let empty = u32::from(empty);
    let nth = ((word >> 16) * empty + (((word & 0xffff) * empty) >> 16)) >> 16;
    let limit = four_limit(rules);
    let is_four = (word.wrapping_mul(empty) < limit as u32) | (limit >> 32 != 0);
    (nth as u8, 1 + u8::from(is_four))
}

/// The chance of a 4 in units of 2^-32, rounded up.
#[inline(always)]
#[expect(clippy::manual_div_ceil, reason = "`div_ceil` takes three times the instructions")]
fn four_limit(rules: Rules) -> u64 {
    ((u64::from(rules.four_percent()) << 32) + 99) / 100
}

/// An empty board after the spawns of two words.
#[inline]
pub fn opening(rules: Rules, [first, second]: [u32; 2]) -> Board {
    let (size, mut board) = (rules.size(), Board::empty(rules.size()));
    let (first, first_tile) = spawn(first, size.area() as u32, rules);
    let (second, second_tile) = spawn(second, size.area() as u32 - 1, rules);
    // The second spawn counts the cells that the first left empty.
    let second = second + u32::from(second >= first);
    for (index, tile) in [(first, first_tile), (second, second_tile)] {
        board.put(Cell::at(index as usize, size.width()), Some(tile));
    }
    board
}

/// A new game with walls. Each wall takes a word, and then each of the two tiles does.
#[cold]
pub fn opening_with_walls(rules: Rules, words: &mut SpawnStream) -> Board {
    let mut board = Board::empty(rules.size());
    for turn in 0..rules.walls() + 2 {
        let is_wall = turn < rules.walls();
        let cells = board.empty_cells().filter(|&at| !is_wall || is_whole_without(&board, at));
        let cells = Vec::from_iter(cells);
        let (nth, tile) = spawn(words.take(), cells.len() as u32, rules);
        match is_wall {
            true => board.put_wall(cells[nth as usize]),
            false => board.put(cells[nth as usize], Some(tile)),
        }
    }
    board
}

/// Whether the other empty cells are all connected. That is always so for some cell.
fn is_whole_without(board: &Board, cell: Cell) -> bool {
    let mut unreached = Vec::from_iter(board.empty_cells().filter(|&at| at != cell));
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(from) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |at| at.is_adjacent(from)));
    }
    unreached.is_empty()
}

/// The random words of one game. It can be rewound as far as undo goes.
#[derive(Clone)]
pub struct SpawnStream {
    rng: SpawnRng,
    /// How many words have been used, and how many generated.
    used: usize,
    generated: usize,
    /// The last two chunks. Word `n` is at `n % (2 * CHUNK)`.
    chunks: [Chunk; 2],
}

const _: () = assert!(Game::UNDO_LIMIT <= CHUNK);

impl SpawnStream {
    pub fn new(seed: u64) -> Self {
        Self { rng: SpawnRng::new(seed), used: 0, generated: 0, chunks: [[0; CHUNK]; 2] }
    }

    pub fn seed(&self) -> u64 {
        self.rng.seed()
    }

    #[inline(always)]
    pub fn take(&mut self) -> u32 {
        if self.used == self.generated {
            self.refill();
        }
        let word = self.chunks.as_flattened()[self.used % (2 * CHUNK)];
        self.used += 1;
        word
    }

    /// Rewinds by one word.
    pub fn step_back(&mut self) {
        self.used -= 1;
    }

    #[cold]
    fn refill(&mut self) {
        self.rng.next_chunk(&mut self.chunks[self.generated / CHUNK % 2]);
        self.generated += CHUNK;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both forms, at the words where the cell or the tile changes, against the documented rule.
    #[test]
    fn a_word_spawns_as_the_rules_say() {
        for (empty, percent) in (1..=64_u8).flat_map(|it| (0..=100_u32).map(move |n| (it, n))) {
            let rules = Rules::default().with_four_percent(percent).unwrap();
            let edges = (0..u64::from(empty)).flat_map(|n| [100 * n, 100 * n + u64::from(percent)]);
            for edge in edges.map(|it| ((it << 32) / 100 / u64::from(empty)) as u32) {
                for word in [edge.wrapping_sub(1), edge, edge.wrapping_add(1)] {
                    let product = u64::from(word) * u64::from(empty);
                    let is_four = ((product & 0xffff_ffff) * 100) >> 32 < percent.into();
                    let expected = ((product >> 32) as u8, if is_four { 2 } else { 1 });
                    let (nth, tile) = spawn(word, empty.into(), rules);
                    assert_eq!((nth as u8, tile.exponent()), expected);
                    assert_eq!(spawn_in_lanes(word, empty, rules), expected);
                }
            }
        }
    }
}
