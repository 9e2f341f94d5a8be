//! A requested review, which is loaded from the cache if it is there, and otherwise computed.

use engine::Replay;
use serde::{Deserialize, Serialize};
use solver::Level;
use store::GameId;

use super::{Report, ReviewResult};
use crate::library::Recording;

/// Identifies the review of one version of a stored game, at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewKey {
    pub id: GameId,
    /// A hash of the game's replay.
    pub moves: u64,
    pub level: Level,
}

impl ReviewKey {
    /// `None` for a game that is not stored, whose review is not cached.
    pub fn of(Recording { replay, origin }: &Recording, level: Level) -> Option<Self> {
        Some(Self { id: origin.id?, moves: GameId::from_text(&replay.to_string()).bits(), level })
    }
}

#[derive(Debug)]
pub(crate) enum ReviewState {
    /// Waiting for the store's cache.
    Loading(ReviewKey, Replay),
    /// With the key to cache it under.
    Working(Option<ReviewKey>),
    Ready(Box<Report>),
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
