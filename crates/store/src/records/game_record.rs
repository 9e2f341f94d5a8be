use jiff::Timestamp;

use super::{DailyAttempt, Outcome, RuleSet};
use crate::{Best, GameId, Split, Summary, VersionVector};

/// What the records, the statistics and the streak need of a game. Nothing else outlives its file,
/// so it has no name, seed, board or moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub id: GameId,
    /// The same for a game and all its copies.
    pub family: GameId,
    pub rules: RuleSet,
    pub has_other_target: bool,
    pub before_undo: Option<Best>,
    pub before_assistance: Option<Best>,
    pub splits: Box<[Split]>,
    /// As far as the game went without assistance.
    pub outcome: Outcome,
    pub assisted: bool,
    pub undos_used: u64,
    /// When it was last played. Once its file is gone, only the day is kept.
    pub when: Timestamp,
    pub(crate) daily: Option<DailyAttempt>,
    /// Its tombstone: all the changes that were in it when it was deleted.
    pub(crate) deleted: Option<VersionVector>,
}

impl From<&Summary> for GameRecord {
    fn from(summary: &Summary) -> Self {
        let (meta, rules) = (&summary.meta, RuleSet::from(summary.rules));
        Self {
            id: meta.id,
            family: meta.family(),
            rules,
            has_other_target: summary.rules.target() != rules.target(),
            before_undo: meta.bests.before_undo,
            before_assistance: meta.bests.before_assistance,
            splits: meta.run.splits.clone(),
            outcome: summary.unassisted_outcome(),
            assisted: meta.assisted,
            undos_used: meta.undos_used,
            when: meta.updated,
            daily: DailyAttempt::of(summary),
            deleted: None,
        }
    }
}

impl GameRecord {
    /// No best score is ever lowered, no split is made slower, and no deletion is forgotten.
    pub(crate) fn join(&mut self, other: &Self) {
        self.before_undo = Best::max_of(self.before_undo, other.before_undo);
        self.before_assistance = Best::max_of(self.before_assistance, other.before_assistance);
        self.splits = Split::fastest(self.splits.iter().chain(&other.splits)).into();
        self.outcome = self.outcome.max(other.outcome);
        self.assisted |= other.assisted;
        self.undos_used = self.undos_used.max(other.undos_used);
        self.when = self.when.max(other.when);
        self.daily = self.daily.into_iter().chain(other.daily).min();
        if let Some(theirs) = &other.deleted {
            self.deleted.get_or_insert_default().join(theirs);
        }
    }
}

/// Noon of the same day in UTC, which is near enough to order a chart and to fill its weeks.
pub(crate) fn day_of(time: Timestamp) -> Timestamp {
    const DAY: i64 = 24 * 3600;
    Timestamp::from_second(time.as_second().div_euclid(DAY) * DAY + DAY / 2).unwrap_or(time)
}
