//! Expectimax with its stack in a `Vec`, so that it can stop anywhere and go on later.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::estimate::Estimate;
use super::evaluation_cache::EvaluationCache;
use crate::Depth;
use crate::hint::BLOCKED;
use crate::model::{BoardOf, Model};
use crate::moves::Moves;

/// The transposition table starts afresh at this size, which just fills 2^18 buckets: 8 MB on 4x4,
/// and 27 MB on other sizes.
const TRANSPOSITION_LIMIT: usize = 7 << 15;

/// An afterstate: a board after its slide and before the spawn.
#[derive(Clone, Copy)]
pub struct Node<B> {
    pub board: B,
    /// The moves to look at after that spawn.
    pub moves: u8,
    /// The probability of the spawns that led here.
    pub path_probability: f32,
}

/// A node whose spawns are being averaged.
struct Frame<B> {
    node: Node<B>,
    /// The number of spawns started.
    spawns: usize,
    /// The weighted sum over the finished spawns.
    total: Estimate,
    /// The current spawn: its probability, the replies yet to try, and the best so far.
    probability: f32,
    replies: Candidates<B>,
    best: Estimate,
}

impl<B: Copy> Frame<B> {
    fn new(node: Node<B>) -> Self {
        let replies = Candidates::all([None; 4]);
        let (total, best) = (Estimate::ZERO, Estimate::BLOCKED);
        Self { node, spawns: 0, total, probability: 0.0, replies, best }
    }

    /// The next node below this one. `None` once `total` is this node's estimate.
    fn next_child<M: Model<Moves: Moves<Board = B>>>(
        &mut self,
        model: &M,
        mut evaluate: impl FnMut(&B) -> f32,
    ) -> Option<Node<B>> {
        loop {
            if let Some((_, board)) = self.replies.take(self.best.value) {
                let path_probability = self.node.path_probability * self.probability;
                return Some(Node { board, moves: self.node.moves - 1, path_probability });
            }
            self.total.add_spawn(self.probability, self.best, model.horizon());
            let (board, probability) = model.moves().spawns(&self.node.board).nth(self.spawns)?;
            self.spawns += 1;
            (self.probability, self.best) = (probability, Estimate::BLOCKED);
            let slides = model.moves().slides(&board);
            self.replies = if M::IS_SELECTIVE {
                let mut guess = |slide| model.optimistic(evaluate(&slide));
                Candidates::guessed(slides, slides.map(|it| it.map_or(BLOCKED, &mut guess)))
            } else {
                Candidates::all(slides)
            };
        }
    }
}

/// Finds the estimate of one node at a time, with a transposition table.
pub struct Expectimax<M: Model> {
    pub model: M,
    /// The work done so far: a node for each board that was looked up or evaluated.
    pub nodes: u64,
    /// A board that is less likely than this is evaluated, not searched.
    pub min_probability: f32,
    stack: Vec<Frame<BoardOf<M>>>,
    transpositions: FxHashMap<(BoardOf<M>, u8), Estimate>,
    values: EvaluationCache<M>,
    /// The exponent of the goal whose chance is computed, if any.
    goal: Option<(u8, EvaluationCache<M>)>,
}

impl<M: Model> Expectimax<M> {
    pub fn new(model: M, depth: Depth, goal: Option<u8>) -> Self {
        Self {
            model,
            nodes: 0,
            min_probability: 0.0,
            stack: Vec::new(),
            transpositions: FxHashMap::default(),
            values: EvaluationCache::new(depth),
            goal: goal.map(|goal| (goal, EvaluationCache::new(depth))),
        }
    }

    /// Does a little work on `root`, and returns its estimate once that is known. Until then, every
    /// call must pass the same root.
    pub fn step(&mut self, root: Node<BoardOf<M>>) -> Option<Estimate> {
        let next = match self.stack.last_mut() {
            Some(frame) => frame.next_child(&self.model, |board| {
                self.nodes += 1;
                self.values.get(board, || self.model.evaluate(board))
            }),
            None => Some(root),
        };
        let estimate = match next {
            Some(node) => self.enter(node)?,
            None => self.stack.pop().map(|frame| self.remember(frame.node, frame.total))?,
        };
        let Some(parent) = self.stack.last_mut() else { return Some(estimate) };
        parent.best = parent.best.or_better(estimate);
        None
    }

    /// The node's estimate if that is quick to find. Otherwise the node goes on the stack.
    fn enter(&mut self, node: Node<BoardOf<M>>) -> Option<Estimate> {
        self.nodes += 1;
        if node.moves == 0 || node.path_probability < self.min_probability {
            let value = self.values.get(&node.board, || self.model.evaluate(&node.board));
            return Some(self.leaf(&node.board, value));
        }
        if let Some(&estimate) = self.transpositions.get(&(node.board, node.moves)) {
            return Some(estimate);
        }
        if node.moves == 1 {
            let estimate = self.last_move(&node.board);
            return Some(self.remember(node, estimate));
        }
        self.stack.push(Frame::new(node));
        None
    }

    /// The estimate of a node with one move left. Nearly all the time is spent here.
    fn last_move(&mut self, board: &BoardOf<M>) -> Estimate {
        let (moves, mut total) = (*self.model.moves(), Estimate::ZERO);
        for (spawned, probability) in moves.spawns(board) {
            let (slides, mut best) = (moves.slides(&spawned), (None, BLOCKED));
            for reply in slides.iter().flatten() {
                let value = self.values.get(reply, || self.model.evaluate(reply));
                best = select_unpredictable(value > best.1, (Some(reply), value), best);
                self.nodes += 1;
            }
            if let (Some(reply), value) = best {
                total.add_spawn(probability, self.leaf(reply, value), self.model.horizon());
            }
        }
        total
    }

    #[inline]
    fn leaf(&mut self, board: &BoardOf<M>, value: f32) -> Estimate {
        let chance = self.goal.as_mut().map_or(0.0, |(goal, chances)| {
            chances.get(board, || self.model.chance_of(*goal, board, value))
        });
        Estimate { value, chance }
    }

    fn remember(&mut self, node: Node<BoardOf<M>>, mut estimate: Estimate) -> Estimate {
        // A goal that is made stays made, even if the game is lost after it.
        if self.goal.as_ref().is_some_and(|&(goal, _)| M::Moves::max_exponent(&node.board) >= goal)
        {
            estimate.chance = 1.0;
        }
        if self.transpositions.len() == TRANSPOSITION_LIMIT {
            self.transpositions.clear();
        }
        self.transpositions.insert((node.board, node.moves), estimate);
        estimate
    }
}
