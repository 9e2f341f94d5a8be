//! The player's mistakes, each dealt again at longer and longer gaps until it is learned.

use jiff::{SignedDuration, Timestamp};

use super::Puzzle;

/// How long a card waits after a miss, and after one and two right answers in a row. The third
/// retires it.
const WAITS: [SignedDuration; 3] = [
    SignedDuration::from_secs(45),
    SignedDuration::from_hours(20),
    SignedDuration::from_hours(4 * 24),
];
/// A browser has little room. The learned go first, and then the oldest.
const MAX_CARDS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub puzzle: Puzzle,
    /// Right answers in a row.
    pub streak: u8,
    pub due: Timestamp,
}

impl Card {
    /// It stays in the deck, so that another review of its game does not bring it back.
    pub fn is_learned(&self) -> bool {
        usize::from(self.streak) >= WAITS.len()
    }

    fn wait(&self) -> SignedDuration {
        WAITS.get(usize::from(self.streak)).copied().unwrap_or_default()
    }

    /// When it was last answered. A card that a review has just added counts as a miss.
    fn answered_ms(&self) -> i128 {
        i128::from(self.due.as_millisecond()) - self.wait().as_millis()
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck(pub Vec<Card>);

impl Deck {
    pub fn due(&self, now: Timestamp) -> impl Iterator<Item = &Card> {
        self.0.iter().filter(move |card| !card.is_learned() && card.due <= now)
    }

    /// Of those that are due, the least known, and of those the last to become due: so a miss
    /// comes back within the sitting, and the last game's mistakes come before older ones.
    pub fn next(&self, now: Timestamp, is_wanted: impl Fn(&Card) -> bool) -> Option<&Card> {
        let wanted = self.due(now).filter(|card| is_wanted(card));
        wanted.min_by_key(|card| (card.streak, std::cmp::Reverse(card.due)))
    }

    pub fn learned(&self) -> usize {
        self.0.iter().filter(|card| card.is_learned()).count()
    }

    pub(super) fn add(&mut self, puzzle: Puzzle, due: Timestamp) {
        if self.find(&puzzle).is_none() {
            if self.0.len() >= MAX_CARDS {
                self.0.remove(self.0.iter().position(Card::is_learned).unwrap_or(0));
            }
            self.0.push(Card { puzzle, streak: 0, due });
        }
    }

    /// Of two cards for one position a learned one stays, and otherwise the one that was answered
    /// last. No card is dropped, even if the deck is then more than full.
    pub(super) fn join(&mut self, other: &Self) {
        let progress = |card: &Card| {
            let Puzzle { level, reason, .. } = card.puzzle;
            (card.is_learned(), card.answered_ms(), card.streak, level, reason)
        };
        for theirs in &other.0 {
            match self.find(&theirs.puzzle) {
                Some(ours) if progress(ours) < progress(theirs) => *ours = *theirs,
                Some(_) => {}
                None => self.0.push(*theirs),
            }
        }
    }

    /// Whether it has each card of `old`, or has had to drop some for newer ones.
    pub(super) fn supersedes(&self, old: &Self) -> bool {
        let has = |old: &Card| self.0.iter().any(|card| card.puzzle.key() == old.puzzle.key());
        self.0.len() >= MAX_CARDS || old.0.iter().all(has)
    }

    /// A puzzle from outside the deck joins it if it is missed.
    pub(super) fn answer(&mut self, puzzle: Puzzle, is_right: bool, now: Timestamp) {
        if !is_right {
            self.add(puzzle, now);
        }
        if let Some(card) = self.find(&puzzle) {
            card.streak = if is_right { card.streak.saturating_add(1) } else { 0 };
            card.due = now.checked_add(card.wait()).unwrap_or(now);
        }
    }

    fn find(&mut self, puzzle: &Puzzle) -> Option<&mut Card> {
        self.0.iter_mut().find(|card| card.puzzle.key() == puzzle.key())
    }
}
