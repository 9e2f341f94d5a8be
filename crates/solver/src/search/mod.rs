mod deepening;
mod evaluation_cache;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;

use deepening::Deepening;

use crate::model::{HandWritten, Learned};
use crate::solver::ModelAndBoard;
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
    deepening: AnyDeepening,
    stakes: f32,
}

enum AnyDeepening {
    Learned(Box<Deepening<Learned>>),
    HandWritten(Box<Deepening<HandWritten>>),
}

/// Evaluates the expression with the search of whichever model is in use.
macro_rules! with_deepening {
    ($deepening:expr, $search:ident => $expression:expr) => {
        match $deepening {
            AnyDeepening::Learned($search) => $expression,
            AnyDeepening::HandWritten($search) => $expression,
        }
    };
}

impl Search {
    pub(crate) fn new(root: ModelAndBoard, depth: Depth, stakes: f32) -> Self {
        let deepening = match root {
            ModelAndBoard::Learned(model, board) => {
                AnyDeepening::Learned(Box::new(Deepening::new(model, board, depth)))
            }
            ModelAndBoard::HandWritten(model, board) => {
                AnyDeepening::HandWritten(Box::new(Deepening::new(model, board, depth)))
            }
        };
        Self { deepening, stakes }
    }

    /// Looks at `nodes` more boards, or at up to 512 beyond that, unless it finishes first.
    /// A thousand take well under a millisecond.
    pub fn run(&mut self, nodes: u64) {
        with_deepening!(&mut self.deepening, search => search.run(nodes));
    }

    /// Whether it has reached its depth, so that [`Self::hint`] will not change.
    pub fn is_finished(&self) -> bool {
        with_deepening!(&self.deepening, search => search.is_finished())
    }

    /// The result of the deepest search that is complete. It is at least that of depth 1, even
    /// before the first [`Self::run`].
    pub fn hint(&self) -> Hint {
        Hint { stakes: self.stakes, ..with_deepening!(&self.deepening, search => search.hint()) }
    }

    /// The boards looked at so far.
    pub fn nodes(&self) -> u64 {
        with_deepening!(&self.deepening, search => search.nodes())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Search").field("nodes", &self.nodes()))
            .field("finished", &self.is_finished())
            .finish_non_exhaustive()
    }
}
