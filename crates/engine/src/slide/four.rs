//! 4x4, where a board is one vector and its sixteen lines (four a direction) fill the lanes.

use super::Played;
use super::lines::{points, slide_lines};
use crate::simd::{Kernel, Lanes, ZERO};
use crate::spawn::PackedSpawn;
use crate::{Board4, Direction, Game};

/// The index of the cell that is `step` from the wall in line `line`.
const fn cell_index(direction: Direction, line: usize, step: usize) -> u8 {
    let along = if direction.is_reversed() { 3 - step } else { step };
    (if direction.is_horizontal() { 4 * line + along } else { 4 * along + line }) as u8
}

/// For each step from the wall, the shuffle that puts four lines a direction into the lanes.
const fn gather(directions: &[Direction]) -> [[u8; 16]; 4] {
    let mut shuffles = [[ZERO; 16]; 4];
    let mut n = 0;
    while n < 16 * directions.len() {
        let (lane, step) = (n / 4, n % 4);
        shuffles[step][lane] = cell_index(directions[lane / 4], lane % 4, step);
        n += 1;
    }
    shuffles
}

/// The shuffle that turns four lines, laid end to end, back into a board.
const fn scatter(direction: Direction) -> [u8; 16] {
    let mut shuffle = [0; 16];
    let mut n = 0;
    while n < 16 {
        shuffle[cell_index(direction, n / 4, n % 4) as usize] = n as u8;
        n += 1;
    }
    shuffle
}

use Direction::{Down, Left, Right, Up};

static GATHER_ONE: [[[u8; 16]; 4]; 4] =
    [gather(&[Up]), gather(&[Down]), gather(&[Left]), gather(&[Right])];
const SCATTER: [[u8; 16]; 4] = [scatter(Up), scatter(Down), scatter(Left), scatter(Right)];

/// Opposite directions score the same, so with one of each axis first, half the lanes score all.
const GATHER_ALL: [[u8; 16]; 4] = gather(&[Up, Left, Down, Right]);

/// Gathers and slides. Returns the lines of each group of four lanes laid end to end, and the
/// merges of the first two groups, one group to a half.
#[inline(always)]
fn slide_groups<V: Lanes>(board: V, gather: &[[u8; 16]; 4]) -> ([V; 4], V) {
    let [a, b, c, d] = gather;
    let mut cells = [board.shuffle(a), board.shuffle(b), board.shuffle(c), board.shuffle(d)];
    let merged = slide_lines(&mut cells);
    let (even, odd) = (cells[0].zip(cells[2]), cells[1].zip(cells[3]));
    let ([first, second], [third, fourth]) = (even[0].zip(odd[0]), even[1].zip(odd[1]));
    // A line of four that merges at step 2 merges nowhere else.
    ([first, second, third, fourth], merged[0].zip(merged[1].or(merged[2]))[0])
}

/// The board after one slide, and its merges.
#[inline(always)]
fn slide_one<V: Lanes>(board: V, direction: Direction) -> (V, V) {
    let ([lines, ..], merged) = slide_groups(board, &GATHER_ONE[direction as usize]);
    (lines.shuffle(&SCATTER[direction as usize]), merged)
}

#[inline(always)]
fn differ<V: Lanes>(a: V, b: V) -> bool {
    a.eq(b).bits() != 0xffff
}

#[inline(always)]
fn result<V: Lanes>(before: V, after: V, points: u64) -> Option<(Board4, u64)> {
    if differ(before, after) { Some((Board4(after.to_array()), points)) } else { None }
}

#[derive(Clone, Copy)]
pub struct SlideFour<'a>(pub &'a Board4, pub Direction);

impl Kernel for SlideFour<'_> {
    type Output = Option<(Board4, u64)>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let before = V::load(&self.0.0);
        let (after, merged) = slide_one(before, self.1);
        result(before, after, points(merged)[0])
    }
}

#[derive(Clone, Copy)]
pub struct SlideFourAll<'a>(pub &'a Board4);

impl Kernel for SlideFourAll<'_> {
    type Output = [Option<(Board4, u64)>; 4];

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let before = V::load(&self.0.0);
        let ([up, left, down, right], merged) = slide_groups(before, &GATHER_ALL);
        let [vertical, horizontal] = points(merged);
        [
            result(before, up.shuffle(&SCATTER[0]), vertical),
            result(before, down.shuffle(&SCATTER[1]), vertical),
            result(before, left.shuffle(&SCATTER[2]), horizontal),
            result(before, right.shuffle(&SCATTER[3]), horizontal),
        ]
    }
}

/// A whole move of a 4x4 game without `chain`.
pub struct PlayFour<'a>(pub &'a mut Game, pub Direction);

impl Kernel for PlayFour<'_> {
    type Output = Played;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Played {
        // A grid's rows are 8 apart, so the board is spread over its first two vectors.
        const Z: u8 = ZERO;
        const FROM_TOP: [u8; 16] = [0, 1, 2, 3, 8, 9, 10, 11, Z, Z, Z, Z, Z, Z, Z, Z];
        const FROM_BOTTOM: [u8; 16] = [Z, Z, Z, Z, Z, Z, Z, Z, 0, 1, 2, 3, 8, 9, 10, 11];
        const TO_TOP: [u8; 16] = [0, 1, 2, 3, Z, Z, Z, Z, 4, 5, 6, 7, Z, Z, Z, Z];
        const TO_BOTTOM: [u8; 16] = [8, 9, 10, 11, Z, Z, Z, Z, 12, 13, 14, 15, Z, Z, Z, Z];

        let Self(game, direction) = self;
        let grid = game.board.grid.0.as_chunks_mut().0;
        let (top, bottom) = (V::load(&grid[0]), V::load(&grid[1]));
        let before = top.shuffle(&FROM_TOP).or(bottom.shuffle(&FROM_BOTTOM));
        let (slid, merged) = slide_one(before, direction);
        if !differ(before, slid) {
            return Played::BLOCKED;
        }

        let empty = slid.is_zero();
        let (nth, tile) = game.spawns.draw(empty.bits().count_ones(), game.rules.four_percent());
        let chosen = negated_rank(empty).eq(V::splat(!nth as u8)).and(empty);
        let after = slid.or(chosen.and(V::splat(tile.exponent())));
        grid[0] = after.shuffle(&TO_TOP).to_array();
        grid[1] = after.shuffle(&TO_BOTTOM).to_array();

        let points = points(merged)[0];
        let saved = game.history.record(direction, game.score).0.as_chunks_mut().0;
        (saved[0], saved[1]) = (top.to_array(), bottom.to_array());
        game.score += points;

        let index = chosen.bits().trailing_zeros() as u8;
        Played { points, spawn: Some(PackedSpawn { index: index / 4 * 8 + index % 4, tile }) }
    }
}

/// Running sums of a mask's bytes: -1 from its first set byte on, -2 from the second, and so on.
#[inline(always)]
fn negated_rank<V: Lanes>(mask: V) -> V {
    const fn later_by(distance: usize) -> [u8; 16] {
        let mut shuffle = [ZERO; 16];
        let mut lane = distance;
        while lane < 16 {
            shuffle[lane] = (lane - distance) as u8;
            lane += 1;
        }
        shuffle
    }
    let mut sums = mask;
    for shuffle in &const { [later_by(1), later_by(2), later_by(4), later_by(8)] } {
        sums = sums.add(sums.shuffle(shuffle));
    }
    sums
}
