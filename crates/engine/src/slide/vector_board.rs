//! The moves of `Board` and `Game`, with a board of any size in one vector.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i8x64};

use super::points::points;
use super::rotations::{LARGE, SMALL};
use super::rows::{along_rows, can_merge, slide_rows};
use super::simd::{Vector, vectorized};
use super::{PackedOutcome, some_if};
use crate::spawn::PackedSpawn;
use crate::{Board, Direction, Game, MoveMask, Size, stream};

/// Evaluates an expression with a `Board` in the smallest vector that holds it. The classic game has
/// a copy of its own, in which its rules are constants. The size is read inside, since a captured
/// one would be stored as bytes and loaded as a word, which stalls the processor.
macro_rules! with_vector {
    ($board:expr, $chain:expr, $name:ident => $work:expr) => {
        match ($board.size(), $chain) {
            (Size::CLASSIC, false) => vectorized!(simd => {
                let $name = SmallBoard::load(simd, &$board.grid.0, Size::CLASSIC, false);
                $work
            }),
            (size, chain) if size.fits_4x4() => vectorized!(simd => {
                let $name = SmallBoard::load(simd, &$board.grid.0, $board.size(), chain);
                $work
            }),
            (_, chain) => vectorized!(simd => {
                let $name = LargeBoard::load(simd, &$board.grid.0, $board.size(), chain);
                $work
            }),
        }
    };
}

#[inline]
pub fn legal(board: &Board) -> MoveMask {
    with_vector!(board, false, vector => vector.legal())
}

#[inline]
pub fn slide(board: &Board, direction: Direction, chain: bool) -> Option<(Board, u64)> {
    with_vector!(board, chain, before => {
        let (mut after, (slid, points, _)) = (Board::empty(before.size), before.slide(direction));
        slid.cells.store(&mut after.grid.0);
        some_if(slid.cells.simd_ne(before.cells).any_true(), (after, points))
    })
}

/// A whole move of a game. The move is legal.
#[inline]
pub fn apply(game: &mut Game, direction: Direction) -> PackedOutcome {
    with_vector!(game.board(), game.rules.chain(), before => before.apply(game, direction))
}

pub type SmallBoard<S> = VectorBoard<i8x16<S>, 4>;
type LargeBoard<S> = VectorBoard<i8x64<S>, 8>;

/// A board in the top left corner of a square. A cell's place in the vector, and its bit in a set of
/// cells, is `SIDE * row + col`.
#[derive(Clone, Copy)]
pub struct VectorBoard<V, const SIDE: usize> {
    pub cells: V,
    size: Size,
    /// The set of its cells.
    inside: u64,
    chain: bool,
}

impl<S: Simd, V: Vector<S> + ExtractToken<S = S>, const SIDE: usize> VectorBoard<V, SIDE> {
    #[inline(always)]
    pub fn load(simd: S, cells: &[u8], size: Size, chain: bool) -> Self {
        Self { cells: V::load(simd, cells), size, inside: size.mask(), chain }
    }

    /// The board after a slide, even a blocked one, its points, and its number of merges.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> (Self, u64, u32) {
        let (simd, size, to) = (self.cells.token(), self.size, direction as usize);
        let last = (select_unpredictable(direction.is_horizontal(), size.width(), size.height())
            - 1)
            % SIDE;
        let (forward, inverse): (&[u8], &[u8]) = match SIDE {
            4 => (&SMALL[last].forward[to], &SMALL[last].inverse[to]),
            _ => (&LARGE[last].forward[to], &LARGE[last].inverse[to]),
        };
        let mut rows = self.cells.swizzle_dyn(V::load(simd, forward).to_bytes());
        let (mut total, mut merges) = (0, 0);
        loop {
            let (after, merged, count) = slide_rows::<S, V, SIDE>(rows);
            for block in merged.as_slice().chunks_exact(16) {
                total += points(i8x16::from_slice(simd, block)).into_iter().sum::<u64>();
            }
            (rows, merges) = (after, merges + count);
            // A pass leaves no gaps, so after one without a merge there is nothing left to do.
            if !self.chain || count == 0 {
                let cells = rows.swizzle_dyn(V::load(simd, inverse).to_bytes());
                return (Self { cells, ..self }, total, merges);
            }
        }
    }

    #[inline(always)]
    fn apply(self, game: &mut Game, direction: Direction) -> PackedOutcome {
        let rules = game.rules;
        let (mut after, points, merges) = self.slide(direction);
        // The spawn waits for this count, and the merges are known sooner than the cells.
        let empty = (self.cells.simd_eq(0).to_bitmask() & self.inside).count_ones() + merges;
        let (nth, tile) = stream::spawn(game.spawns.take(), empty, rules);
        let inside = V::Mask::from_bitmask(self.cells.token(), self.inside);
        let empty = (after.cells.simd_eq(0) & inside).to_vector();
        // The full cells after the chosen one have the same sum as it has.
        let reached = running_sums(empty).simd_eq(!nth as i8);
        let filled = after.cells.max(empty & tile.exponent() as i8);
        after.cells = reached.to_vector().blend(filled, after.cells);
        after.cells.store(&mut game.board.grid.0);
        game.legal = after.legal();
        self.cells.store(&mut game.history.record(direction, game.score).0);
        game.score += points;
        let cell = reached.to_bitmask().trailing_zeros() as usize;
        let index = (cell / SIDE * 8 + cell % SIDE) as u8;
        PackedOutcome::new(points, PackedSpawn { index, tile })
    }

    #[inline(always)]
    pub fn legal(self) -> MoveMask {
        let (cells, first_column) = (self.cells, u64::MAX / ((1 << SIDE) - 1));
        let (beside, can_merge) = (cells.shuffle(const { along_rows(SIDE, 1) }), can_merge(cells));
        let horizontal = (cells.simd_eq(beside) & can_merge).to_bitmask();
        let vertical =
            (cells.simd_eq(cells.shift_elements_left::<SIDE>(0)) & can_merge).to_bitmask();
        let full = cells.simd_gt(0).to_bitmask();
        let empty = self.inside ^ full;
        let up = vertical | empty & full >> SIDE;
        let down = vertical | full & empty >> SIDE;
        let left = horizontal | empty & (full & !first_column) >> 1;
        let right = horizontal | full & (empty & !first_column) >> 1;
        MoveMask::from_flags([up != 0, down != 0, left != 0, right != 0])
    }
}

/// Each byte plus all those before it. The next move waits for this, so it takes few rounds.
#[inline(always)]
fn running_sums<S: Simd, V: Vector<S>>(mut sums: V) -> V {
    sums = (sums + sums.shift_elements_right::<1>(0))
        + (sums.shift_elements_right::<2>(0) + sums.shift_elements_right::<3>(0));
    sums = (sums + sums.shift_elements_right::<4>(0))
        + (sums.shift_elements_right::<8>(0) + sums.shift_elements_right::<12>(0));
    sums += sums.shift_elements_right::<16>(0);
    sums + sums.shift_elements_right::<32>(0)
}
