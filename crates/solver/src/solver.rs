use std::fmt;

use engine::{Board, Board4, Replay, ReplayError, Rules};

use crate::model::{HandWritten, Learned, Model, Weights};
use crate::network::file;
use crate::stakes::stakes;
use crate::{Depth, Hint, Player, Review, Search, WeightsError};

/// Finds good moves. It is cheap to clone, and threads can share one.
///
/// It sees only a board and the rules, never the coming spawns, and keeps nothing from one search
/// to the next. Its weights, if it has any, serve 4x4 without `chain`. Every other game gets the
/// hand-written evaluation.
///
/// Each method takes a [`Depth`], or `None` for [`Depth::default_for`] each board. A board's size
/// overrides that of the rules.
#[derive(Clone)]
pub struct Solver {
    weights: Option<Weights>,
}

/// The model that suits a board, and the board in the form that this model reads.
pub(crate) enum ModelAndBoard {
    Learned(Learned, Board4),
    HandWritten(HandWritten, Board),
}

impl Solver {
    /// A solver with the weights that come with this crate.
    ///
    /// This costs nothing. They are unpacked once for the whole program, by the first search that
    /// runs on a board that needs them.
    #[cfg(feature = "embedded-weights")]
    pub const fn embedded() -> Self {
        Self { weights: Some(Weights::Embedded) }
    }

    /// A solver with the weights in a file, such as this crate's `weights/classic.weights`. They
    /// are unpacked at once, and clones share them.
    ///
    /// # Errors
    /// When the bytes are not a whole file of weights in this release's format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self { weights: Some(Weights::Given(file::decode(bytes)?.into())) })
    }

    /// A solver with no weights, which is much weaker on 4x4.
    pub const fn hand_written() -> Self {
        Self { weights: None }
    }

    /// Searches a board in one call.
    #[inline]
    pub fn hint(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Hint {
        let depth = depth.into();
        if depth == Some(Depth::MIN) {
            return Hint { stakes: stakes(board), ..self.hint_at_depth_one(rules, board) };
        }
        let mut search = self.search(rules, board, depth);
        search.run(u64::MAX);
        search.hint()
    }

    /// A search that has done no work yet.
    pub fn search(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Search {
        let depth = depth.into().unwrap_or_else(|| Depth::default_for(rules, board));
        Search::new(self.choose_model(rules, board), depth, stakes(board))
    }

    /// A review of a game, with no move graded yet.
    ///
    /// # Errors
    /// When a move of the replay is blocked.
    pub fn review(
        &self,
        replay: &Replay,
        depth: impl Into<Option<Depth>>,
    ) -> Result<Review, ReplayError> {
        Review::new(self.clone(), replay, depth.into())
    }

    /// A player that always makes the best move.
    pub fn player<D: Into<Option<Depth>>>(
        &self,
        depth: D,
    ) -> impl Player + Clone + Send + Sync + use<D> {
        let (solver, depth) = (self.clone(), depth.into());
        move |rules, board: &Board| solver.hint(rules, board, depth).best()
    }

    /// Saves the cost of setting up a search.
    fn hint_at_depth_one(&self, rules: Rules, board: &Board) -> Hint {
        match self.choose_model(rules, board) {
            ModelAndBoard::Learned(model, board) => model.hint_at_depth_one(&board),
            ModelAndBoard::HandWritten(model, board) => model.hint_at_depth_one(&board),
        }
    }

    #[inline]
    fn choose_model(&self, rules: Rules, board: &Board) -> ModelAndBoard {
        match (&self.weights, Board4::try_from(*board)) {
            (Some(weights), Ok(board)) if !rules.chain() => {
                ModelAndBoard::Learned(Learned { weights: weights.clone(), rules }, board)
            }
            _ => ModelAndBoard::HandWritten(HandWritten { rules }, *board),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("has_weights", &self.weights.is_some()).finish()
    }
}
