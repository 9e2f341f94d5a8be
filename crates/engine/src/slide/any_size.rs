//! Any size, slid as 8x8: the padding is empty, and lies on the side away from the wall.

use super::Played;
use super::lines::{points, slide_lines};
use crate::board::Grid;
use crate::cell::SetBits;
use crate::simd::{Kernel, Lanes};
use crate::spawn::PackedSpawn;
use crate::{Board, Direction, Game, Size};

/// A grid in four vectors, two rows to each.
pub type Rows<V> = [V; 4];

#[inline(always)]
pub fn load<V: Lanes>(grid: &Grid) -> Rows<V> {
    let pairs = grid.0.as_chunks().0;
    [V::load(&pairs[0]), V::load(&pairs[1]), V::load(&pairs[2]), V::load(&pairs[3])]
}

#[inline(always)]
fn store<V: Lanes>(rows: Rows<V>, grid: &mut Grid) {
    for (pair, vector) in grid.0.as_chunks_mut().0.iter_mut().zip(rows) {
        *pair = vector.to_array();
    }
}

/// Bit `8 * row + col` is set where the mask is.
#[inline(always)]
pub fn bits<V: Lanes>([a, b, c, d]: Rows<V>) -> u64 {
    u64::from(a.bits() | b.bits() << 16) | u64::from(c.bits() | d.bits() << 16) << 32
}

#[inline(always)]
pub fn empty_cells<V: Lanes>([a, b, c, d]: Rows<V>, size: Size) -> u64 {
    bits([a.is_zero(), b.is_zero(), c.is_zero(), d.is_zero()]) & size.mask()
}

/// Each round of zips rotates the six bits of a cell's index by one, so three swap row and column.
#[inline(always)]
fn transpose<V: Lanes>(mut rows: Rows<V>) -> Rows<V> {
    for _ in 0..3 {
        let ([a, b], [c, d]) = (rows[0].zip(rows[2]), rows[1].zip(rows[3]));
        rows = [a, b, c, d];
    }
    rows
}

/// At `n`, the shuffle that reverses the first `n` cells of two rows.
static REVERSE: [[u8; 16]; 9] = {
    let mut shuffles = [[0; 16]; 9];
    let mut n = 0;
    while n < 9 * 16 {
        let (length, lane, col) = (n / 16, n % 16, n % 8);
        shuffles[length][lane] =
            (lane - col + if col < length { length - 1 - col } else { col }) as u8;
        n += 1;
    }
    shuffles
};

/// Transposes or not, without a branch: a random player's direction cannot be predicted.
#[inline(always)]
fn transpose_where<V: Lanes>(mask: V, rows: Rows<V>) -> Rows<V> {
    let mut turned = transpose(rows);
    for (turned, row) in turned.iter_mut().zip(rows) {
        *turned = mask.select(*turned, row);
    }
    turned
}

#[inline(always)]
fn shuffle_rows<V: Lanes>([a, b, c, d]: Rows<V>, indices: &[u8; 16]) -> Rows<V> {
    [a.shuffle(indices), b.shuffle(indices), c.shuffle(indices), d.shuffle(indices)]
}

/// One pass to the left.
#[inline(always)]
fn slide_left<V: Lanes>(rows: Rows<V>) -> (Rows<V>, u64) {
    const SECOND_ROW: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15];
    // Only the low halves count: they hold one column each.
    let mut cells = [V::splat(0); 8];
    for (pair, columns) in transpose(rows).into_iter().enumerate() {
        (cells[2 * pair], cells[2 * pair + 1]) = (columns, columns.shuffle(&SECOND_ROW));
    }
    let merged = slide_lines(&mut cells);
    let mut total = 0;
    let mut pairs = rows;
    for pair in 0..4 {
        let [first, second] = points(merged[pair].zip(merged[pair + 4])[0]);
        total += first + second;
        pairs[pair] = cells[pair].zip(cells[pair + 4])[0];
    }
    // That zip was the first of a transposition's three rounds.
    for _ in 0..2 {
        let ([a, b], [c, d]) = (pairs[0].zip(pairs[2]), pairs[1].zip(pairs[3]));
        pairs = [a, b, c, d];
    }
    (pairs, total)
}

#[inline(always)]
fn differ<V: Lanes>(a: Rows<V>, b: Rows<V>) -> bool {
    a[0].eq(b[0]).and(a[1].eq(b[1])).and(a[2].eq(b[2])).and(a[3].eq(b[3])).bits() != 0xffff
}

/// Turns the board so that the move is to the left, slides, and turns it back.
#[inline(always)]
fn slide<V: Lanes>(board: &Board, direction: Direction, chain: bool) -> Option<(Rows<V>, u64)> {
    let size = board.size();
    let vertical = V::splat(u8::from(direction.is_horizontal()).wrapping_sub(1));
    let reverse = &REVERSE[[0, size.height(), 0, size.width()][direction as usize]];

    let before = shuffle_rows(transpose_where(vertical, load(&board.grid)), reverse);
    let (mut rows, mut total) = (before, 0);
    loop {
        let (after, points) = slide_left(rows);
        (rows, total) = (after, total + points);
        // A pass leaves no gaps, so after one without a merge there is nothing left to do.
        if !chain || points == 0 {
            break;
        }
    }
    if !differ(before, rows) {
        return None;
    }
    Some((transpose_where(vertical, shuffle_rows(rows, reverse)), total))
}

#[derive(Clone, Copy)]
pub struct SlideAnySize<'a> {
    pub board: &'a Board,
    pub direction: Direction,
    pub chain: bool,
}

impl Kernel for SlideAnySize<'_> {
    type Output = Option<(Board, u64)>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let (rows, points) = slide::<V>(self.board, self.direction, self.chain)?;
        let mut after = *self.board;
        store(rows, &mut after.grid);
        Some((after, points))
    }
}

/// A whole move of any game.
pub struct PlayAnySize<'a>(pub &'a mut Game, pub Direction);

impl Kernel for PlayAnySize<'_> {
    type Output = Played;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Played {
        let Self(game, direction) = self;
        let Some((rows, points)) = slide::<V>(&game.board, direction, game.rules.chain()) else {
            return Played::BLOCKED;
        };
        let before = load::<V>(&game.board.grid);
        store(rows, &mut game.board.grid);
        let empty = empty_cells(rows, game.board.size());
        store(before, game.history.record(direction, game.score));
        game.score += points;

        let (nth, tile) = game.spawns.draw(empty.count_ones(), game.rules.four_percent());
        let index = nth_set_bit(empty, nth);
        game.board.grid.0[index] = tile.exponent();
        Played { points, spawn: Some(PackedSpawn { index: index as u8, tile }) }
    }
}

/// The position of set bit number `nth`, by halving.
#[inline(always)]
fn nth_set_bit(word: u64, mut nth: u32) -> usize {
    debug_assert!((nth as usize) < SetBits(word).len());
    let mut position = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let below = (word >> position & ((1 << width) - 1)).count_ones();
        let beyond = nth >= below;
        nth -= std::hint::select_unpredictable(beyond, below, 0);
        position += std::hint::select_unpredictable(beyond, width, 0);
    }
    position
}
