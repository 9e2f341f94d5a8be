//! What one player does more than others of their level.

use std::collections::BTreeMap;

use crate::{Level, Reason};

/// Fewer mistakes than this are no habit.
const MIN_COUNT: u32 = 3;
/// Nor is an excess of fewer standard errors than this.
const MIN_EXCESS: f64 = 1.5;

impl Level {
    /// A player's habit, from how many of their mistakes had each reason. It is the reason that
    /// most exceeds its share among the mistakes of this level's simulated player, if any clearly
    /// does. The coach has no such player, so its habit is just the commonest reason.
    pub fn habit(self, counts: &BTreeMap<Reason, u32>) -> Option<Reason> {
        let counted = counts.iter().filter(|&(_, &count)| count >= MIN_COUNT);
        if self == Self::Coach {
            return counted.max_by_key(|&(_, count)| count).map(|(&reason, _)| reason);
        }
        let all: f64 = counts.values().map(|&count| f64::from(count)).sum();
        let excess = |(&reason, &count): (&Reason, &u32)| {
            let share = self.usual_share(reason);
            let errors = (f64::from(count) - all * share) / (all * share * (1.0 - share)).sqrt();
            (errors >= MIN_EXCESS).then_some((reason, errors))
        };
        counted.filter_map(excess).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// From `coaching reviews`, in the trainer, and at least 1%.
    fn usual_share(self, reason: Reason) -> f64 {
        let percents: [u8; 3] = match reason {
            Reason::SpawnCanEndGame => [21, 15, 26],
            Reason::LeavesCorner => [10, 5, 1],
            Reason::MissesCorner | Reason::MissesMerge => [1, 1, 1],
            Reason::MissesPair => [13, 30, 25],
            Reason::BreaksChain => [22, 29, 25],
            Reason::WallsInTile => [11, 6, 5],
            Reason::LeavesRowLoose => [1, 1, 2],
            Reason::LeavesLessRoom => [22, 14, 16],
        };
        f64::from(percents[self as usize]) / 100.0
    }
}
