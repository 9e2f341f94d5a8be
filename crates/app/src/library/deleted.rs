use jiff::{SignedDuration, Timestamp};

use super::{GameId, Summary};

/// Names a deleted game. One that came back by an import may have been deleted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub id: GameId,
    pub at: Timestamp,
}

impl Deletion {
    /// How long a deleted game can be brought back.
    pub const DAYS: u64 = 30;

    /// A day that has begun counts, so this is 0 only once the time is up.
    pub fn days_left(self, now: Timestamp) -> u64 {
        let days_gone = now.duration_since(self.at).max(SignedDuration::ZERO).as_hours() / 24;
        Self::DAYS.saturating_sub(days_gone as u64)
    }
}

/// A game that can still be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedGame {
    pub deletion: Deletion,
    pub summary: Summary,
}
