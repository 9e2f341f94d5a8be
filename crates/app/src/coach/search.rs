//! The coach's jobs for the solver, and their results.

use engine::{Board, Direction, Game, Replay, Rules};
use serde::{Deserialize, Serialize};
use solver::{EndgameSolution, Level, Reason, Solver};
use store::journal::Puzzle;

use super::{Analysis, Comparison, Formation, Report};

/// Pairs a result with the job that asked for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchId(u64);

impl SearchId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A new job cancels the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchJob {
    Hint(Rules, Board, Level),
    /// So many moves of autoplay. They are made on this copy, and the solver sees only its boards.
    Plan(Box<Game>, usize),
    Review(Replay, Level),
    Answer(Question),
    Stop,
}

/// What a page wants to know, for as long as it is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// A classic position to practise.
    Puzzle {
        seed: u64,
        level: Level,
        habit: Option<Reason>,
    },
    Analysis(Puzzle),
    Endgame(Formation),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Puzzle(Puzzle),
    Analysis(Box<Analysis>),
    Endgame(EndgameSolution),
}

impl SearchJob {
    /// The level that it advises.
    pub fn level(&self) -> Level {
        match *self {
            Self::Hint(.., level) | Self::Review(_, level) => level,
            Self::Answer(Question::Puzzle { level, .. }) => level,
            Self::Answer(Question::Analysis(puzzle)) => puzzle.level,
            Self::Plan(..) | Self::Answer(Question::Endgame(_)) | Self::Stop => Level::Coach,
        }
    }

    /// The file of weights that the solver would use.
    pub fn weights(&self) -> Option<&'static str> {
        let rules = match self {
            Self::Hint(rules, ..) => *rules,
            Self::Answer(Question::Puzzle { .. }) => Rules::default(),
            Self::Answer(Question::Analysis(puzzle)) => puzzle.rules,
            Self::Plan(game, _) => game.rules(),
            Self::Review(replay, _) => replay.rules(),
            Self::Answer(Question::Endgame(_)) | Self::Stop => return None,
        };
        self.level().weights_file().or(Solver::weights_file(rules))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchResult {
    /// `None` when no move is left.
    Hint(Option<Box<Comparison>>),
    Plan(Vec<Direction>),
    /// How far a review or an endgame has got, in percent.
    Progress(usize),
    /// With the mistakes that are fit to practise.
    Review(Box<Report>, Vec<Puzzle>),
    Answer(Box<Answer>),
    /// The weights that this job needs could not be downloaded.
    NoData(Box<SearchJob>),
}
