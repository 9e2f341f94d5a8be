mod candidates;
mod deepening;
mod estimate;
mod evaluation_cache;
#[cfg(test)]
mod tests;
mod tree;

use std::panic::{RefUnwindSafe, UnwindSafe};

use deepening::IterativeDeepening;
use engine::Board;
pub(crate) use estimate::Estimate;

use crate::model::Model;
use crate::moves::Moves;
use crate::{Depth, Hint};

/// A search that runs a little at a time, from [`Solver::search`](crate::Solver::search).
///
/// It uses iterative deepening, up to its depth. The result does not depend on how the work is
/// split between calls. It never reads a clock, so for a time limit, write a loop like this:
///
/// ```
/// # use std::time::{Duration, Instant};
/// # use solver::{Depth, Solver};
/// # let (solver, game) = (Solver::hand_written(), engine::Game::new(1));
/// let mut search = solver.search(game.rules(), game.board(), Depth::MAX);
/// let deadline = Instant::now() + Duration::from_millis(20);
/// while !search.is_finished() && Instant::now() < deadline {
///     search.run(2_000);
/// }
/// assert!(search.hint().best().is_some());
/// ```
#[derive(derive_more::Debug)]
#[debug("Search {{ nodes: {}, finished: {}, .. }}", self.nodes(), self.is_finished())]
pub struct Search(Box<dyn Resumable + Send + Sync + UnwindSafe + RefUnwindSafe>);

/// What a search computes besides the values. Chances take more time, and change no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchOutput {
    Chances,
    MoveOnly,
}

/// A search with any model.
trait Resumable {
    fn run(&mut self, nodes: u64);
    fn is_finished(&self) -> bool;
    fn hint(&self) -> Hint;
    fn nodes(&self) -> u64;
}

/// A search that was finished as it was created.
struct Finished {
    hint: Hint,
    nodes: u64,
}

impl Resumable for Finished {
    fn run(&mut self, _: u64) {}

    fn is_finished(&self) -> bool {
        true
    }

    fn hint(&self) -> Hint {
        self.hint
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Search {
    pub(crate) fn new<M: Model + 'static>(
        model: M,
        board: &Board,
        depth: Depth,
        output: SearchOutput,
    ) -> Self
    where
        IterativeDeepening<M>: Send + Sync + UnwindSafe + RefUnwindSafe,
    {
        let board = model.moves().to_native(board);
        Self(Box::new(IterativeDeepening::new(model, board, depth, output)))
    }

    pub(crate) fn finished(hint: Hint, nodes: u64) -> Self {
        Self(Box::new(Finished { hint, nodes }))
    }

    pub(crate) fn finish(&mut self) -> Hint {
        self.run(u64::MAX);
        self.hint()
    }

    /// Searches `nodes` more boards, or up to 512 more than that, unless the search finishes first.
    /// A thousand nodes take well under a millisecond.
    pub fn run(&mut self, nodes: u64) {
        self.0.run(nodes);
    }

    /// Whether it has reached its depth, so that [`Self::hint`] will not change.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// The result of the deepest completed search. A depth 1 result is always available, even
    /// before the first [`Self::run`].
    pub fn hint(&self) -> Hint {
        self.0.hint()
    }

    /// The boards looked at so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}
