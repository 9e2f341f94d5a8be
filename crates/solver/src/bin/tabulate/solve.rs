//! Solves a wall one layer at a time, from the fullest boards back to the empty one.
//!
//! A spawn leads one or two layers up, so only those two are kept while a layer is solved.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize};
use std::thread;

use engine::{Board4, Tile};
use solver::internals::{CERTAIN, LEAST_CHANCE, Moves, Numbering, Small, set_bits};

/// A thread takes this many boards at a time.
const SHARE: usize = 1 << 14;
const UNSOLVED: u16 = u16::MAX;

/// The number and the chance of each board that belongs in the table, by layer. `report` is told
/// how many boards are done.
pub fn solve(
    numbering: &Numbering,
    moves: Small,
    threads: u16,
    mut report: impl FnMut(u32),
) -> Vec<Vec<(u32, u16)>> {
    // Near the last layer, a chance is too low for want of moves that the real game would have.
    let target = 1_usize << numbering.wall().target() >> 1;
    let last_kept = target.midpoint(numbering.layers());
    let (mut above, mut kept) = ([Vec::new(), Vec::new()], Vec::new());
    for number in (0..numbering.layers()).rev() {
        let layer = Layer::new(numbering, moves, number, &above);
        layer.solve(threads);
        if number <= last_kept {
            kept.push(layer.entries());
        }
        let solved = layer.to_move.into_iter().map(AtomicU16::into_inner).collect();
        above = [solved, std::mem::take(&mut above[0])];
        report(numbering.boards() - numbering.numbers(number).start);
    }
    kept.reverse();
    kept
}

/// Threads may both work out one number, and then write the same.
struct Layer<'a> {
    numbering: &'a Numbering,
    moves: Small,
    number: usize,
    /// `to_move` of the next two layers. They are empty past the last.
    above: &'a [Vec<u16>; 2],
    /// Each board's chance when it is the player's turn.
    to_move: Vec<AtomicU16>,
    /// Its chance when it awaits its spawn. Most boards are no slide's result, and stay unsolved.
    to_spawn: Vec<AtomicU16>,
    /// Whether it is a slide of a board on which the table is followed.
    is_needed: Vec<AtomicBool>,
}

impl<'a> Layer<'a> {
    fn new(
        numbering: &'a Numbering,
        moves: Small,
        number: usize,
        above: &'a [Vec<u16>; 2],
    ) -> Self {
        let all = || numbering.numbers(number);
        Self {
            numbering,
            moves,
            number,
            above,
            to_move: all().map(|_| AtomicU16::new(0)).collect(),
            to_spawn: all().map(|_| AtomicU16::new(UNSOLVED)).collect(),
            is_needed: all().map(|_| AtomicBool::new(false)).collect(),
        }
    }

    fn solve(&self, threads: u16) {
        let next = AtomicUsize::new(0);
        let take = || Some(next.fetch_add(SHARE, Relaxed)).filter(|&it| it < self.to_move.len());
        let work = || {
            while let Some(start) = take() {
                let solve = |place, board| self.solve_board(place, &board);
                self.numbering.visit(self.number, start..start + SHARE, solve);
            }
        };
        thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(work)));
    }

    fn solve_board(&self, place: usize, board: &Board4) {
        let (mut best, mut slides) = (0, [None; 4]);
        for (slide, slot) in board.slide_all().iter().zip(&mut slides) {
            if let Some((after, _)) = slide
                && self.numbering.wall().stands(board, after)
            {
                let place = self.numbering.place(after, self.number);
                (best, *slot) = (best.max(self.before_spawn(place, after)), Some(place));
            }
        }
        self.to_move[place].store(best, Relaxed);
        if f32::from(best) >= LEAST_CHANCE * f32::from(CERTAIN) {
            slides.into_iter().flatten().for_each(|it| self.is_needed[it].store(true, Relaxed));
        }
    }

    fn before_spawn(&self, place: usize, board: &Board4) -> u16 {
        let mut chance = self.to_spawn[place].load(Relaxed);
        if chance == UNSOLVED {
            // Only a join is certain, so that no move that puts one off is as good.
            chance = match self.numbering.wall().is_joined(board) {
                true => CERTAIN,
                false => self.mean_over_spawns(board).min(CERTAIN - 1),
            };
            self.to_spawn[place].store(chance, Relaxed);
        }
        chance
    }

    fn mean_over_spawns(&self, board: &Board4) -> u16 {
        let (empty, fours) = (self.moves.empty_cells(board), self.moves.rules().four_percent());
        let mut total = 0;
        for (up, (tile, percent)) in
            [(Tile::TWO, 100 - fours), (Tile::FOUR, fours)].into_iter().enumerate()
        {
            for at in set_bits(empty).filter(|_| !self.above[up].is_empty()) {
                let place =
                    self.numbering.place(&Small::with_tile(board, at, tile), self.number + up + 1);
                total += percent * u32::from(self.above[up][place]);
            }
        }
        let whole = 100 * empty.count_ones();
        ((total + whole / 2) / whole) as u16
    }

    fn entries(&self) -> Vec<(u32, u16)> {
        let all = self.numbering.numbers(self.number).zip(&self.to_spawn).zip(&self.is_needed);
        let needed = all.filter(|(_, is_needed)| is_needed.load(Relaxed));
        needed.map(|((number, chance), _)| (number, chance.load(Relaxed))).collect()
    }
}
