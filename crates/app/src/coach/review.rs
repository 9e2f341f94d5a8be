//! A review on its way: first looked for among those that are kept, and else worked out.

use engine::Replay;
use solver::Level;

use super::{Findings, Report};
use crate::library::{GameId, Recording};

/// Names the review of a stored game as it stood at one time, at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewKey {
    pub id: GameId,
    /// Changes with the game's moves.
    pub moves: GameId,
    pub level: Level,
}

impl ReviewKey {
    /// `None` for a game that is not stored, whose review is not kept.
    pub fn of(Recording { replay, origin }: &Recording, level: Level) -> Option<Self> {
        Some(Self { id: origin.id?, moves: GameId::made_from(&replay.to_string()), level })
    }
}

#[derive(Debug)]
pub(crate) enum Review {
    /// The store is asked for it.
    Sought(ReviewKey, Replay),
    Working {
        percent: usize,
        key: Option<ReviewKey>,
    },
    Ready(Box<Report>),
}

impl Review {
    pub fn percent(&self) -> usize {
        match self {
            Self::Sought(..) => 0,
            Self::Working { percent, .. } => *percent,
            Self::Ready(_) => 100,
        }
    }
}

/// A review to store.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReview {
    pub key: ReviewKey,
    pub findings: Findings,
}
