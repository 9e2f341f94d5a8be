//! The kernels behind `Batch`: a move of many games at once, with a game in each lane.

use super::accumulator::PointsAccumulator;
use super::lines::{can_merge, slide_lines};
use crate::cell::SetBits;
use crate::simd::{Bytes, Kernel, Lanes, Wide};
use crate::stream::{self, CHUNK, Chunk, SpawnRng};
use crate::{Batch, Direction, MoveMask, Rules, Size};

/// The games whose cells lie together. They fill the widest vector, and a narrower one takes turns.
pub const GROUP: usize = 64;

/// One byte for each game of a group, such as the exponent in one cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct GroupBytes(pub [u8; GROUP]);

/// A whole move of each game. There is a direction for each, and `SIDE` cells hold any line.
///
/// The classic size has a copy of its own, in which the compiler unrolls every loop.
pub struct Step<'a, const SIDE: usize, const IS_CLASSIC: bool>(
    pub &'a mut Batch,
    pub &'a [Direction],
);

impl<const SIDE: usize, const IS_CLASSIC: bool> Kernel for Step<'_, SIDE, IS_CLASSIC> {
    type Output = ();
    const IS_WIDE: bool = true;

    #[inline(always)]
    fn run<W: Wide>(self) {
        let (Self(batch, directions), mut legal) = (self, [0; GROUP]);
        let rules = batch.rules;
        let size = if IS_CLASSIC { Size::CLASSIC } else { rules.size() };
        for (n, directions) in directions.chunks(W::LEN).enumerate() {
            let first = n * W::LEN;
            let cells = &mut batch.cells[first / GROUP * size.area()..][..size.area()];
            let mut games = Games { cells, lane: first % GROUP, size };
            let points = &mut batch.points[first..][..W::LEN];
            let moved = games.slide::<W, SIDE>(direction_bytes(directions), rules.chain(), points);
            let scores = batch.scores[first..][..W::LEN].iter_mut();
            scores.zip(points).for_each(|(score, points)| *score += *points);
            let (chunks, next_words) = (&mut batch.chunks[first..], &mut batch.next_words[first..]);
            let words = take_words(moved, &mut batch.rngs[first..], chunks, next_words);
            games.spawn(moved, rules, words);
            games.legal::<W>().write(&mut legal);
            let masks = batch.legal[first..][..W::LEN].iter_mut();
            masks.zip(legal).for_each(|(mask, bits)| *mask = MoveMask::from_bits(bits));
        }
    }
}

/// A vector's bytes, and then 0s.
#[inline(always)]
pub fn to_bytes<W: Wide>(vector: W) -> [u8; GROUP] {
    let mut bytes = [0; GROUP];
    vector.write(&mut bytes);
    bytes
}

/// Only the last directions of a batch can be too few for a vector.
#[inline(always)]
fn direction_bytes<W: Wide>(directions: &[Direction]) -> W {
    let mut moves = [0; GROUP];
    let mut copy = |directions: &[Direction]| {
        moves.iter_mut().zip(directions).for_each(|(byte, &direction)| *byte = direction as u8);
    };
    // A copy of a known length is one load, and not a call.
    match directions.get(..W::LEN) {
        Some(whole) => copy(whole),
        None => copy(directions),
    }
    W::read(&moves)
}

/// The next random word of each game. Only the games that `moved` use theirs up.
#[inline(always)]
fn take_words<W: Wide>(
    moved: W,
    rngs: &mut [SpawnRng],
    chunks: &mut [Chunk],
    next_words: &mut [u8],
) -> [u32; GROUP] {
    let mut words = [0; GROUP];
    for ((word, chunk), &next) in words.iter_mut().zip(&chunks[..W::LEN]).zip(&next_words[..W::LEN])
    {
        *word = chunk[usize::from(next) % CHUNK];
    }
    // A set mask is -1.
    let next = W::read(next_words).sub(moved);
    let is_exhausted = next.eq(W::splat(CHUNK as u8));
    next.and_not(is_exhausted).write(next_words);
    for game in SetBits(is_exhausted.all_bits()) {
        rngs[game].next_chunk(&mut chunks[game]);
    }
    words
}

/// The games of a group that fill one vector.
struct Games<'a> {
    /// The group's, in row order.
    cells: &'a mut [GroupBytes],
    /// The first of these games among the group's.
    lane: usize,
    size: Size,
}

impl Games<'_> {
    /// Empty outside the board.
    #[inline(always)]
    fn get<W: Wide>(&self, row: usize, col: usize) -> W {
        let is_inside = row < self.size.height() && col < self.size.width();
        if is_inside { self.read(&self.cells[row * self.size.width() + col]) } else { W::splat(0) }
    }

    #[inline(always)]
    fn read<W: Wide>(&self, cell: &GroupBytes) -> W {
        W::read(&cell.0[self.lane..])
    }

    /// Returns a mask of the games that moved.
    #[inline(always)]
    fn slide<W: Wide, const SIDE: usize>(
        &mut self,
        moves: W,
        chain: bool,
        points: &mut [u64],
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
                unchanged = unchanged.and(after.eq(W::read(&cell.0[self.lane..])));
                after.write(&mut cell.0[self.lane..]);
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
            empty = empty.sub(self.read::<W>(cell).is_zero());
        }
        let (empty, mut places, mut exponents) = (to_bytes(empty), [0; GROUP], [0; GROUP]);
        for game in 0..W::LEN {
            (places[game], exponents[game]) =
                stream::spawn_in_lanes(words[game], empty[game], rules);
        }
        let (mut to_skip, exponents) = (W::read(&places), W::read(&exponents).and(moved));
        for cell in self.cells.iter_mut() {
            let before = W::read(&cell.0[self.lane..]);
            let is_empty = before.is_zero();
            before
                .or(exponents.and(is_empty).and(to_skip.is_zero()))
                .write(&mut cell.0[self.lane..]);
            to_skip = to_skip.add(is_empty);
        }
    }

    /// The bits of each game's [`MoveMask`].
    #[inline(always)]
    fn legal<W: Wide>(&self) -> W {
        let width = self.size.width();
        let (mut vertical, mut horizontal) = ([W::splat(0); 2], [W::splat(0); 2]);
        for (above, below) in self.cells.iter().zip(&self.cells[width..]) {
            add_legal_moves(&mut vertical, self.read(above), self.read(below));
        }
        for row in self.cells.chunks_exact(width) {
            for pair in row.windows(2) {
                add_legal_moves(&mut horizontal, self.read(&pair[0]), self.read(&pair[1]));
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
    fn run<W: Wide>(self) -> Vec<u8> {
        let area = self.0.rules.size().area();
        // Sixteen cells of a game are written at a time. The next game overwrites any excess.
        let mut exponents = vec![0; self.0.legal.len() * area + 16];
        for (group, cells) in self.0.cells.chunks_exact(area).enumerate() {
            for part in 0..GROUP / 16 {
                for (block, cells) in cells.chunks(16).enumerate().rev() {
                    let mut vectors = [W::Part::splat(0); 16];
                    for (vector, cell) in vectors.iter_mut().zip(cells) {
                        *vector = W::Part::load(&cell.0.as_chunks().0[part]);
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
