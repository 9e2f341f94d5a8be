//! Expectimax with its stack in a `Vec`, so that it can stop anywhere and go on later.

use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::evaluation_cache::EvaluationCache;
use crate::Depth;
use crate::hint::BLOCKED;
use crate::model::{BoardOf, Model};
use crate::moves::Moves;
use crate::network::one_move_earlier;

/// The transposition table starts afresh at this size, which just fills 2^18 buckets: 7 MB on 4x4,
/// and 26 MB on other sizes.
const TRANSPOSITION_LIMIT: usize = 7 << 15;

/// An afterstate: a board after its slide and before the spawn.
#[derive(Clone, Copy)]
pub struct Node<B> {
    pub board: B,
    /// The moves to look at after that spawn.
    pub moves: u8,
    /// The probability of the spawns that led here.
    pub chance: f32,
}

/// A node whose spawns are being averaged.
struct Frame<B> {
    node: Node<B>,
    /// The spawns that have been begun.
    spawns: usize,
    /// What the finished ones add up to.
    total: f32,
    /// The spawn in hand: its probability, the replies yet to try, and the best so far.
    probability: f32,
    replies: Candidates<B>,
    best: f32,
}

impl<B: Copy> Frame<B> {
    fn new(node: Node<B>) -> Self {
        let replies = Candidates::all([None; 4]);
        Self { node, spawns: 0, total: 0.0, probability: 0.0, replies, best: BLOCKED }
    }

    /// The next node below this one. `None` once `total` is this node's value.
    fn next_child<M: Model<Moves: Moves<Board = B>>>(
        &mut self,
        model: &M,
        mut evaluate: impl FnMut(&B) -> f32,
    ) -> Option<Node<B>> {
        loop {
            if let Some((_, board)) = self.replies.take(self.best) {
                let chance = self.node.chance * self.probability;
                return Some(Node { board, moves: self.node.moves - 1, chance });
            }
            self.total += self.probability * before_reply(self.best, model.horizon());
            let (board, probability) = model.moves().spawns(&self.node.board).nth(self.spawns)?;
            self.spawns += 1;
            (self.probability, self.best) = (probability, BLOCKED);
            let slides = model.moves().slides(&board);
            self.replies = if M::IS_SELECTIVE {
                Candidates::guessed(slides, slides.map(|it| it.map_or(BLOCKED, |it| evaluate(&it))))
            } else {
                Candidates::all(slides)
            };
        }
    }
}

/// Finds the value of one node at a time, and remembers those that it meets on the way.
pub struct Tree<M: Model> {
    pub model: M,
    /// The work done so far: a node for each board that was looked up or evaluated.
    pub nodes: u64,
    /// A board that is less likely than this to come about is evaluated, not searched.
    pub unlikely: f32,
    stack: Vec<Frame<BoardOf<M>>>,
    transpositions: FxHashMap<(BoardOf<M>, u8), f32>,
    evaluations: EvaluationCache<M>,
}

impl<M: Model> Tree<M> {
    pub fn new(model: M, depth: Depth) -> Self {
        Self {
            model,
            nodes: 0,
            unlikely: 0.0,
            stack: Vec::new(),
            transpositions: FxHashMap::default(),
            evaluations: EvaluationCache::new(depth),
        }
    }

    /// A small amount of work on `root`, and its value if that was the last. Until then, every
    /// call must name the same root.
    pub fn step(&mut self, root: Node<BoardOf<M>>) -> Option<f32> {
        let next = match self.stack.last_mut() {
            Some(frame) => frame.next_child(&self.model, |board| {
                self.nodes += 1;
                self.evaluations.evaluate(&self.model, board)
            }),
            None => Some(root),
        };
        let value = match next {
            Some(node) => self.enter(node)?,
            None => self.stack.pop().map(|frame| self.remember(frame.node, frame.total))?,
        };
        let Some(parent) = self.stack.last_mut() else { return Some(value) };
        parent.best = parent.best.max(value);
        None
    }

    /// The node's value if that is quick to find. Otherwise the node goes on the stack.
    fn enter(&mut self, node: Node<BoardOf<M>>) -> Option<f32> {
        self.nodes += 1;
        if node.moves == 0 || node.chance < self.unlikely {
            return Some(self.evaluations.evaluate(&self.model, &node.board));
        }
        if let Some(&value) = self.transpositions.get(&(node.board, node.moves)) {
            return Some(value);
        }
        if node.moves == 1 {
            let value = self.last_move(&node.board);
            return Some(self.remember(node, value));
        }
        self.stack.push(Frame::new(node));
        None
    }

    /// What a frame would come to with one move left. Nearly all the time is spent here.
    fn last_move(&mut self, board: &BoardOf<M>) -> f32 {
        let mut total = 0.0;
        for (spawned, probability) in self.model.moves().spawns(board) {
            let mut best = BLOCKED;
            for reply in self.model.moves().slides(&spawned).iter().flatten() {
                best = best.max(self.evaluations.evaluate(&self.model, reply));
                self.nodes += 1;
            }
            total += probability * before_reply(best, self.model.horizon());
        }
        total
    }

    fn remember(&mut self, node: Node<BoardOf<M>>, value: f32) -> f32 {
        if self.transpositions.len() == TRANSPOSITION_LIMIT {
            self.transpositions.clear();
        }
        self.transpositions.insert((node.board, node.moves), value);
        value
    }
}

/// The value of a board from that of its best reply. Any reply is better than none.
#[inline]
fn before_reply(best: f32, horizon: f32) -> f32 {
    if best == BLOCKED { 0.0 } else { one_move_earlier(best.max(0.0), horizon) }
}
