//! One depth after another, so that there is always a whole answer to give.

use super::tree::{Node, Tree};
use crate::hint::BLOCKED;
use crate::model::Model;
use crate::{Depth, Hint};

pub struct Deepening<M: Model> {
    tree: Tree<M>,
    board: M::Board,
    limit: Depth,
    /// The deepest pass that is complete.
    done: Option<Hint>,
    /// The pass in hand, and its slides that have no value yet.
    pass: Hint,
    slides: [Option<M::Board>; 4],
}

impl<M: Model> Deepening<M> {
    pub fn new(model: M, board: M::Board, limit: Depth) -> Self {
        let (slides, pass) = (model.slides(&board), blank(Depth::MIN));
        Self { tree: Tree::new(model), board, limit, done: None, pass, slides }
    }

    pub fn run(&mut self, nodes: u64) {
        let stop = self.tree.nodes.saturating_add(nodes);
        while !self.is_finished() && self.tree.nodes < stop {
            self.step();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.pass.depth > self.limit
    }

    pub fn hint(&self) -> Hint {
        self.done.unwrap_or_else(|| self.tree.model.hint_at_depth_one(&self.board))
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    fn step(&mut self) {
        let Depth(depth) = self.pass.depth;
        let Some((n, board)) = (0..4).find_map(|n| Some((n, self.slides[n]?))) else {
            self.done = Some(self.pass);
            (self.slides, self.pass) =
                (self.tree.model.slides(&self.board), blank(Depth(depth + 1)));
            return;
        };
        if let Some(value) = self.tree.step(Node { board, moves: depth - 1, chance: 1.0 }) {
            (self.pass.values[n], self.slides[n]) = (value, None);
        }
    }
}

fn blank(depth: Depth) -> Hint {
    Hint::new([BLOCKED; 4], depth)
}
