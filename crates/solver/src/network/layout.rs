//! A value network's features: tuples of six cells, each read in every symmetry.

use std::array;

use engine::{Cell, Size, Symmetry};

use super::landscape;
use crate::moves::{Moves, set_bits};

/// The most shapes that a network can have.
pub const MAX_SHAPES: usize = 8;
/// The symmetries of a square board. Other boards have half as many.
pub const SYMMETRIES: usize = 8;
/// The blocks of one shape: one for each combination of ranks in its first four cells.
pub const BLOCKS: usize = 1 << 16;
/// The details of one block: one for each combination of ranks in the last two cells.
pub const DETAILS: usize = 1 << 8;
/// The number of tile sums that a network distinguishes.
pub const STAGES: usize = 2048;
/// The highest rank of a cell.
pub const TOP_RANK: u8 = 15;

/// Six cells of a board that is no taller than it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The first four are its block.
    pub cells: [Cell; 6],
    /// Higher ranks are clamped to this. A low limit makes all large tiles alike, so the shape
    /// recognizes a formation whatever their order.
    pub top_rank: u8,
}

/// A number for each symmetry, which is one vector register.
type Lanes = [u16; SYMMETRIES];

/// The weights that a board selects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    /// For each shape and symmetry, the ranks in the first four cells as the digits of a number.
    pub blocks: [Lanes; MAX_SHAPES],
    /// The same for the last two.
    pub details: [Lanes; MAX_SHAPES],
    /// From the sum of the tiles.
    pub stage: usize,
}

/// The shapes of a network, placed on the cells of one kind of board in one orientation.
#[derive(Clone, Debug)]
pub struct Layout {
    /// For each cell that a shape has, where each symmetry puts it.
    images: Vec<[u8; SYMMETRIES]>,
    /// Each cell as its index in `images`, and the top rank.
    shapes: Vec<([u8; 6], i16)>,
    symmetries: usize,
    pub(super) ranking: Ranking,
    stage_shift: u32,
}

impl Layout {
    /// `size` is that of the boards to be read, which may be portrait.
    pub fn new<M: Moves>(size: Size, shapes: &[Shape], ranking: Ranking) -> Self {
        let mut cells: Vec<_> = shapes.iter().flat_map(|shape| shape.cells).collect();
        cells.sort_unstable_by_key(|cell| (cell.row, cell.col));
        cells.dedup();
        let place = |cell| cells.iter().take_while(|&&it| it != cell).count() as u8;
        Self {
            images: cells.iter().map(|&cell| images::<M>(size, cell)).collect(),
            shapes: shapes.iter().map(|it| (it.cells.map(place), it.top_rank.into())).collect(),
            symmetries: symmetries(size).count(),
            ranking,
            stage_shift: size.area().clamp(11, 20) as u32 - 10,
        }
    }

    /// How many shapes there are.
    pub fn shapes(&self) -> usize {
        self.shapes.len()
    }

    /// How many lanes of the features count.
    pub fn symmetries(&self) -> usize {
        self.symmetries
    }

    /// Reads a board after its slide, and before the spawn.
    #[inline(always)]
    pub fn read<M: Moves>(&self, board: &M::Board, features: &mut Features) {
        let mut cells = M::cells(board);
        features.stage = self.stage(self.ranking.apply(cells.as_mut()).1);
        let (ranks, mut lanes) = (cells.as_ref(), [[0_i16; SYMMETRIES]; 6 * MAX_SHAPES]);
        for (lanes, images) in lanes.iter_mut().zip(&self.images) {
            for (lane, &at) in lanes.iter_mut().zip(images) {
                *lane = ranks[usize::from(at) % ranks.len()].into();
            }
        }
        for ((&(shape, top_rank), block), detail) in
            self.shapes.iter().zip(&mut features.blocks).zip(&mut features.details)
        {
            let cell = |n: usize| lanes[usize::from(shape[n])];
            let (a, b, c, d, e, f) = (cell(0), cell(1), cell(2), cell(3), cell(4), cell(5));
            // Signed, since SSE2 has no other minimum of 16 bits.
            let seen = |rank: i16| rank.min(top_rank) as u16;
            for n in 0..SYMMETRIES {
                block[n] = seen(a[n]) << 12 | seen(b[n]) << 8 | seen(c[n]) << 4 | seen(d[n]);
                detail[n] = seen(e[n]) << 4 | seen(f[n]);
            }
        }
    }

    /// The stage restores the tile sizes that ranks drop. Larger sums wrap around the upper half of
    /// the stages, which keeps their low bits.
    #[inline(always)]
    fn stage(&self, sum: u64) -> usize {
        let (stage, half) = (sum >> self.stage_shift, STAGES as u64 / 2);
        (if stage < half { stage } else { half + stage % half }) as usize
    }
}

/// Maps exponents to ranks, which fit in four bits.
///
/// Large tiles are ranked by their order, not their size: with 16384, 4096 and 512 in a corner, the
/// other cells play much as they do with 2048, 1024 and 512 there. So what is learned early in a
/// game applies later, and no tile is too large.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Tiles up to this exponent keep it as their rank.
    exact_up_to: u8,
    /// Each tile's value by its exponent, or 0 if it is not counted.
    values: [u64; 256],
}

impl Ranking {
    /// Tiles below the exponent `min_counted` are left out of what [`Self::apply`] returns.
    pub fn new(exact_up_to: u8, min_counted: u8) -> Self {
        let counted = usize::from(min_counted)..64;
        let values = array::from_fn(|n| if counted.contains(&n) { 1 << n } else { 0 });
        Self { exact_up_to, values }
    }

    /// The ranking that value networks are trained with.
    pub fn for_size(size: Size) -> Self {
        // A game on fewer than 16 cells makes no tile that needs a relative rank.
        Self::new(if size.area() < 16 { 12 } else { 8 }, 1)
    }

    /// Replaces exponents with ranks. Returns a bit for each exponent present, and the tiles' sum.
    #[inline(always)]
    pub fn apply(&self, cells: &mut [u8]) -> (u64, u64) {
        let values = cells.iter().map(|&exponent| self.values[usize::from(exponent)]);
        let (present, sum) =
            values.fold((0, 0), |(present, sum), value| (present | value, sum + value));
        let (mut ranks, first_large) = (IDENTITY, self.exact_up_to + 1);
        for (offset, rank) in set_bits(present >> first_large).zip(first_large..) {
            ranks[(usize::from(first_large) + offset) % ranks.len()] = rank.min(TOP_RANK);
        }
        cells.iter_mut().for_each(|cell| *cell = ranks[usize::from(*cell) % ranks.len()]);
        (present, sum)
    }
}

const IDENTITY: [u8; 64] = {
    let (mut ranks, mut n) = ([0; _], 0);
    while n < ranks.len() {
        (ranks[n], n) = (n as u8, n + 1);
    }
    ranks
};

/// The symmetries that map the landscape orientation of a size onto that size.
pub fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
    // The chance network breaks ties between orientations in this order.
    let all = [0, 2, 1, 3, 4, 6, 5, 7].map(|n| Symmetry::ALL[n]);
    all.into_iter().filter(move |symmetry| symmetry.size(landscape(size)) == size)
}

/// For a cell of the landscape board, its index on a board of `size` under each of the
/// [`symmetries`]. If there are only four, they are repeated.
pub fn images<M: Moves>(size: Size, cell: Cell) -> [u8; SYMMETRIES] {
    let mut images = symmetries(size).filter_map(|it| it.cell(landscape(size), cell)).cycle();
    array::from_fn(|_| images.next().map_or(0, M::index) as u8)
}

#[cfg(test)]
mod tests {
    use engine::{Board, Rules};

    use super::*;
    use crate::moves::{LargeMoves, SmallMoves};

    /// What the top row and the two cells under its start read as, in each symmetry.
    fn readings<M: Moves>(moves: M, board: &Board, top_rank: u8) -> (Vec<u32>, usize) {
        let cells =
            [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)].map(|(row, col)| Cell { row, col });
        let (size, mut features) = (board.size(), Features::default());
        let layout = Layout::new::<M>(size, &[Shape { cells, top_rank }], Ranking::for_size(size));
        layout.read::<M>(&moves.to_native(board), &mut features);
        let reading =
            |n: usize| u32::from(features.blocks[0][n]) << 8 | u32::from(features.details[0][n]);
        ((0..layout.symmetries()).map(reading).collect(), features.stage)
    }

    fn of(text: &str) -> (Vec<u32>, usize) {
        let board: Board = text.parse().unwrap();
        let rules = Rules::default().with_size(board.size());
        let large = readings(LargeMoves(rules), &board, TOP_RANK);
        assert_eq!(readings(SmallMoves::new(rules).unwrap(), &board, TOP_RANK), large);
        large
    }

    #[test]
    fn a_low_top_rank_makes_a_wall_of_the_large_tiles() {
        for board in ["edc8b20000000000", "9fa8c20000000000"] {
            let (readings, _) = readings(LargeMoves(Rules::default()), &board.parse().unwrap(), 9);
            assert_eq!(readings[0], 0x999892);
        }
    }

    #[test]
    fn large_tiles_of_any_size_keep_only_their_order() {
        for board in ["ba98120000000000", "fc98120000000000", "zgf8120000000000"] {
            assert_eq!(of(board).0[0], 0xba9812);
        }
    }

    #[test]
    fn merging_keeps_the_stage() {
        assert_eq!(of("aa71000000000000").1, of("b710000000000000").1);
    }

    #[test]
    fn a_portrait_board_has_the_features_of_its_transpose() {
        let sorted = |text| of(text).0.into_iter().collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted("2 4 8 16 / 32 64 128 0"), sorted("2 32 / 4 64 / 8 128 / 16 0"));
        assert_eq!(sorted("2 4 8 16 / 32 64 128 0").len(), 4);
    }
}
