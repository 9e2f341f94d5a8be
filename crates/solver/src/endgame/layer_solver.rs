//! Solves a wall one layer at a time, from the fullest boards back to the empty one.
//!
//! A spawn leads one or two layers up, so only those two are kept while a layer is solved.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize};

use engine::{Board4, Rules, Size};

use super::MIN_CHANCE;
use super::file::CERTAIN;
use super::numbering::Numbering;
use crate::moves::{Moves, SmallMoves, set_bits};

/// The boards of one call to [`LayerSolver::work`], which are about a millisecond's worth.
const CHUNK: usize = 1 << 12;
const UNSOLVED: u16 = u16::MAX;

/// Solves one layer. Threads may share it: two that compute one number write the same value.
#[derive(Debug)]
pub struct LayerSolver {
    numbering: Numbering,
    moves: SmallMoves,
    layer: usize,
    /// `to_move` of the next two layers. They are empty past the last.
    above: [Vec<u16>; 2],
    /// The offset of the first board that no thread has claimed.
    next: AtomicUsize,
    /// Each board's chance when it is the player's turn.
    to_move: Vec<AtomicU16>,
    /// Each board's chance as an afterstate. Most boards are no slide's result, and stay unsolved.
    to_spawn: Vec<AtomicU16>,
    is_needed: Vec<AtomicBool>,
}

/// The results for a layer's boards, in the order of their numbers.
#[derive(Debug)]
pub struct SolvedLayer {
    /// Which layer it is.
    pub layer: usize,
    /// Each board's chance as an afterstate, out of [`CERTAIN`], if it is a slide's result.
    pub chances: Vec<u16>,
    /// Whether it is a slide of a board on which a table is followed.
    pub is_needed: Vec<bool>,
}

impl LayerSolver {
    /// Begins on the last layer. Only the rules' chance of a 4 is used.
    pub fn new(numbering: Numbering, rules: Rules) -> Self {
        let moves = SmallMoves::new(rules.with_size(Size::CLASSIC)).expect("4x4 is small");
        let last = numbering.layers() - 1;
        Self::at(numbering, moves, last, Default::default())
    }

    fn at(numbering: Numbering, moves: SmallMoves, layer: usize, above: [Vec<u16>; 2]) -> Self {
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

    /// The percentage of all boards that is in finished layers.
    pub fn percent(&self) -> usize {
        let (all, left) = (self.numbering.boards(), self.numbering.numbers(self.layer).end);
        (100 * (all - left) / all) as usize
    }

    /// Solves some of the layer's boards. Returns false if all were already claimed.
    pub fn work(&self) -> bool {
        let start = self.next.fetch_add(CHUNK, Relaxed);
        let solve = |offset, board| self.solve_board(offset, &board);
        self.numbering.visit(self.layer, start..start + CHUNK, solve);
        start < self.to_move.len()
    }

    /// Does what is left of the layer, and goes on to the one below if there is one.
    pub fn finish_layer(self) -> (SolvedLayer, Option<Self>) {
        while self.work() {}
        let Self { numbering, moves, layer, above: [above, _], .. } = self;
        let plain = |all: Vec<AtomicU16>| all.into_iter().map(AtomicU16::into_inner).collect();
        let is_needed = self.is_needed.into_iter().map(AtomicBool::into_inner).collect();
        let below = layer.checked_sub(1);
        let solved = SolvedLayer { layer, chances: plain(self.to_spawn), is_needed };
        (solved, below.map(|below| Self::at(numbering, moves, below, [plain(self.to_move), above])))
    }

    fn solve_board(&self, offset: usize, board: &Board4) {
        let (mut slides, mut count) = ([0; 4], 0);
        let chances = self.numbering.wall().move_chances(board, CERTAIN, |after| {
            let offset = self.numbering.offset(after, self.layer);
            (slides[count], count) = (offset, count + 1);
            self.before_spawn(offset, after)
        });
        let best = chances.into_iter().flatten().fold(0, u16::max);
        self.to_move[offset].store(best, Relaxed);
        if f32::from(best) >= MIN_CHANCE * f32::from(CERTAIN) {
            slides[..count].iter().for_each(|&it| self.is_needed[it].store(true, Relaxed));
        }
    }

    fn before_spawn(&self, offset: usize, board: &Board4) -> u16 {
        let mut chance = self.to_spawn[offset].load(Relaxed);
        if chance == UNSOLVED {
            // Only success itself is certain, so that a move that delays it is never as good.
            chance = match self.numbering.wall().has_adjacent_target(board) {
                true => CERTAIN,
                false => self.mean_over_spawns(board).min(CERTAIN - 1),
            };
            self.to_spawn[offset].store(chance, Relaxed);
        }
        chance
    }

    fn mean_over_spawns(&self, board: &Board4) -> u16 {
        let (empty, mut total) = (self.moves.empty_cells(board), 0);
        for (up, (tile, percent)) in self.moves.rules().spawn_percents().into_iter().enumerate() {
            for at in set_bits(empty).filter(|_| !self.above[up].is_empty()) {
                let spawned = SmallMoves::with_tile(board, at, tile);
                let offset = self.numbering.offset(&spawned, self.layer + up + 1);
                total += percent * u32::from(self.above[up][offset]);
            }
        }
        let whole = 100 * empty.count_ones();
        ((total + whole / 2) / whole) as u16
    }
}
