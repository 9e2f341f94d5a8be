//! The classic fast 2048: a board in 64 bits, four bits a cell, slid through tables of all 65,536
//! rows. It stops at 32768 and keeps no history. It spawns as the engine does, so that the same
//! seeds and keys must give the same games.

use engine::Direction;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const ROWS: usize = 1 << 16;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

pub struct Tables {
    /// Each row after a slide to the left, and to the right.
    slid: [[u16; ROWS]; 2],
    /// The points, which are the same both ways.
    points: [u32; ROWS],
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

impl Tables {
    pub fn new() -> Box<Self> {
        let mut tables = Box::new(Self { slid: [[0; ROWS]; 2], points: [0; ROWS] });
        for row in 0..=u16::MAX {
            let (slid, points) = slide_row(row);
            tables.slid[0][usize::from(row)] = slid;
            tables.slid[1][usize::from(reverse(row))] = reverse(slid);
            tables.points[usize::from(row)] = points;
        }
        tables
    }

    #[inline(always)]
    fn slide_rows(&self, board: u64, side: usize) -> u64 {
        let row =
            |shift: u32| u64::from(self.slid[side][usize::from((board >> shift) as u16)]) << shift;
        row(0) | row(16) | row(32) | row(48)
    }

    #[inline(always)]
    fn points(&self, board: u64) -> u64 {
        let row = |shift: u32| self.points[usize::from((board >> shift) as u16)];
        u64::from(row(0) + row(16) + row(32) + row(48))
    }

    /// Does not branch on the direction, which with random keys could not be predicted.
    #[inline(always)]
    pub fn slide(&self, board: u64, direction: Direction) -> Option<(u64, u64)> {
        let vertical = (direction as usize) < 2;
        let turn = |board| std::hint::select_unpredictable(vertical, transpose(board), board);
        let rows = turn(board);
        let slid = self.slide_rows(rows, direction as usize % 2);
        (slid != rows).then(|| (turn(slid), self.points(rows)))
    }

    /// Shares the first transposition, and the points of opposite directions.
    #[inline(always)]
    pub fn slide_all(&self, board: u64) -> [Option<(u64, u64)>; 4] {
        let columns = transpose(board);
        let (vertical, horizontal) = (self.points(columns), self.points(board));
        let result = |after, points| (after != board).then_some((after, points));
        [
            result(transpose(self.slide_rows(columns, 0)), vertical),
            result(transpose(self.slide_rows(columns, 1)), vertical),
            result(self.slide_rows(board, 0), horizontal),
            result(self.slide_rows(board, 1), horizontal),
        ]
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
