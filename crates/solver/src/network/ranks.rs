//! Large tiles by their order, not their size.
//!
//! With 8192, 2048 and 256 in a corner, the other cells play much as they do with 512, 256 and 128
//! there. So the network sees both alike. What it learns early in a game then holds late, it needs
//! far fewer weights, and no tile is too large for it.

use std::array;

use engine::Board4;

/// Tiles up to this exponent keep it as their rank.
const SMALL: u8 = 6;
/// The ranks that the network tells apart, with 0 for an empty cell.
pub const RANKS: u8 = 14;
/// The values that [`Ranked::stage`] can take.
pub const STAGES: usize = 256;

/// A board with the gaps between its large tiles closed.
pub struct Ranked {
    /// In row order, each below [`RANKS`].
    pub ranks: [u8; 16],
    /// What closing the gaps hides: a bit for each of the seven smallest large tiles that is on
    /// the board, and one for anything larger.
    pub stage: u8,
}

impl Ranked {
    #[inline(always)]
    pub fn of(board: Board4) -> Self {
        let exponents = board.exponents();
        let tiles = exponents.iter().fold(0, |set, &exponent| set | BITS[usize::from(exponent)]);
        let large = tiles >> (SMALL + 1);
        let ranks = match USUAL.get(large as usize) {
            Some(ranks) => array::from_fn(|n| ranks[usize::from(exponents[n] % 16)]),
            None => unusual(exponents, large),
        };
        Self { ranks, stage: (large as u8 & 0x7f) | u8::from(large > 0x7f) << 7 }
    }
}

/// `large` has a bit for each large tile on the board, the smallest first.
const fn rank(exponent: u8, large: u64) -> u8 {
    if exponent <= SMALL {
        return exponent;
    }
    let rank = SMALL + (large & ((1 << (exponent - SMALL)) - 1)).count_ones() as u8;
    if rank < RANKS { rank } else { RANKS - 1 }
}

#[cold]
fn unusual(exponents: [u8; 16], large: u64) -> [u8; 16] {
    exponents.map(|exponent| rank(exponent, large))
}

/// [`rank`] for every board whose tiles are below 65536.
static USUAL: [[u8; 16]; 1 << (15 - SMALL)] = {
    let mut ranks = [[0; 16]; _];
    let mut n = 0;
    while n < 16 * ranks.len() {
        ranks[n / 16][n % 16] = rank((n % 16) as u8, n as u64 / 16);
        n += 1;
    }
    ranks
};

/// `1 << exponent`. Baseline x86-64 is slow at shifting by a variable.
static BITS: [u64; 256] = {
    let mut bits = [0; _];
    let mut exponent = 0;
    while exponent < 64 {
        bits[exponent] = 1 << exponent;
        exponent += 1;
    }
    bits
};
