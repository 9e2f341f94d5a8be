//! The kernels behind `Batch`: a move of 32 games at once, with a game in each lane.

use super::accumulator::PointsAccumulator;
use super::lines::{can_merge, slide_lines};
use crate::cell::SetBits;
use crate::simd::{Kernel, Lanes, Wide, WideKernel};
use crate::stream::{self, CHUNK, Chunk, SpawnRng};
use crate::{Batch, Direction, MoveMask, Rules, Size};

/// The games that move together.
pub const GROUP: usize = 32;

/// One byte for each game of a group, such as the exponent in one cell.
pub type GroupBytes = [u8; GROUP];

/// A whole move of each game. There is a direction for each, and `SIDE` cells hold any line.
///
/// The classic size has a copy of its own, in which the compiler unrolls every loop.
pub struct Step<'a, const SIDE: usize, const IS_CLASSIC: bool>(
    pub &'a mut Batch,
    pub &'a [Direction],
);

impl<const SIDE: usize, const IS_CLASSIC: bool> WideKernel for Step<'_, SIDE, IS_CLASSIC> {
    type Output = ();

    #[inline(always)]
    fn run<W: Wide>(self) {
        let Self(batch, directions) = self;
        let (rules, size) =
            (batch.rules, if IS_CLASSIC { Size::CLASSIC } else { batch.rules.size() });
        let groups = batch.cells.chunks_exact_mut(size.area());
        let streams = (batch.rngs.chunks_mut(GROUP).zip(batch.chunks.as_chunks_mut().0))
            .zip(batch.next_words.as_chunks_mut().0)
            .map(|((rngs, chunks), next_words)| GroupStreams { rngs, chunks, next_words });
        let rest = directions.chunks(GROUP).zip(streams);
        let results =
            (batch.points.as_chunks_mut().0.iter_mut()).zip(batch.legal.as_chunks_mut::<GROUP>().0);
        for ((cells, (directions, streams)), (points, legal)) in groups.zip(rest).zip(results) {
            let mut group = Group { cells, size };
            let moved = group.slide::<W, SIDE>(direction_bytes(directions), rules.chain(), points);
            group.spawn(moved, rules, streams.take(moved));
            *legal = MoveMask::from_bytes(group.legal::<W>().write());
        }
        batch.scores.iter_mut().zip(&batch.points).for_each(|(score, points)| *score += points);
    }
}

/// The directions of a group as bytes. Only the last group can be short.
#[inline(always)]
fn direction_bytes<W: Wide>(directions: &[Direction]) -> W {
    let mut moves = [0; GROUP];
    let mut copy = |directions: &[Direction]| {
        moves.iter_mut().zip(directions).for_each(|(byte, &direction)| *byte = direction as u8);
    };
    // A copy of a known length is one load, and not a call.
    match directions.first_chunk::<GROUP>() {
        Some(whole) => copy(whole),
        None => copy(directions),
    }
    W::read(&moves)
}

/// The random words of a group.
struct GroupStreams<'a> {
    rngs: &'a mut [SpawnRng],
    chunks: &'a mut [Chunk; GROUP],
    next_words: &'a mut GroupBytes,
}

impl GroupStreams<'_> {
    /// The next word of each game. Only the games that `moved` use theirs up.
    #[inline(always)]
    fn take<W: Wide>(self, moved: W) -> [u32; GROUP] {
        let mut words = [0; GROUP];
        for (game, word) in words.iter_mut().enumerate() {
            *word = self.chunks[game][usize::from(self.next_words[game]) % CHUNK];
        }
        // A set mask is -1.
        let next_words = W::read(self.next_words).sub(moved);
        let is_exhausted = next_words.eq(W::splat(CHUNK as u8));
        *self.next_words = next_words.and_not(is_exhausted).write();
        let [first, second] = is_exhausted.parts();
        for game in SetBits((first.bits() | second.bits() << 16).into()) {
            self.rngs[game].next_chunk(&mut self.chunks[game]);
        }
        words
    }
}

struct Group<'a> {
    /// In row order.
    cells: &'a mut [GroupBytes],
    size: Size,
}

impl Group<'_> {
    /// Empty outside the board.
    #[inline(always)]
    fn get<W: Wide>(&self, row: usize, col: usize) -> W {
        let is_inside = row < self.size.height() && col < self.size.width();
        if is_inside { W::read(&self.cells[row * self.size.width() + col]) } else { W::splat(0) }
    }

    /// Returns a mask of the games that moved.
    #[inline(always)]
    fn slide<W: Wide, const SIDE: usize>(
        &mut self,
        moves: W,
        chain: bool,
        points: &mut [u64; GROUP],
    ) -> W {
        let (width, height) = (self.size.width(), self.size.height());
        let (is_horizontal, is_reversed) =
            (moves.gt(W::splat(1)), moves.and(W::splat(1)).gt(W::splat(0)));
        let mut lines = [[W::splat(0); SIDE]; SIDE];
        let mut accumulator = PointsAccumulator::new(points);
        for (n, line) in lines.iter_mut().enumerate().take(width.max(height)) {
            for (step, cell) in line.iter_mut().enumerate() {
                let (row, col) = (height.wrapping_sub(step + 1), width.wrapping_sub(step + 1));
                let in_row = is_reversed.select(self.get(n, col), self.get(n, step));
                let in_column = is_reversed.select(self.get(row, n), self.get(step, n));
                *cell = is_horizontal.select(in_row, in_column);
            }
            while accumulator.add(slide_lines::<_, _, true>(line)) && chain {}
        }
        accumulator.flush();
        let mut unchanged = W::splat(0xff);
        for (row, cells) in self.cells.chunks_exact_mut(width).enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let in_row = is_reversed.select(lines[row][width - 1 - col], lines[row][col]);
                let in_column = is_reversed.select(lines[col][height - 1 - row], lines[col][row]);
                let after = is_horizontal.select(in_row, in_column);
                unchanged = unchanged.and(after.eq(W::read(cell)));
                *cell = after.write();
            }
        }
        unchanged.is_zero()
    }

    /// A game that did not move spawns a 0.
    #[inline(always)]
    fn spawn<W: Wide>(&mut self, moved: W, rules: Rules, words: [u32; GROUP]) {
        let mut empty = W::splat(0);
        for cell in self.cells.iter() {
            // A set mask is -1.
            empty = empty.sub(W::read(cell).is_zero());
        }
        let (empty, mut places, mut exponents) = (empty.write(), [0; GROUP], [0; GROUP]);
        for game in 0..GROUP {
            (places[game], exponents[game]) =
                stream::spawn_in_lanes(words[game], empty[game], rules);
        }
        let (mut to_skip, exponents) = (W::read(&places), W::read(&exponents).and(moved));
        for cell in self.cells.iter_mut() {
            let (before, is_empty) = (W::read(cell), W::read(cell).is_zero());
            *cell = before.or(exponents.and(is_empty).and(to_skip.is_zero())).write();
            to_skip = to_skip.add(is_empty);
        }
    }

    /// The bits of each game's [`MoveMask`].
    #[inline(always)]
    fn legal<W: Wide>(&self) -> W {
        let width = self.size.width();
        let (mut vertical, mut horizontal) = ([W::splat(0); 2], [W::splat(0); 2]);
        for (above, below) in self.cells.iter().zip(&self.cells[width..]) {
            add_legal_moves(&mut vertical, W::read(above), W::read(below));
        }
        for row in self.cells.chunks_exact(width) {
            for pair in row.windows(2) {
                add_legal_moves(&mut horizontal, W::read(&pair[0]), W::read(&pair[1]));
            }
        }
        let ([up, down], [left, right]) = (vertical, horizontal);
        (up.and(W::splat(1)).or(down.and(W::splat(2))))
            .or(left.and(W::splat(4)).or(right.and(W::splat(8))))
    }
}

/// Adds the games in which two neighbours allow a move towards the first, and towards the second.
#[inline(always)]
fn add_legal_moves<W: Wide>([to_first, to_second]: &mut [W; 2], first: W, second: W) {
    let merges = first.eq(second).and(can_merge(first));
    *to_first = to_first.or(merges).or(first.is_zero().and_not(second.is_zero()));
    *to_second = to_second.or(merges).or(second.is_zero().and_not(first.is_zero()));
}

/// Turns the cells of each group into the exponents of one game after another.
#[derive(Clone, Copy)]
pub struct Exponents<'a>(pub &'a Batch);

impl Kernel for Exponents<'_> {
    type Output = Vec<u8>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<u8> {
        let area = self.0.rules.size().area();
        // Sixteen cells of a game are written at a time. The next game overwrites any excess.
        let mut exponents = vec![0; self.0.legal.len() * area + 16];
        for (group, cells) in self.0.cells.chunks_exact(area).enumerate() {
            for part in 0..2 {
                for (block, cells) in cells.chunks(16).enumerate().rev() {
                    let mut vectors = [V::splat(0); 16];
                    for (vector, cell) in vectors.iter_mut().zip(cells) {
                        *vector = V::load(&cell.as_chunks().0[part]);
                    }
                    for (lane, game) in transpose(vectors).into_iter().enumerate() {
                        let at = (GROUP * group + 16 * part + lane) * area + 16 * block;
                        exponents[at..at + 16].copy_from_slice(&game.to_array());
                    }
                }
            }
        }
        exponents.truncate(self.0.len() * area);
        exponents
    }
}

/// Each round of zips rotates the eight bits of a byte's place by one, so four swap their halves.
#[inline(always)]
fn transpose<V: Lanes>(mut vectors: [V; 16]) -> [V; 16] {
    for _ in 0..4 {
        let before = vectors;
        for (n, pair) in vectors.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = before[n].zip(before[n + 8]);
        }
    }
    vectors
}
