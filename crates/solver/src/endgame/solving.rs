//! Solves a wall one layer at a time, from the fullest boards back to the empty one.
//!
//! A spawn leads one or two layers up, so only those two are kept while a layer is solved.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize};

use engine::{Board4, Rules, Size};

use super::LEAST_CHANCE;
use super::file::CERTAIN;
use super::numbering::Numbering;
use crate::moves::{Moves, Small, set_bits};

/// The boards of one call to [`Solving::work`], which are about a millisecond's worth.
const SHARE: usize = 1 << 12;
const UNSOLVED: u16 = u16::MAX;

/// The work on one layer. Threads may share it: two may work out one number, and then write the same.
#[derive(Debug)]
pub struct Solving {
    numbering: Numbering,
    moves: Small,
    layer: usize,
    /// `to_move` of the next two layers. They are empty past the last.
    above: [Vec<u16>; 2],
    /// The place of the first board that nobody has taken.
    next: AtomicUsize,
    /// Each board's chance when it is the player's turn.
    to_move: Vec<AtomicU16>,
    /// Its chance when it awaits its spawn. Most boards are no slide's result, and stay unsolved.
    to_spawn: Vec<AtomicU16>,
    is_needed: Vec<AtomicBool>,
}

/// What is known of a layer's boards, in the order of their numbers.
#[derive(Debug)]
pub struct SolvedLayer {
    /// Which layer it is.
    pub layer: usize,
    /// Out of [`CERTAIN`], while the board awaits its spawn. It holds for any slide's result.
    pub chances: Vec<u16>,
    /// Whether it is a slide of a board on which a table is followed.
    pub is_needed: Vec<bool>,
}

impl Solving {
    /// Begins on the last layer. Only the rules' chance of a 4 is used.
    pub fn new(numbering: Numbering, rules: Rules) -> Self {
        let moves = Small::new(rules.with_size(Size::CLASSIC)).expect("4x4 is small");
        let last = numbering.layers() - 1;
        Self::at(numbering, moves, last, Default::default())
    }

    fn at(numbering: Numbering, moves: Small, layer: usize, above: [Vec<u16>; 2]) -> Self {
        let all = numbering.numbers(layer);
        Self {
            numbering,
            moves,
            layer,
            above,
            next: AtomicUsize::new(0),
            to_move: all.clone().map(|_| AtomicU16::new(0)).collect(),
            to_spawn: all.clone().map(|_| AtomicU16::new(UNSOLVED)).collect(),
            is_needed: all.map(|_| AtomicBool::new(false)).collect(),
        }
    }

    /// The share of all the boards that is in the layers before this one.
    pub fn percent(&self) -> usize {
        let (all, left) = (self.numbering.boards(), self.numbering.numbers(self.layer).end);
        (100 * u64::from(all - left) / u64::from(all)) as usize
    }

    /// Solves some of the layer's boards. Returns false if all had been taken.
    pub fn work(&self) -> bool {
        let start = self.next.fetch_add(SHARE, Relaxed);
        let solve = |place, board| self.solve_board(place, &board);
        self.numbering.visit(self.layer, start..start + SHARE, solve);
        start < self.to_move.len()
    }

    /// Does what is left of the layer, and goes on to the one below if there is one.
    pub fn finish_layer(self) -> (SolvedLayer, Option<Self>) {
        while self.work() {}
        let Self { numbering, moves, layer, above: [above, _], .. } = self;
        let plain = |all: Vec<AtomicU16>| all.into_iter().map(AtomicU16::into_inner).collect();
        let is_needed = self.is_needed.into_iter().map(AtomicBool::into_inner).collect();
        let below = layer.checked_sub(1);
        (
            SolvedLayer { layer, chances: plain(self.to_spawn), is_needed },
            below.map(|below| Self::at(numbering, moves, below, [plain(self.to_move), above])),
        )
    }

    fn solve_board(&self, place: usize, board: &Board4) {
        let (mut slides, mut count) = ([0; 4], 0);
        let chances = self.numbering.wall().move_chances(board, CERTAIN, |after| {
            let place = self.numbering.place(after, self.layer);
            (slides[count], count) = (place, count + 1);
            self.before_spawn(place, after)
        });
        let best = chances.into_iter().flatten().fold(0, u16::max);
        self.to_move[place].store(best, Relaxed);
        if f32::from(best) >= LEAST_CHANCE * f32::from(CERTAIN) {
            slides[..count].iter().for_each(|&it| self.is_needed[it].store(true, Relaxed));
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
        let (empty, mut total) = (self.moves.empty_cells(board), 0);
        for (up, (tile, percent)) in self.moves.rules().spawn_percents().into_iter().enumerate() {
            for at in set_bits(empty).filter(|_| !self.above[up].is_empty()) {
                let place =
                    self.numbering.place(&Small::with_tile(board, at, tile), self.layer + up + 1);
                total += percent * u32::from(self.above[up][place]);
            }
        }
        let whole = 100 * empty.count_ones();
        ((total + whole / 2) / whole) as u16
    }
}
