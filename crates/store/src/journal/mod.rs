//! What the coach remembers of the player.

mod deck;
mod puzzle;

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use solver::{Level, Reason};

pub use deck::{Card, Deck};
pub use puzzle::Puzzle;

use crate::records::day_of;
use crate::{Catalog, GameId, RuleSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub deck: Deck,
    /// One for each game, in the order of their reviews.
    pub notes: Vec<ReviewNote>,
    /// A bit for each lesson that is finished. Those that only a later release knows are kept too.
    pub lessons: u64,
    /// Likewise for each endgame that has been won.
    pub endgames: u64,
}

/// What a review adds to the statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewNote {
    pub id: GameId,
    pub rules: RuleSet,
    pub played: Timestamp,
    pub level: Level,
    /// `None` for a game that had help.
    pub accuracy: Option<Fraction>,
    /// How many mistakes had each reason.
    pub reasons: BTreeMap<Reason, u32>,
}

/// From 0 to 1, as finely as it is stored, so that a stored one reads as it first did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fraction(pub u16);

impl Fraction {
    pub fn new(fraction: f64) -> Self {
        Self((fraction * f64::from(u16::MAX)).round() as u16)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / f64::from(u16::MAX)
    }
}

/// One change to the journal.
#[derive(Clone, Debug, PartialEq)]
pub enum JournalEntry {
    Reviewed { note: ReviewNote, mistakes: Vec<Puzzle>, at: Timestamp },
    Answered { puzzle: Box<Puzzle>, is_right: bool, at: Timestamp },
    FinishedLesson(u8),
    WonEndgame(u8),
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
            JournalEntry::FinishedLesson(number) => self.lessons |= 1 << number,
            JournalEntry::WonEndgame(number) => self.endgames |= 1 << number,
        }
    }

    pub fn has_finished_lesson(&self, number: u8) -> bool {
        self.lessons >> number & 1 == 1
    }

    pub fn has_won_endgame(&self, number: u8) -> bool {
        self.endgames >> number & 1 == 1
    }

    /// Whether it has every lesson, endgame, reviewed game and card that `old` has, if not as they were.
    pub(crate) fn supersedes(&self, old: &Self) -> bool {
        let ids: HashSet<_> = self.notes.iter().map(|note| note.id).collect();
        old.lessons & !self.lessons == 0
            && old.endgames & !self.endgames == 0
            && old.notes.iter().all(|note| ids.contains(&note.id))
            && self.deck.supersedes(&old.deck)
    }

    /// As in the records, only the day is kept.
    pub(crate) fn forget_times_of_deleted(&mut self, catalog: &Catalog) {
        let is_deleted = |id| catalog.record(id).is_some_and(|it| it.deleted.is_some());
        for note in self.notes.iter_mut().filter(|note| is_deleted(note.id)) {
            note.played = day_of(note.played);
        }
    }

    /// Takes in another store's journal. Of two notes on one game, that of its later version stays.
    pub(crate) fn join(&mut self, other: &Self) {
        self.deck.join(&other.deck);
        self.lessons |= other.lessons;
        self.endgames |= other.endgames;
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
        let game = |note: &ReviewNote| catalog.summary(note.id);
        let mut notes: Vec<_> = self.notes.iter().filter(|note| note.rules == rules).collect();
        notes.sort_by_key(|it| {
            (it.accuracy.is_some(), game(it).map(|it| it.moves), it.played, it.id)
        });
        let family = |note: &ReviewNote| catalog.record(note.id).map_or(note.id, |it| it.family);
        // A later one takes the place of an earlier one.
        let best: BTreeMap<_, _> = notes.into_iter().map(|note| (family(note), note)).collect();
        best.into_values().collect()
    }
}
