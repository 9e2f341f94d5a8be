//! What the coach asks of the solver, and what it hears back.

use engine::{Board, Direction, Game, Replay, Rules};
use solver::{Hint, Solver};

use super::Report;

/// Pairs a result with the job that asked for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Each takes the place of the one before it.
#[derive(Clone, Debug, PartialEq)]
pub enum SearchJob {
    Hint(Rules, Board),
    /// The next moves of autoplay. They are made on this copy, and the solver sees only its boards.
    Plan {
        game: Box<Game>,
        moves: usize,
    },
    Review(Replay),
    Stop,
}

impl SearchJob {
    /// The file of weights that the solver would use.
    pub fn weights(&self) -> Option<&'static str> {
        let rules = match self {
            Self::Hint(rules, _) => *rules,
            Self::Plan { game, .. } => game.rules(),
            Self::Review(replay) => replay.rules(),
            Self::Stop => return None,
        };
        Solver::weights_file(rules)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchResult {
    Hint(Hint),
    Plan(Vec<Direction>),
    /// How far a review has got, in percent.
    Progress(usize),
    Review(Report),
}
