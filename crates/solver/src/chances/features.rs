//! The chance network's input features.

use engine::{Cell, Size};

use crate::goal::goal_exponent;
use crate::moves::Moves;
use crate::network::landscape;
use crate::network::layout::{Ranking, SYMMETRIES, images, symmetries};

/// The number of goals that it distinguishes, from the minimum goal up.
pub const GOALS: usize = 8;
/// The number of values of each feature in [`FeatureExtractor::global_features`].
const GLOBAL_SIZES: [usize; 7] = [GOALS, GOALS * 65, 128, 64, 16, 16, 16];
/// The number of values of a pair of cells.
const PAIR: usize = 256;
/// How much a tile counts in each row and column when a board is oriented. The two lists differ,
/// so that orientations seldom tie.
const ROW_WEIGHTS: [u32; Size::MAX_SIDE] = [23, 13, 8, 5, 4, 3, 2, 1];
const COLUMN_WEIGHTS: [u32; Size::MAX_SIDE] = [19, 14, 9, 5, 4, 3, 2, 1];

/// The number of active features on the largest board.
const MAX_ACTIVE: usize = GLOBAL_SIZES.len() + 2 * Size::MAX_SIDE * (Size::MAX_SIDE - 1);

/// The indexes of one board's features.
#[derive(Clone, Debug)]
pub struct ActiveFeatures {
    features: [u16; MAX_ACTIVE],
    count: usize,
}

impl ActiveFeatures {
    /// In rising order.
    pub fn as_slice(&self) -> &[u16] {
        &self.features[..self.count]
    }
}

/// Finds the features of boards of one size and orientation.
#[derive(Clone, Debug)]
pub struct FeatureExtractor {
    min_goal: u8,
    ranking: Ranking,
    /// For each cell's index, how much a tile there counts under each symmetry.
    cell_weights: Vec<[u32; SYMMETRIES]>,
    /// For each symmetry, the indexes of each pair of adjacent cells.
    pairs: Vec<Vec<[u8; 2]>>,
}

impl FeatureExtractor {
    /// `size` is that of the boards to be read, which may be portrait.
    pub fn new<M: Moves>(size: Size, min_goal: u8) -> Self {
        let mut cell_weights = vec![[0; SYMMETRIES]; M::STRIDE * size.height()];
        for cell in landscape(size).cells() {
            for (n, at) in images::<M>(size, cell).into_iter().enumerate() {
                cell_weights[usize::from(at)][n] = ROW_WEIGHTS[cell.row] * COLUMN_WEIGHTS[cell.col];
            }
        }
        let pairs = |n: usize| {
            adjacent_pairs(size).map(|pair| pair.map(|it| images::<M>(size, it)[n])).collect()
        };
        Self {
            min_goal,
            ranking: Ranking::new(if size.area() < 16 { 12 } else { 9 }, 1),
            cell_weights,
            pairs: (0..symmetries(size).count()).map(pairs).collect(),
        }
    }

    /// How many features there are for a size.
    pub fn features(size: Size) -> usize {
        GLOBAL_SIZES.iter().sum::<usize>() + PAIR * adjacent_pairs(size).count()
    }

    /// The features of an afterstate.
    #[inline]
    pub fn read<M: Moves>(&self, board: &M::Board) -> ActiveFeatures {
        let mut cells = M::cells(board);
        let tiles = cells.as_ref().iter().filter(|&&exponent| exponent > 0).count();
        let (kinds, sum) = self.ranking.apply(cells.as_mut());
        let (ranks, mut first, mut features) = (cells.as_ref(), 0, [0; MAX_ACTIVE]);
        let (of_board, of_pairs) = features.split_at_mut(GLOBAL_SIZES.len());
        for (n, value) in self.global_features(kinds, sum, tiles).into_iter().enumerate() {
            of_board[n] = (first + value.min(GLOBAL_SIZES[n] - 1)) as u16;
            first += GLOBAL_SIZES[n];
        }
        let pairs = &self.pairs[self.orientation(ranks)];
        for (feature, &[a, b]) in of_pairs.iter_mut().zip(pairs) {
            let rank = |at: u8| usize::from(ranks[usize::from(at) % ranks.len()]);
            *feature = (first + 16 * rank(a) + rank(b)) as u16;
            first += PAIR;
        }
        ActiveFeatures { features, count: GLOBAL_SIZES.len() + pairs.len() }
    }

    /// How far the game has come, and how much room its tiles take. `kinds` has a bit for each
    /// exponent on the board.
    #[inline(always)]
    fn global_features(&self, kinds: u64, sum: u64, tiles: usize) -> [usize; GLOBAL_SIZES.len()] {
        let top = kinds.checked_ilog2().unwrap_or(0);
        let goal = goal_exponent(self.min_goal, top as u8);
        let nth_goal = usize::from(goal - self.min_goal).min(GOALS - 1);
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
        for (cell_weights, &rank) in self.cell_weights.iter().zip(ranks) {
            let mass = u32::from(rank).pow(4);
            (0..SYMMETRIES).for_each(|n| totals[n] += cell_weights[n] * mass);
        }
        (0..self.pairs.len()).max_by_key(|&n| totals[n % SYMMETRIES]).unwrap_or(0)
    }
}

/// Each pair of adjacent cells of the landscape board.
fn adjacent_pairs(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let next =
        |at: Cell| [[at, Cell { col: at.col + 1, ..at }], [at, Cell { row: at.row + 1, ..at }]];
    let size = landscape(size);
    size.cells().flat_map(next).filter(move |&[_, other]| size.contains(other))
}

#[cfg(test)]
mod tests {
    use engine::{Board, Rules, Symmetry};

    use super::*;
    use crate::moves::{LargeMoves, SmallMoves};

    fn features<M: Moves>(moves: M, board: &Board) -> Vec<usize> {
        let selected =
            FeatureExtractor::new::<M>(board.size(), 11).read::<M>(&moves.to_native(board));
        selected.as_slice().iter().map(|&it| it.into()).collect()
    }

    #[test]
    fn features_are_the_same_in_every_orientation() {
        for text in ["edc09ab012000301", "512 64 0 / 128 8 2 / 0 0 4 / 2 16 0", "z1y0000000000002"]
        {
            let board: Board = text.parse().unwrap();
            let expected = features(LargeMoves(Rules::default()), &board);
            assert!(expected.is_sorted());
            assert!(expected.last() < Some(&FeatureExtractor::features(board.size())));
            for turned in Symmetry::ALL.map(|symmetry| board.transformed(symmetry)) {
                let small = SmallMoves::new(Rules::default().with_size(turned.size())).unwrap();
                assert_eq!(features(small, &turned), expected, "{turned}");
            }
        }
    }
}
