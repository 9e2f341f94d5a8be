//! How the player has done from week to week, under one set of rules.

use std::collections::BTreeMap;

use jiff::civil::Date;
use solver::Reason;
use store::journal::Journal;
use store::{Catalog, Stats};

use crate::time::Zone;

const MOST_WEEKS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// The latest in which a game was played, oldest first.
    pub weeks: Vec<Week>,
    /// With how many errors had that reason.
    pub commonest_mistake: Option<(Reason, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Week {
    pub monday: Date,
    /// Of its finished games.
    pub mean_score: Option<u64>,
    /// The mean of those of its games that were reviewed, and had no help.
    pub accuracy: Option<f64>,
}

impl Trend {
    pub fn new(stats: &Stats, journal: &Journal, catalog: &Catalog, zone: Zone) -> Self {
        let mut weeks = BTreeMap::<Date, [Vec<f64>; 2]>::new();
        let mut reasons = BTreeMap::<Reason, u32>::new();
        for game in &stats.history {
            weeks.entry(zone.monday(game.when)).or_default()[0].push(game.best.score as f64);
        }
        for note in journal.notes_under(stats.rules, catalog) {
            if let Some(accuracy) = note.accuracy {
                weeks.entry(zone.monday(note.played)).or_default()[1].push(accuracy.get());
            }
            for (&reason, &count) in &note.reasons {
                let total = reasons.entry(reason).or_default();
                *total = total.saturating_add(count);
            }
        }
        let mean =
            |all: &[f64]| (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64);
        let latest = weeks.iter().skip(weeks.len().saturating_sub(MOST_WEEKS));
        let weeks = latest.map(|(&monday, [scores, accuracies])| Week {
            monday,
            mean_score: mean(scores).map(|mean| mean.round() as u64),
            accuracy: mean(accuracies),
        });
        let commonest_mistake = reasons.into_iter().rev().max_by_key(|&(_, count)| count);
        Self { weeks: weeks.collect(), commonest_mistake }
    }
}
