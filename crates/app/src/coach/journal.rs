//! What the coach remembers of the player.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use solver::Reason;

use super::{Deck, Puzzle, Report, Share};
use crate::library::{GameId, Meta, RuleSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub deck: Deck,
    /// One for each game, in the order of their reviews.
    pub notes: Vec<ReviewNote>,
}

/// What a review adds to the statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewNote {
    pub id: GameId,
    pub rules: RuleSet,
    pub played: Timestamp,
    /// `None` also for a game that had help.
    pub accuracy: Option<Share>,
    /// How many errors had each reason.
    pub reasons: BTreeMap<Reason, u32>,
}

impl ReviewNote {
    pub fn new(meta: &Meta, report: &Report) -> Self {
        let mut reasons = BTreeMap::new();
        for reason in report.verdicts().filter_map(|verdict| verdict.reason()) {
            *reasons.entry(reason).or_default() += 1;
        }
        Self {
            id: meta.id,
            rules: report.verdict(1).rules.into(),
            played: meta.updated,
            accuracy: report.findings().accuracy.filter(|_| meta.is_unaided()),
            reasons,
        }
    }
}

/// It is applied to the file as that then stands, so that no other program's entry is lost.
#[derive(Clone, Debug, PartialEq)]
pub enum JournalEntry {
    Reviewed { note: ReviewNote, mistakes: Vec<Puzzle>, at: Timestamp },
    Answered { puzzle: Box<Puzzle>, is_right: bool, at: Timestamp },
}

impl Journal {
    pub fn apply(&mut self, entry: JournalEntry) {
        match entry {
            JournalEntry::Reviewed { note, mistakes, at } => {
                self.notes.retain(|old| old.id != note.id);
                self.notes.push(note);
                mistakes.into_iter().for_each(|puzzle| self.deck.add(puzzle, at));
            }
            JournalEntry::Answered { puzzle, is_right, at } => {
                self.deck.answer(*puzzle, is_right, at);
            }
        }
    }

    /// With what another computer's has that this one lacks.
    #[must_use]
    pub fn merged(mut self, theirs: &Self) -> Self {
        let known: BTreeSet<_> = self.notes.iter().map(|note| note.id).collect();
        self.notes.splice(..0, theirs.notes.iter().filter(|it| !known.contains(&it.id)).cloned());
        theirs.deck.0.iter().for_each(|card| self.deck.take_in(card));
        self
    }

    pub fn notes_under(&self, rules: RuleSet) -> impl Iterator<Item = &ReviewNote> {
        self.notes.iter().filter(move |note| note.rules == rules)
    }
}
