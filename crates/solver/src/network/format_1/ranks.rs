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
/// The stages that the network tells apart.
pub const STAGES: usize = 256;

/// A board with the gaps between its large tiles closed.
pub struct Ranked {
    /// In row order, each below [`RANKS`].
    pub ranks: [u8; 16],
    /// What closing the gaps hides: the sum of the large tiles in 128s, as seven bits and one for
    /// anything more. Merging two of them leaves it as it was, so it is no reason to put that off.
    pub stage: u8,
}

impl Ranked {
    #[inline(always)]
    pub fn of(board: Board4) -> Self {
        let exponents = board.exponents();
        let bits = exponents.iter().map(|&exponent| LARGE_BIT[usize::from(exponent)]);
        let (large, sum) = bits.fold((0, 0), |(set, sum), bit| (set | bit, sum + bit));
        let ranks = match RANKS_BELOW_65536.get(large as usize) {
            Some(ranks) => array::from_fn(|n| ranks[usize::from(exponents[n] % 16)]),
            None => ranks_from_65536_up(exponents, large),
        };
        Self { ranks, stage: (sum as u8 & 0x7f) | u8::from(sum > 0x7f) << 7 }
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
fn ranks_from_65536_up(exponents: [u8; 16], large: u64) -> [u8; 16] {
    exponents.map(|exponent| rank(exponent, large))
}

/// [`rank`] for every board whose tiles are below 65536.
static RANKS_BELOW_65536: [[u8; 16]; 1 << (15 - SMALL)] = {
    let mut ranks = [[0; 16]; _];
    let mut n = 0;
    while n < 16 * ranks.len() {
        ranks[n / 16][n % 16] = rank((n % 16) as u8, n as u64 / 16);
        n += 1;
    }
    ranks
};

/// A large tile's value in 128s, and 0 for the rest, by exponent.
static LARGE_BIT: [u64; 256] = {
    let mut bits = [0; _];
    let mut exponent = SMALL as usize + 1;
    while exponent < 64 {
        bits[exponent] = 1 << (exponent - SMALL as usize - 1);
        exponent += 1;
    }
    bits
};

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(row: [u8; 4]) -> ([u8; 4], u8) {
        let exponents = array::from_fn(|n| row.get(n).copied().unwrap_or(0));
        let Ranked { ranks, stage } = Ranked::of(Board4::from_exponents(exponents).unwrap());
        (array::from_fn(|n| ranks[n]), stage)
    }

    #[test]
    fn large_tiles_of_any_size_keep_only_their_order() {
        for row in [[9, 8, 7, 6], [15, 11, 8, 6], [16, 15, 7, 6], [48, 47, 32, 6]] {
            assert_eq!(ranked(row).0, [9, 8, 7, 6]);
        }
    }

    #[test]
    fn merging_large_tiles_keeps_the_stage() {
        assert_eq!(ranked([10, 10, 7, 1]).1, ranked([11, 7, 1, 0]).1);
    }
}
