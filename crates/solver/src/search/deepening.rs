//! One depth after another, so that there is always a whole answer to give.

use super::candidates::Candidates;
use super::estimate::Estimate;
use super::tree::{Node, Tree};
use super::{Stepwise, Wanted};
use crate::hint::BLOCKED;
use crate::model::{BoardOf, Model};
use crate::moves::Moves;
use crate::{Depth, Hint, Level};

/// Each of the four moves is searched at least this deep, since a player may be graded on any.
const EVERY_MOVE: u8 = 3;

pub struct Deepening<M: Model> {
    tree: Tree<M>,
    board: BoardOf<M>,
    limit: Depth,
    /// The goal whose chance is worked out, if any is.
    goal: Option<u8>,
    /// The estimates of the deepest pass that is complete.
    done: Option<[Estimate; 4]>,
    /// The pass in hand. A move that it has not searched keeps its estimate from the pass before.
    depth: u8,
    estimates: [Estimate; 4],
    best: f32,
    in_hand: Option<(usize, BoardOf<M>)>,
    waiting: Candidates<BoardOf<M>>,
}

impl<M: Model> Deepening<M> {
    pub fn new(model: M, board: BoardOf<M>, limit: Depth, wanted: Wanted) -> Self {
        let goal = model.known_goal(&board).filter(|_| wanted == Wanted::Chances);
        let waiting = Candidates::all(model.moves().slides(&board));
        Self {
            tree: Tree::new(model, limit, goal),
            board,
            limit,
            goal,
            done: None,
            depth: 1,
            estimates: [Estimate::BLOCKED; 4],
            best: BLOCKED,
            in_hand: None,
            waiting,
        }
    }

    fn step(&mut self) {
        self.in_hand = self.in_hand.or_else(|| self.waiting.take(self.best));
        let Some((n, board)) = self.in_hand else { return self.deepen() };
        if let Some(found) = self.tree.step(Node { board, moves: self.depth - 1, odds: 1.0 }) {
            (self.estimates[n], self.best, self.in_hand) =
                (found, self.best.max(found.value), None);
        }
    }

    fn deepen(&mut self) {
        (self.done, self.depth, self.best) = (Some(self.estimates), self.depth + 1, BLOCKED);
        self.tree.unlikely = match M::IS_SELECTIVE {
            // It halves with each move past 7, or those would add next to nothing.
            true => 1e-3 / f32::from(1_u8 << self.depth.saturating_sub(7)),
            false => 1e-4,
        };
        let slides = self.tree.model.moves().slides(&self.board);
        self.waiting = if M::IS_SELECTIVE && self.depth > EVERY_MOVE {
            Candidates::guessed(slides, self.estimates.map(|it| it.value))
        } else {
            Candidates::all(slides)
        };
    }
}

impl<M: Model> Stepwise for Deepening<M> {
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
            None => Hint::at_depth_one(model, board, Level::Coach),
        }
    }

    fn nodes(&self) -> u64 {
        self.tree.nodes
    }
}
