mod deepening;
mod recent;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;

use deepening::Deepening;

use crate::model::{HandWritten, Learned};
use crate::solver::Problem;
use crate::{Depth, Hint};

/// A search that runs a little at a time, from [`Solver::search`](crate::Solver::search).
///
/// It goes one move deeper at a time until it reaches its depth. How the work is cut up never
/// changes the result. It reads no clock, so a time limit is a loop of yours:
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
pub struct Search {
    kind: Kind,
    stakes: f32,
}

enum Kind {
    Learned(Box<Deepening<Learned>>),
    HandWritten(Box<Deepening<HandWritten>>),
}

/// Evaluates the expression with whichever kind of search there is.
macro_rules! either {
    ($kind:expr, $search:ident => $expression:expr) => {
        match $kind {
            Kind::Learned($search) => $expression,
            Kind::HandWritten($search) => $expression,
        }
    };
}

impl Search {
    pub(crate) fn new(problem: Problem, depth: Depth, stakes: f32) -> Self {
        let kind = match problem {
            Problem::Learned(model, board) => {
                Kind::Learned(Box::new(Deepening::new(model, board, depth)))
            }
            Problem::HandWritten(model, board) => {
                Kind::HandWritten(Box::new(Deepening::new(model, board, depth)))
            }
        };
        Self { kind, stakes }
    }

    /// Looks at `nodes` more boards, or at up to 512 beyond that, unless it finishes first.
    /// A thousand take well under a millisecond.
    pub fn run(&mut self, nodes: u64) {
        either!(&mut self.kind, search => search.run(nodes));
    }

    /// Whether it has reached its depth, so that [`Self::hint`] will not change.
    pub fn is_finished(&self) -> bool {
        either!(&self.kind, search => search.is_finished())
    }

    /// The result of the deepest search that is complete. It is at least that of depth 1, even
    /// before the first [`Self::run`].
    pub fn hint(&self) -> Hint {
        Hint { stakes: self.stakes, ..either!(&self.kind, search => search.hint()) }
    }

    /// The boards looked at so far.
    pub fn nodes(&self) -> u64 {
        either!(&self.kind, search => search.nodes())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Search").field("nodes", &self.nodes()))
            .field("finished", &self.is_finished())
            .finish_non_exhaustive()
    }
}
