//! What the chance network sees of a board.

use engine::{Cell, Size};

use crate::goal::goal_exponent;
use crate::moves::Moves;
use crate::network::layout::{Ranking, SYMMETRIES, images, symmetries};
use crate::network::lying;

/// The goals that are told apart, from the least one up.
pub const GOALS: usize = 8;
/// How many readings each fact about the whole board has, in the order of [`Reader::facts`].
const FACTS: [usize; 7] = [GOALS, GOALS * 65, 128, 64, 16, 16, 16];
/// The readings of two cells.
const PAIR: usize = 256;
/// How strongly each row and each column draws the large tiles. They differ, so that hardly any
/// board is drawn as strongly in two ways.
const ROW_PULLS: [u32; Size::MAX_SIDE] = [23, 13, 8, 5, 4, 3, 2, 1];
const COLUMN_PULLS: [u32; Size::MAX_SIDE] = [19, 14, 9, 5, 4, 3, 2, 1];

/// As many as the largest board has.
const MOST_SELECTED: usize = FACTS.len() + 2 * Size::MAX_SIDE * (Size::MAX_SIDE - 1);

/// The numbers of one board's features.
#[derive(Clone, Debug)]
pub struct Selected {
    features: [u16; MOST_SELECTED],
    count: usize,
}

impl Selected {
    /// In rising order.
    #[inline]
    pub fn as_slice(&self) -> &[u16] {
        &self.features[..self.count]
    }
}

/// Reads boards of one kind, in one orientation.
#[derive(Clone, Debug)]
pub struct Reader {
    least_goal: u8,
    ranking: Ranking,
    /// For each cell's index, how strongly each symmetry draws a tile that is there.
    pulls: Vec<[u32; SYMMETRIES]>,
    /// For each symmetry, the indexes of every two cells that touch.
    pairs: Vec<Vec<[u8; 2]>>,
}

impl Reader {
    /// `size` is that of the boards to be read, which may be the tall way up.
    pub fn new<M: Moves>(size: Size, least_goal: u8) -> Self {
        let mut pulls = vec![[0; SYMMETRIES]; M::STRIDE * size.height()];
        for cell in lying(size).cells() {
            for (n, at) in images::<M>(size, cell).into_iter().enumerate() {
                pulls[usize::from(at)][n] = ROW_PULLS[cell.row] * COLUMN_PULLS[cell.col];
            }
        }
        let pairs =
            |n: usize| touching(size).map(|pair| pair.map(|it| images::<M>(size, it)[n])).collect();
        Self {
            least_goal,
            ranking: Ranking::new(if size.area() < 16 { 12 } else { 9 }, 1),
            pulls,
            pairs: (0..symmetries(size).count()).map(pairs).collect(),
        }
    }

    /// How many features there are for a size.
    pub fn features(size: Size) -> usize {
        FACTS.iter().sum::<usize>() + PAIR * touching(size).count()
    }

    /// The features of a board that awaits its spawn.
    #[inline]
    pub fn read<M: Moves>(&self, board: &M::Board) -> Selected {
        let mut cells = M::cells(board);
        let tiles = cells.as_ref().iter().filter(|&&exponent| exponent > 0).count();
        let (kinds, sum) = self.ranking.apply(cells.as_mut());
        let (ranks, mut first, mut features) = (cells.as_ref(), 0, [0; MOST_SELECTED]);
        let (of_facts, of_pairs) = features.split_at_mut(FACTS.len());
        for (n, reading) in self.facts(kinds, sum, tiles).into_iter().enumerate() {
            of_facts[n] = (first + reading.min(FACTS[n] - 1)) as u16;
            first += FACTS[n];
        }
        let pairs = &self.pairs[self.orientation(ranks)];
        for (feature, &[a, b]) in of_pairs.iter_mut().zip(pairs) {
            let rank = |at: u8| usize::from(ranks[usize::from(at) % ranks.len()]);
            *feature = (first + 16 * rank(a) + rank(b)) as u16;
            first += PAIR;
        }
        Selected { features, count: FACTS.len() + pairs.len() }
    }

    /// How far the game has come, and how much room its tiles take. `kinds` has a bit for each
    /// exponent on the board.
    #[inline(always)]
    fn facts(&self, kinds: u64, sum: u64, tiles: usize) -> [usize; FACTS.len()] {
        let top = kinds.checked_ilog2().unwrap_or(0);
        let goal = goal_exponent(self.least_goal, top as u8);
        let nth_goal = usize::from(goal - self.least_goal).min(GOALS - 1);
        let sixty_fourths = ((sum << 6) >> goal).min(64) as usize;
        [
            nth_goal,
            65 * nth_goal + sixty_fourths,
            // In eighths, from 128 past the goal to 888 short of it.
            (((1 << goal) + 128_u64).saturating_sub(sum) / 8).min(128) as usize,
            (sum % 512 / 8) as usize,
            (kinds >> 4).count_ones() as usize,
            // How many tiles halve from the largest with no gap.
            (kinds << (63 - top)).leading_ones() as usize,
            tiles.saturating_sub(1),
        ]
    }

    /// The symmetry that brings the large tiles to the top left, so that one corner is all that
    /// has to be learned.
    #[inline(always)]
    fn orientation(&self, ranks: &[u8]) -> usize {
        let mut totals = [0; SYMMETRIES];
        for (pulls, &rank) in self.pulls.iter().zip(ranks) {
            let mass = u32::from(rank).pow(4);
            (0..SYMMETRIES).for_each(|n| totals[n] += pulls[n] * mass);
        }
        (0..self.pairs.len()).max_by_key(|&n| totals[n % SYMMETRIES]).unwrap_or(0)
    }
}

/// Every two cells that touch, on the board the wide way up.
fn touching(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let next =
        |at: Cell| [[at, Cell { col: at.col + 1, ..at }], [at, Cell { row: at.row + 1, ..at }]];
    lying(size).cells().flat_map(next).filter(move |&[_, other]| lying(size).contains(other))
}

#[cfg(test)]
mod tests {
    use engine::{Board, Rules, Symmetry};

    use super::*;
    use crate::moves::{Large, Small};

    fn features<M: Moves>(moves: M, board: &Board) -> Vec<usize> {
        let selected = Reader::new::<M>(board.size(), 11).read::<M>(&moves.adopt(board));
        selected.as_slice().iter().map(|&it| it.into()).collect()
    }

    #[test]
    fn a_board_reads_the_same_however_it_is_turned_or_held() {
        for text in ["edc09ab012000301", "512 64 0 / 128 8 2 / 0 0 4 / 2 16 0", "z1y0000000000002"]
        {
            let board: Board = text.parse().unwrap();
            let expected = features(Large(Rules::default()), &board);
            assert!(
                expected.is_sorted() && expected.last() < Some(&Reader::features(board.size()))
            );
            for turned in Symmetry::ALL.map(|symmetry| board.transformed(symmetry)) {
                let small = Small::new(Rules::default().with_size(turned.size())).unwrap();
                assert_eq!(features(small, &turned), expected, "{turned}");
            }
        }
    }
}
