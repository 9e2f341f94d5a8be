//! What the coach remembers of the player.

use std::collections::BTreeMap;

use jiff::Timestamp;
use solver::{Level, Reason};

use super::{Deck, Finished, Fraction, Lesson, Puzzle, Report};
use crate::library::{Catalog, GameId, Meta, RuleSet};
use crate::lists::sort_by_key;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub deck: Deck,
    /// One for each game, in the order of their reviews.
    pub notes: Vec<ReviewNote>,
    pub lessons: Finished,
}

/// What a review adds to the statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewNote {
    pub id: GameId,
    pub rules: RuleSet,
    pub played: Timestamp,
    /// `None` for a review from before there were levels, whose accuracy is on another scale.
    pub level: Option<Level>,
    /// `None` also for a game that had help.
    pub accuracy: Option<Fraction>,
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
            level: Some(report.findings().level),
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
    Finished(Lesson),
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
            JournalEntry::Finished(lesson) => self.lessons.add(lesson),
        }
    }

    /// Takes in another store's journal. Of two notes on one game, that of its later version stays.
    pub fn join(&mut self, other: &Self) {
        self.deck.join(&other.deck);
        self.lessons.join(other.lessons);
        let mut theirs: BTreeMap<_, _> = other.notes.iter().map(|note| (note.id, note)).collect();
        let age = |it: &ReviewNote| {
            (it.played, it.accuracy.is_none(), it.level, it.accuracy, it.reasons.clone())
        };
        for ours in &mut self.notes {
            if let Some(later) = theirs.remove(&ours.id).filter(|theirs| age(theirs) > age(ours)) {
                ours.clone_from(later);
            }
        }
        let new = other.notes.iter().filter(|note| theirs.contains_key(&note.id));
        self.notes.splice(..0, new.cloned());
    }

    /// One note for each game and its copies, which the statistics count as one game too. It is
    /// that of the longest, and of one without help if there is one.
    pub fn notes_under(&self, rules: RuleSet, catalog: &Catalog) -> Vec<&ReviewNote> {
        let game = |note: &ReviewNote| catalog.get(note.id).map(|entry| &entry.summary);
        let mut notes: Vec<_> = self.notes.iter().filter(|note| note.rules == rules).collect();
        sort_by_key(&mut notes, |it| {
            (it.accuracy.is_some(), game(it).map(|it| it.moves), it.played, it.id)
        });
        let family = |note| game(note).map_or(note.id, |game| game.meta.family());
        // A later one takes the place of an earlier one.
        let best: BTreeMap<_, _> = notes.into_iter().map(|note| (family(note), note)).collect();
        best.into_values().collect()
    }
}
