//! Searches one depth after another, so that a complete result is always available.

use super::candidates::Candidates;
use super::estimate::Estimate;
use super::tree::{Expectimax, Node};
use super::{Resumable, SearchOutput};
use crate::hint::BLOCKED;
use crate::model::{BoardOf, Model};
use crate::moves::Moves;
use crate::{Depth, Hint};

/// Each of the four moves is searched at least this deep, since a player may be graded on any.
const FULL_WIDTH_DEPTH: u8 = 3;

pub struct IterativeDeepening<M: Model> {
    tree: Expectimax<M>,
    board: BoardOf<M>,
    limit: Depth,
    /// The goal whose chance is computed, if any.
    goal: Option<u8>,
    /// The estimates of the deepest pass that is complete.
    done: Option<[Estimate; 4]>,
    /// The current pass. A move that it has not searched keeps its estimate from the pass before.
    depth: u8,
    estimates: [Estimate; 4],
    best: f32,
    current: Option<(usize, BoardOf<M>)>,
    pending: Candidates<BoardOf<M>>,
}

impl<M: Model> IterativeDeepening<M> {
    pub fn new(model: M, board: BoardOf<M>, limit: Depth, output: SearchOutput) -> Self {
        let goal = model.known_goal(&board).filter(|_| output == SearchOutput::Chances);
        let pending = Candidates::all(model.moves().slides(&board));
        Self {
            tree: Expectimax::new(model, limit, goal),
            board,
            limit,
            goal,
            done: None,
            depth: 1,
            estimates: [Estimate::BLOCKED; 4],
            best: BLOCKED,
            current: None,
            pending,
        }
    }

    fn step(&mut self) {
        self.current = self.current.or_else(|| self.pending.take(self.best));
        let Some((n, board)) = self.current else { return self.deepen() };
        let node = Node { board, moves: self.depth - 1, path_probability: 1.0 };
        if let Some(found) = self.tree.step(node) {
            (self.estimates[n], self.best, self.current) =
                (found, self.best.max(found.value), None);
        }
    }

    fn deepen(&mut self) {
        (self.done, self.depth, self.best) = (Some(self.estimates), self.depth + 1, BLOCKED);
        self.tree.min_probability = match M::IS_SELECTIVE {
            // It halves with each move past 7, or the extra depth would add almost nothing.
            true => 1e-3 / f32::from(1_u8 << self.depth.saturating_sub(7)),
            false => 1e-4,
        };
        let slides = self.tree.model.moves().slides(&self.board);
        self.pending = if M::IS_SELECTIVE && self.depth > FULL_WIDTH_DEPTH {
            let guesses = self.estimates.map(|it| self.tree.model.optimistic(it.value));
            Candidates::guessed(slides, guesses)
        } else {
            Candidates::all(slides)
        };
    }
}

impl<M: Model> Resumable for IterativeDeepening<M> {
    fn run(&mut self, nodes: u64) {
        let stop = self.tree.nodes.saturating_add(nodes);
        while !self.is_finished() && self.tree.nodes < stop {
            self.step();
        }
    }

    fn is_finished(&self) -> bool {
        Depth(self.depth) > self.limit
    }

    fn hint(&self) -> Hint {
        let (model, board) = (&self.tree.model, &self.board);
        match self.done {
            Some(estimates) => {
                Hint::new(model, board, estimates, self.goal.is_some(), Depth(self.depth - 1))
            }
            None => Hint::at_depth_one(model, board),
        }
    }

    fn nodes(&self) -> u64 {
        self.tree.nodes
    }
}
