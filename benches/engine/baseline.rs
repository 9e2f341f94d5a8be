//! The classic fast 2048: a board in 64 bits, four bits a cell, slid through tables of all 65,536
//! rows. It stops at 32768 and keeps no history. It spawns as the engine does, so that the same
//! seeds and keys must give the same games.

use engine::Direction;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const ROWS: usize = 1 << 16;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// A row after a slide to the left and to the right, and the points, which are the same both ways.
#[repr(align(8))]
struct Row {
    slid: [u16; 2],
    points: u32,
}

/// The same, with the results stored as a board's first column, so that none is transposed back.
#[repr(align(32))]
struct Column {
    slid: [u64; 2],
    points: u32,
}

/// All that is needed of a line is in one cache line. Separate tables for each result are slower.
pub struct Tables {
    rows: Box<[Row; ROWS]>,
    columns: Box<[Column; ROWS]>,
}

fn reverse(row: u16) -> u16 {
    row >> 12 | row >> 4 & 0xf0 | row << 4 & 0xf00 | row << 12
}

fn slide_row(row: u16) -> (u16, u32) {
    let mut tiles = (0..4).map(|cell| row >> (4 * cell) & 15).filter(|&tile| tile != 0).peekable();
    let (mut slid, mut points, mut shift) = (0, 0, 0);
    while let Some(mut tile) = tiles.next() {
        if tile < 15 && tiles.next_if_eq(&tile).is_some() {
            tile += 1;
            points += 1 << tile;
        }
        slid |= tile << shift;
        shift += 4;
    }
    (slid, points)
}

#[inline(always)]
fn transpose(board: u64) -> u64 {
    let swap = (board ^ board >> 12) & 0x0000_f0f0_0000_f0f0;
    let board = board ^ swap ^ swap << 12;
    let swap = (board ^ board >> 24) & 0x0000_0000_ff00_ff00;
    board ^ swap ^ swap << 24
}

fn table<T>(entry: impl Fn(u16) -> T) -> Box<[T; ROWS]> {
    (0..=u16::MAX).map(entry).collect::<Vec<_>>().try_into().ok().unwrap()
}

#[inline(always)]
fn lines<T>(table: &[T; ROWS], board: u64) -> [&T; 4] {
    [0, 16, 32, 48].map(|shift| &table[usize::from((board >> shift) as u16)])
}

impl Tables {
    pub fn new() -> Self {
        let rows = table(|row| {
            let (left, points) = slide_row(row);
            Row { slid: [left, reverse(slide_row(reverse(row)).0)], points }
        });
        let columns = table(|row| {
            let Row { slid, points } = rows[usize::from(row)];
            Column { slid: slid.map(|it| transpose(it.into())), points }
        });
        Self { rows, columns }
    }

    #[inline(always)]
    fn slide_rows(&self, board: u64, side: usize) -> (u64, u64) {
        let [a, b, c, d] = lines(&self.rows, board).map(|row| u64::from(row.slid[side]));
        (a | b << 16 | c << 32 | d << 48, self.points(board))
    }

    #[inline(always)]
    fn slide_columns(&self, transposed: u64, side: usize) -> (u64, u64) {
        let columns = lines(&self.columns, transposed);
        let [a, b, c, d] = columns.map(|column| column.slid[side]);
        (a | b << 4 | c << 8 | d << 12, columns.iter().map(|it| it.points).sum::<u32>().into())
    }

    #[inline(always)]
    fn points(&self, board: u64) -> u64 {
        lines(&self.rows, board).iter().map(|row| row.points).sum::<u32>().into()
    }

    /// Does not branch on the direction, which with random keys could not be predicted.
    #[inline(always)]
    pub fn slide(&self, board: u64, direction: Direction) -> Option<(u64, u64)> {
        let vertical = (direction as usize) < 2;
        let turn = |board| std::hint::select_unpredictable(vertical, transpose(board), board);
        let rows = turn(board);
        let (slid, points) = self.slide_rows(rows, direction as usize % 2);
        (slid != rows).then(|| (turn(slid), points))
    }

    /// Opposite directions share their lookups.
    #[inline(always)]
    pub fn slide_all(&self, board: u64) -> [Option<(u64, u64)>; 4] {
        let transposed = transpose(board);
        let (up, down) = (self.slide_columns(transposed, 0), self.slide_columns(transposed, 1));
        let (left, right) = (self.slide_rows(board, 0), self.slide_rows(board, 1));
        let result = |(after, points)| (after != board).then_some((after, points));
        [result(up), result(down), result(left), result(right)]
    }

    /// Plays until no move is left, and gives the score and the number of moves.
    #[inline]
    pub fn play(&self, seed: u64, mut next_key: impl FnMut() -> Direction) -> (u64, u64) {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        let mut board = spawn(spawn(0, &mut rng), &mut rng);
        let (mut score, mut moves) = (0, 0);
        loop {
            if let Some((slid, points)) = self.slide(board, next_key()) {
                board = spawn(slid, &mut rng);
                score += points;
                moves += 1;
            } else if self.is_stuck(board) {
                return (score, moves);
            }
        }
    }

    #[inline(always)]
    fn is_stuck(&self, board: u64) -> bool {
        empty_cells(board) == 0 && self.points(board) + self.points(transpose(board)) == 0
    }
}

/// The lowest bit of each empty cell.
#[inline(always)]
fn empty_cells(board: u64) -> u64 {
    let any = board | board >> 2;
    !(any | any >> 1) & LOW_BITS
}

/// Finds the chosen cell from running counts of the empty ones, with no loop or branch.
#[inline(always)]
fn spawn(board: u64, rng: &mut ChaCha8Rng) -> u64 {
    let empty = empty_cells(board);
    // In each cell, the number of empty cells before it.
    let before = (empty << 4).wrapping_mul(LOW_BITS);
    let product = u64::from(rng.next_u32()) * ((before >> 60) + (empty >> 60));
    let chosen = empty_cells(before ^ ((product >> 32) * LOW_BITS)) & empty;
    board | chosen << u32::from(((product & 0xffff_ffff) * 100) >> 32 < 10)
}
