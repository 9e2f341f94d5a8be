//! The moves of `Batch`: many games at once, with a game in each lane.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, mask8x64};

use super::accumulator::PointsAccumulator;
use super::lines::slide_lines;
use super::rows::can_merge;
use super::simd::{Vector, with_widest};
use crate::cell::SetBits;
use crate::stream::{self, CHUNK};
use crate::{Batch, Direction, MoveMask, Rules, Size};

/// The games whose cells lie together, in one vector for each cell.
pub const GROUP: usize = 64;

/// One byte for each game of a group, such as the exponent in one cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct GroupBytes(pub [u8; GROUP]);

/// A whole move of each game. There is a direction for each.
pub fn step(batch: &mut Batch, directions: &[Direction]) {
    with_widest!(simd => match batch.rules.size() {
        // The classic size has a copy of its own, in which the compiler unrolls every loop.
        Size::CLASSIC => step_all::<_, 4>(simd, batch, Size::CLASSIC, directions),
        size if size.fits_4x4() => step_all::<_, 4>(simd, batch, size, directions),
        size => step_all::<_, 8>(simd, batch, size, directions),
    });
}

/// `SIDE` cells hold any line.
#[inline(always)]
fn step_all<S: Simd, const SIDE: usize>(
    simd: S,
    batch: &mut Batch,
    size: Size,
    moves: &[Direction],
) {
    let (whole, rest) = moves.as_chunks::<GROUP>();
    let mut last = [Direction::Up; GROUP];
    last[..rest.len()].copy_from_slice(rest);
    for n in 0..moves.len().div_ceil(GROUP) {
        let (first, moves) = (n * GROUP, whole.get(n).unwrap_or(&last));
        let cells = &mut batch.cells[n * size.area()..][..size.area()];
        let (mut games, points) =
            (Games { simd, cells, size }, &mut batch.points.as_chunks_mut().0[n]);
        let moves = i8x64::from_fn(
            simd,
            #[inline(always)]
            |game| moves[game] as i8,
        );
        let moved = games.slide::<SIDE>(moves, batch.rules.chain(), points);
        let scores = batch.scores[first..][..GROUP].iter_mut();
        scores.zip(points).for_each(|(score, points)| *score += *points);

        let (chunks, next_words) =
            (&mut batch.chunks[first..][..GROUP], &mut batch.next_words[first..][..GROUP]);
        let mut words = [0; GROUP];
        for game in 0..GROUP {
            words[game] = chunks[game][usize::from(next_words[game]) % CHUNK];
        }
        // Only the games that moved use their words up.
        let next = i8x64::load(simd, next_words) - moved.to_vector();
        (next & (CHUNK - 1) as i8).store(next_words);
        for game in SetBits(next.simd_eq(CHUNK as i8).to_bitmask()) {
            batch.rngs[first + game].next_chunk(&mut chunks[game]);
        }
        games.spawn(moved, batch.rules, words);
        let masks = batch.legal[first..][..GROUP].iter_mut();
        masks
            .zip(games.legal().to_array())
            .for_each(|(mask, bits)| *mask = MoveMask::from_bits(bits as u8));
    }
}

/// The games of a group.
struct Games<'a, S> {
    simd: S,
    /// In row order.
    cells: &'a mut [GroupBytes],
    size: Size,
}

impl<S: Simd> Games<'_, S> {
    /// Empty outside the board.
    #[inline(always)]
    fn get(&self, row: usize, col: usize) -> i8x64<S> {
        match row < self.size.height() && col < self.size.width() {
            true => i8x64::load(self.simd, &self.cells[row * self.size.width() + col].0),
            false => i8x64::splat(self.simd, 0),
        }
    }

    /// Returns the games that moved.
    #[inline(always)]
    fn slide<const SIDE: usize>(
        &mut self,
        moves: i8x64<S>,
        chain: bool,
        points: &mut [u64; GROUP],
    ) -> mask8x64<S> {
        let (simd, width, height) = (self.simd, self.size.width(), self.size.height());
        let (is_horizontal, is_reversed) = (moves.simd_gt(1), (moves & 1).simd_gt(0));
        let mut lines = [[i8x64::splat(simd, 0); SIDE]; SIDE];
        let mut accumulator = PointsAccumulator::new(simd, points);
        for (n, line) in lines.iter_mut().enumerate().take(width.max(height)) {
            for (step, cell) in line.iter_mut().enumerate() {
                let (row, col) = (height.wrapping_sub(step + 1), width.wrapping_sub(step + 1));
                let in_row = is_reversed.select(self.get(n, col), self.get(n, step));
                let in_column = is_reversed.select(self.get(row, n), self.get(step, n));
                *cell = is_horizontal.select(in_row, in_column);
            }
            while accumulator.add(slide_lines(line, true)) && chain {}
        }
        accumulator.flush();
        let mut changes = i8x64::splat(simd, 0);
        for (row, cells) in self.cells.chunks_exact_mut(width).enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let in_row = is_reversed.select(lines[row][width - 1 - col], lines[row][col]);
                let in_column = is_reversed.select(lines[col][height - 1 - row], lines[col][row]);
                let after = is_horizontal.select(in_row, in_column);
                changes |= after ^ i8x64::load(simd, &cell.0);
                after.store(&mut cell.0);
            }
        }
        changes.simd_gt(0)
    }

    /// A game that did not move spawns a 0.
    #[inline(always)]
    fn spawn(&mut self, moved: mask8x64<S>, rules: Rules, words: [u32; GROUP]) {
        let (simd, mut places, mut exponents) = (self.simd, [0; GROUP], [0; GROUP]);
        let mut empty = i8x64::splat(simd, 0);
        for cell in self.cells.iter() {
            empty -= i8x64::load(simd, &cell.0).simd_eq(0).to_vector();
        }
        for game in 0..GROUP {
            (places[game], exponents[game]) =
                stream::spawn_in_lanes(words[game], empty[game] as u8, rules);
        }
        let mut to_skip = i8x64::load(simd, &places);
        let exponents = i8x64::load(simd, &exponents) & moved.to_vector();
        for cell in self.cells.iter_mut() {
            let before = i8x64::load(simd, &cell.0);
            (before | to_skip).simd_eq(0).select(exponents, before).store(&mut cell.0);
            to_skip += before.simd_eq(0).to_vector();
        }
    }

    /// The bits of each game's [`MoveMask`].
    #[inline(always)]
    fn legal(&self) -> i8x64<S> {
        let [mut vertical, mut horizontal] = [[mask8x64::splat(self.simd, false); 2]; 2];
        for row in 0..self.size.height() {
            for col in 0..self.size.width() {
                if row > 0 {
                    add_legal_moves(&mut vertical, self.get(row - 1, col), self.get(row, col));
                }
                if col > 0 {
                    add_legal_moves(&mut horizontal, self.get(row, col - 1), self.get(row, col));
                }
            }
        }
        let ([up, down], [left, right]) = (vertical, horizontal);
        up.to_vector() & 1 | down.to_vector() & 2 | left.to_vector() & 4 | right.to_vector() & 8
    }
}

/// Adds the games in which two neighbours allow a move towards the first, and towards the second.
#[inline(always)]
fn add_legal_moves<S: Simd>(towards: &mut [mask8x64<S>; 2], first: i8x64<S>, second: i8x64<S>) {
    let merges = first.simd_eq(second) & can_merge(first);
    towards[0] |= merges | first.simd_eq(0) & !second.simd_eq(0);
    towards[1] |= merges | second.simd_eq(0) & !first.simd_eq(0);
}

/// Turns the cells of each group into the exponents of one game after another.
pub fn exponents(batch: &Batch) -> Vec<u8> {
    let area = batch.rules.size().area();
    // Sixteen cells of a game are written at a time. The next game overwrites any excess.
    let mut exponents = vec![0; batch.legal.len() * area + 16];
    for (group, cells) in batch.cells.chunks_exact(area).enumerate() {
        for (block, cells) in cells.chunks(16).enumerate().rev() {
            let games = &mut exponents[GROUP * group * area + 16 * block..];
            with_widest!(simd => transpose(simd, cells, games, area));
        }
    }
    exponents.truncate(batch.len() * area);
    exponents
}

/// Writes up to sixteen cells of each game, `stride` bytes after those of the last.
#[inline(always)]
fn transpose<S: Simd>(simd: S, cells: &[GroupBytes], games: &mut [u8], stride: usize) {
    let mut vectors = [i8x64::splat(simd, 0); 16];
    for (n, vector) in vectors.iter_mut().enumerate() {
        *vector = i8x64::load(simd, &cells[n.min(cells.len() - 1)].0);
    }
    // Each round rotates the ten bits of a byte's place by one, so four put the cell's bits last.
    for _ in 0..4 {
        let before = vectors;
        for n in 0..8 {
            (vectors[2 * n], vectors[2 * n + 1]) = before[n].interleave(before[n + 8]);
        }
    }
    for game in 0..GROUP {
        let cells = vectors[game / 4].to_bytes().to_array();
        games[game * stride..][..16].copy_from_slice(&cells[game % 4 * 16..][..16]);
    }
}
