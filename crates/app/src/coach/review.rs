//! A review on its way: first looked for among those that are kept, and else worked out.

use engine::Replay;
use serde::{Deserialize, Serialize};
use solver::Level;
use store::GameId;

use super::{Report, ReviewResult};
use crate::library::Recording;

/// Names the review of a stored game as it stood at one time, at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewKey {
    pub id: GameId,
    /// Changes with the game's moves.
    pub moves: u64,
    pub level: Level,
}

impl ReviewKey {
    /// `None` for a game that is not stored, whose review is not kept.
    pub fn of(Recording { replay, origin }: &Recording, level: Level) -> Option<Self> {
        Some(Self { id: origin.id?, moves: GameId::from_text(&replay.to_string()).bits(), level })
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

/// What is cached of a game's review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CachedReview {
    moves: u64,
    level: Level,
    findings: ReviewResult,
}

impl CachedReview {
    pub fn new(key: ReviewKey, findings: ReviewResult) -> Self {
        Self { moves: key.moves, level: key.level, findings }
    }

    /// `None` if it is of other moves, or at another level.
    pub fn findings_for(self, key: ReviewKey) -> Option<ReviewResult> {
        ((self.moves, self.level) == (key.moves, key.level)).then_some(self.findings)
    }
}
