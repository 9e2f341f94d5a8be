//! The coach's files: a review for each game, which can be made again, and the journal, which cannot.

use super::{Backend, Store, format, sealed};
use crate::Trouble;
use crate::coach::{Findings, Journal, JournalEntry, KeptReview, ReviewKey};
use crate::library::GameId;

pub const JOURNAL: &str = "journal.2048";

pub fn review_name(id: GameId) -> String {
    format!("reviews/{id}.2048")
}

impl<B: Backend> Store<B> {
    /// `None` also for one that is damaged, or of other moves.
    pub fn kept_review(&self, key: ReviewKey) -> Option<Findings> {
        let kept = sealed::read(&self.backend, &review_name(key.id), format::decode_review).ok()?;
        (kept.key == key).then_some(kept.findings)
    }

    /// Where room is short, the oldest reviews give way, so that they never crowd out a game.
    pub fn keep_review(&self, review: &KeptReview) {
        let bytes = format::encode_review(review);
        if let Some(room) = self.backend.room_for_reviews() {
            let Some(mut left) = room.checked_sub(bytes.len() as u64) else { return };
            let notes = self.journal(None).0.notes.into_iter().rev();
            for name in notes.filter(|note| note.id != review.key.id).map(|it| review_name(it.id)) {
                let Some(stamp) = self.backend.stamp(&name) else { continue };
                left = left.checked_sub(stamp.len).unwrap_or_else(|| {
                    let _ = self.backend.remove(&name);
                    0
                });
            }
        }
        // It costs only the wait for the same review again.
        let _ = self.backend.write(&review_name(review.key.id), &bytes);
    }

    /// The journal as its file now stands, with any entry added to both.
    pub fn journal(&self, entry: Option<JournalEntry>) -> (Journal, Option<Trouble>) {
        let lock = entry.as_ref().map(|_| self.lock_briefly(JOURNAL));
        let read = sealed::read(&self.backend, JOURNAL, format::decode_journal);
        let trouble = read.as_ref().err().cloned().and_then(Trouble::unless_missing);
        let trouble = trouble.map(|trouble| sealed::set_aside(&self.backend, JOURNAL, trouble));
        let mut journal = read.unwrap_or_default();
        let Some((entry, lock)) = entry.zip(lock) else { return (journal, trouble) };
        journal.apply(entry);
        if trouble.as_ref().is_some_and(|it| !matches!(it, Trouble::SetAside { .. })) {
            return (journal, trouble);
        }
        let written =
            lock.and_then(|_held| self.backend.write(JOURNAL, &format::encode_journal(&journal)));
        (journal, written.err().or(trouble))
    }
}
