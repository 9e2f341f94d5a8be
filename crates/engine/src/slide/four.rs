//! What `Board4` asks for. Its sixteen lines, four a direction, just fill the lanes.

use std::hint::select_unpredictable;

use super::cells::Cells;
use super::lines::slide_lines;
use super::points::points;
use super::small::{Small, Turn};
use crate::Direction::{Down, Left, Right, Up};
use crate::simd::{Bytes, Kernel, Lanes, Wide, WideKernel};
use crate::{Board4, Cell, Direction, MoveMask, Size, Symmetry};

type Slid = Option<(Board4, u64)>;

/// Opposite directions score the same, so with one of each axis first, half the lanes score all.
const TURNS: [Turn; 4] =
    [Turn::new(Up, 4), Turn::new(Left, 4), Turn::new(Down, 4), Turn::new(Right, 4)];

/// For each step from the wall, the shuffle that puts that cell of each line into its lane.
const GATHER: [[u8; 16]; 4] = {
    let mut shuffles = [[0; 16]; 4];
    let mut n = 0;
    while n < 64 {
        shuffles[n % 4][n / 4] = TURNS[n / 16].there[n % 16];
        n += 1;
    }
    shuffles
};

#[inline(always)]
fn result<V: Lanes>(before: V, after: V, points: u64) -> Slid {
    super::some_if(Small(after).differs(Small(before)), (Board4(after.to_array()), points))
}

#[derive(Clone, Copy)]
pub struct LegalFour<'a>(pub &'a Board4);

impl Kernel for LegalFour<'_> {
    type Output = MoveMask;

    #[inline(always)]
    fn run<V: Lanes>(self) -> MoveMask {
        Small(V::load(&self.0.0)).legal(Size::CLASSIC)
    }
}

#[derive(Clone, Copy)]
pub struct SlideFour<'a>(pub &'a Board4, pub Direction);

impl Kernel for SlideFour<'_> {
    type Output = Slid;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Slid {
        let before = V::load(&self.0.0);
        let (after, points) = Small(before).pass(Size::CLASSIC, self.1);
        result(before, after.0, points)
    }
}

#[derive(Clone, Copy)]
pub struct SlideFourAll<'a>(pub &'a Board4);

impl Kernel for SlideFourAll<'_> {
    type Output = [Slid; 4];

    #[inline(always)]
    fn run<V: Lanes>(self) -> [Slid; 4] {
        let board = V::load(&self.0.0);
        let (slid, merged) = slide_every_way(board);
        results(board, slid, merged)
    }
}

/// The board in each part after each direction, and its merges, an axis to each half of the part.
#[inline(always)]
fn slide_every_way<V: Bytes>(board: V) -> ([V; 4], V) {
    let [a, b, c, d] = &GATHER;
    let mut cells = [board.shuffle(a), board.shuffle(b), board.shuffle(c), board.shuffle(d)];
    let merged = slide_lines(&mut cells);
    let (even, odd) = (cells[0].zip(cells[2]), cells[1].zip(cells[3]));
    let ([up, left], [down, right]) = (even[0].zip(odd[0]), even[1].zip(odd[1]));
    let [a, b, c, d] = &TURNS;
    let slid =
        [up.shuffle(&a.back), down.shuffle(&c.back), left.shuffle(&b.back), right.shuffle(&d.back)];
    // A line that merges at its last step merges nowhere else.
    (slid, merged[0].zip(merged[1].or(merged[2]))[0])
}

#[inline(always)]
fn results<V: Lanes>(board: V, [up, down, left, right]: [V; 4], merged: V) -> [Slid; 4] {
    let [vertical, horizontal] = points(merged);
    [
        result(board, up, vertical),
        result(board, down, vertical),
        result(board, left, horizontal),
        result(board, right, horizontal),
    ]
}

/// For each symmetry, the cell that each cell comes from.
static IMAGES: [[u8; 16]; 8] = {
    let mut shuffles = [[0; 16]; 8];
    let mut n = 0;
    while n < 8 * 16 {
        let to = Symmetry::ALL[n / 16].cell(Size::CLASSIC, Cell::at(n % 16, 4));
        shuffles[n / 16][4 * to.row + to.col] = (n % 16) as u8;
        n += 1;
    }
    shuffles
};

#[derive(Clone, Copy)]
pub struct TransformFour<'a>(pub &'a Board4, pub Symmetry);

impl Kernel for TransformFour<'_> {
    type Output = Board4;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Board4 {
        Board4(V::load(&self.0.0).shuffle(&IMAGES[self.1 as usize]).to_array())
    }
}

#[derive(Clone, Copy)]
pub struct CanonicalFour<'a>(pub &'a Board4);

impl Kernel for CanonicalFour<'_> {
    type Output = (Board4, Symmetry);

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let mut least = (u128::MAX, Symmetry::Identity);
        for symmetry in Symmetry::ALL {
            // With the first cell highest, numbers compare as boards do.
            let image = u128::from_be_bytes(TransformFour(self.0, symmetry).run::<V>().0);
            least = select_unpredictable(image < least.0, (image, symmetry), least);
        }
        (Board4(least.0.to_be_bytes()), least.1)
    }
}

pub struct SlideFourEach<'a, F>(pub &'a [Board4], pub F);

impl<F: FnMut([Slid; 4])> WideKernel for SlideFourEach<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<W: Wide>(self) {
        let Self(boards, mut visit) = self;
        let (pairs, last) = boards.as_chunks::<2>();
        for [first, second] in pairs {
            let mut both = [0; 32];
            both.as_chunks_mut().0.copy_from_slice(&[first.0, second.0]);
            let both = W::read(&both);
            let ([up, down, left, right], merged) = slide_every_way(both);
            let (up, down, left, right) = (up.parts(), down.parts(), left.parts(), right.parts());
            let (both, merged) = (both.parts(), merged.parts());
            visit(results(both[0], [up[0], down[0], left[0], right[0]], merged[0]));
            visit(results(both[1], [up[1], down[1], left[1], right[1]], merged[1]));
        }
        last.iter().for_each(|board| visit(board.slide_all()));
    }
}
