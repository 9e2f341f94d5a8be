//! One depth after another, so that there is always a whole answer to give.

use super::Stepwise;
use super::tree::{Node, Tree};
use crate::hint::BLOCKED;
use crate::model::{BoardOf, Model};
use crate::moves::Moves;
use crate::{Depth, Hint};

pub struct Deepening<M: Model> {
    tree: Tree<M>,
    board: BoardOf<M>,
    limit: Depth,
    /// The values of the deepest pass that is complete.
    done: Option<[f32; 4]>,
    /// The pass in hand: its depth, its values so far, and its slides that have none yet.
    depth: u8,
    values: [f32; 4],
    slides: [Option<BoardOf<M>>; 4],
}

impl<M: Model> Deepening<M> {
    pub fn new(model: M, board: BoardOf<M>, limit: Depth) -> Self {
        let slides = model.moves().slides(&board);
        Self {
            tree: Tree::new(model, limit),
            board,
            limit,
            done: None,
            depth: 1,
            values: [BLOCKED; 4],
            slides,
        }
    }

    fn step(&mut self) {
        let Some((n, board)) = (0..4).find_map(|n| Some((n, self.slides[n]?))) else {
            self.done = Some(std::mem::replace(&mut self.values, [BLOCKED; 4]));
            (self.slides, self.depth) =
                (self.tree.model.moves().slides(&self.board), self.depth + 1);
            return;
        };
        if let Some(value) = self.tree.step(Node { board, moves: self.depth - 1, chance: 1.0 }) {
            (self.values[n], self.slides[n]) = (value, None);
        }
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
        let values = self.done.unwrap_or_else(|| model.values_at_depth_one(board));
        Hint::new(model, board, values, Depth((self.depth - 1).max(1)))
    }

    fn nodes(&self) -> u64 {
        self.tree.nodes
    }
}
