//! The kernels behind `Board4`. Its sixteen lines, four per direction, exactly fill the lanes.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use super::lines::slide_lines;
use super::points::{FAST_PATH_LIMIT, fast_points, points};
use super::small::{Rotation, SmallBoard};
use super::some_if;
use super::vector_board::VectorBoard;
use crate::Direction::{Down, Left, Right, Up};
use crate::simd::{Bytes, Kernel, Lanes, Wide};
use crate::{Board4, Cell, Direction, MoveMask, Size, Symmetry};

type Afterstate<B = Board4> = Option<(B, u64)>;

/// Opposite directions score the same, so with one of each axis first, half the lanes score all.
const ROTATIONS: [Rotation; 4] =
    [Rotation::new(Up, 4), Rotation::new(Left, 4), Rotation::new(Down, 4), Rotation::new(Right, 4)];

/// For each step from the wall, the shuffle that puts that cell of each line into its lane.
const GATHER: [[u8; 16]; 4] = {
    let mut shuffles = [[0; 16]; 4];
    let mut n = 0;
    while n < 64 {
        shuffles[n % 4][n / 4] = ROTATIONS[n / 16].forward[n % 16];
        n += 1;
    }
    shuffles
};

#[derive(Clone, Copy)]
pub struct LegalFour<'a>(pub &'a Board4);

impl Kernel for LegalFour<'_> {
    type Output = MoveMask;

    #[inline(always)]
    fn run<W: Wide>(self) -> MoveMask {
        SmallBoard(W::Part::load(&self.0.0)).legal(Size::CLASSIC)
    }
}

#[derive(Clone, Copy)]
pub struct SlideFour<'a>(pub &'a Board4, pub Direction);

impl Kernel for SlideFour<'_> {
    type Output = Afterstate;

    #[inline(always)]
    fn run<W: Wide>(self) -> Afterstate {
        let before = W::Part::load(&self.0.0);
        let slid = SmallBoard(before).pass(Size::CLASSIC, self.1);
        some_if(
            slid.cells.differs(SmallBoard(before)),
            (Board4(slid.cells.0.to_array()), slid.points),
        )
    }
}

/// The four slides of a 4x4 board without walls, as either of the engine's types.
#[derive(Clone, Copy)]
pub struct SlideFourAll<'a, B>(&'a [u8; 16], PhantomData<B>);

impl<'a, B> SlideFourAll<'a, B> {
    pub fn new(cells: &'a [u8; 16]) -> Self {
        Self(cells, PhantomData)
    }
}

impl<B: Copy + From<Board4>> Kernel for SlideFourAll<'_, B> {
    type Output = [Afterstate<B>; 4];

    #[inline(always)]
    fn run<W: Wide>(self) -> Self::Output {
        let board = W::Part::load(self.0);
        // Nearly every board takes the first arm, whose code is shorter.
        if board.gt(W::Part::splat(FAST_PATH_LIMIT)).bits() == 0 {
            let slides = AllSlides::new::<false>(board);
            slides.results(fast_points(slides.merged))
        } else {
            let slides = AllSlides::new::<true>(board);
            slides.results(points(slides.merged))
        }
    }
}

/// The four slides of a board of this size, in the top left corner.
#[derive(Clone, Copy)]
pub struct SlideFourWithin<'a, const CHAIN: bool>(pub &'a Board4, pub Size);

impl<const CHAIN: bool> Kernel for SlideFourWithin<'_, CHAIN> {
    type Output = [Afterstate; 4];

    #[inline(always)]
    fn run<W: Wide>(self) -> [Afterstate; 4] {
        let (before, mut slides) = (SmallBoard(W::Part::load(&self.0.0)), [None; 4]);
        for (slide, direction) in slides.iter_mut().zip(Direction::ALL) {
            let slid = before.slide::<CHAIN>(self.1, direction);
            let after = Board4(slid.cells.0.to_array());
            *slide = some_if(slid.cells.differs(before), (after, slid.points));
        }
        slides
    }
}

/// The slides of the board in each part of a vector.
#[derive(Clone, Copy)]
struct AllSlides<V> {
    /// In the order of [`Direction::ALL`].
    boards: [V; 4],
    /// The exponents of the pairs that merged, with an axis in each half of the part.
    merged: V,
    /// A mask of the lines that did not change, in the order of [`ROTATIONS`].
    unchanged: V,
}

impl<V: Bytes> AllSlides<V> {
    #[inline(always)]
    fn new<const MAY_HAVE_MAX: bool>(board: V) -> Self {
        let [a, b, c, d] = &GATHER;
        let before = [board.shuffle(a), board.shuffle(b), board.shuffle(c), board.shuffle(d)];
        let mut cells = before;
        let merged = slide_lines::<_, _, MAY_HAVE_MAX>(&mut cells);
        let (even, odd) = (cells[0].zip(cells[2]), cells[1].zip(cells[3]));
        let ([up, left], [down, right]) = (even[0].zip(odd[0]), even[1].zip(odd[1]));
        let [a, b, c, d] = &ROTATIONS;
        Self {
            boards: [
                up.shuffle(&a.inverse),
                down.shuffle(&c.inverse),
                left.shuffle(&b.inverse),
                right.shuffle(&d.inverse),
            ],
            // A line that merges at its last step merges nowhere else.
            merged: merged[0].zip(merged[1].or(merged[2]))[0],
            // A line's last cell never changes alone.
            unchanged: cells[0]
                .eq(before[0])
                .and(cells[1].eq(before[1]))
                .and(cells[2].eq(before[2])),
        }
    }
}

impl<V: Lanes> AllSlides<V> {
    #[inline(always)]
    fn results<B: Copy + From<Board4>>(
        self,
        [vertical, horizontal]: [u64; 2],
    ) -> [Afterstate<B>; 4] {
        let ([up, down, left, right], changed) = (self.boards, !self.unchanged.bits());
        [
            some_if(changed & 0x000f != 0, (Board4(up.to_array()).into(), vertical)),
            some_if(changed & 0x0f00 != 0, (Board4(down.to_array()).into(), vertical)),
            some_if(changed & 0x00f0 != 0, (Board4(left.to_array()).into(), horizontal)),
            some_if(changed & 0xf000 != 0, (Board4(right.to_array()).into(), horizontal)),
        ]
    }
}

impl<W: Wide> AllSlides<W> {
    #[inline(always)]
    fn results_of_part(self, n: usize) -> [Afterstate; 4] {
        let [up, down, left, right] = self.boards;
        let boards = [up.part(n), down.part(n), left.part(n), right.part(n)];
        let (merged, unchanged) = (self.merged.part(n), self.unchanged.part(n));
        AllSlides { boards, merged, unchanged }.results(points(merged))
    }
}

/// For each symmetry, the cell that each cell comes from.
static IMAGES: [[u8; 16]; 8] = {
    let mut shuffles = [[0; 16]; 8];
    let mut n = 0;
    while n < 8 * 16 {
        let to = Symmetry::ALL[n / 16].cell_within(Size::CLASSIC, Cell::at(n % 16, 4));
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
    fn run<W: Wide>(self) -> Board4 {
        Board4(W::Part::load(&self.0.0).shuffle(&IMAGES[self.1 as usize]).to_array())
    }
}

#[derive(Clone, Copy)]
pub struct CanonicalFour<'a>(pub &'a Board4);

impl Kernel for CanonicalFour<'_> {
    type Output = (Board4, Symmetry);

    #[inline(always)]
    fn run<W: Wide>(self) -> Self::Output {
        let mut least = (u128::MAX, Symmetry::Identity);
        for symmetry in Symmetry::ALL {
            // With the first cell highest, numbers compare as boards do.
            let image = u128::from_be_bytes(TransformFour(self.0, symmetry).run::<W>().0);
            least = select_unpredictable(image < least.0, (image, symmetry), least);
        }
        (Board4(least.0.to_be_bytes()), least.1)
    }
}

pub struct SlideFourEach<'a, F>(pub &'a [Board4], pub F);

impl<F: FnMut([Afterstate; 4])> Kernel for SlideFourEach<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<W: Wide>(self) {
        let (Self(boards, mut visit), mut bytes) = (self, [[0; 16]; 4]);
        let mut groups = boards.chunks_exact(W::LEN / 16);
        for boards in &mut groups {
            bytes.iter_mut().zip(boards).for_each(|(bytes, board)| *bytes = board.0);
            let slides = AllSlides::new::<true>(W::read(bytes.as_flattened()));
            for part in 0..W::LEN / 16 {
                visit(slides.results_of_part(part));
            }
        }
        groups.remainder().iter().for_each(|board| visit(board.slide_all()));
    }
}
