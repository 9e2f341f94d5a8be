//! The coach's files: a review for each game, which can be made again, and the journal, which cannot.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sealed;
use crate::journal::Journal;
use crate::{Backend, GameId, Store, StoreError, format};

pub const JOURNAL: &str = "journal.2048";

pub fn review_name(id: GameId) -> String {
    format!("reviews/{id}.2048")
}

impl<B: Backend> Store<B> {
    /// `None` also for one that is damaged, or from another release.
    pub fn cached_review<T: DeserializeOwned>(&self, id: GameId) -> Option<T> {
        sealed::read(&self.backend, &review_name(id), format::decode_review).ok()
    }

    /// Where room is short, the oldest reviews give way, so that they never crowd out a game.
    pub fn cache_review(&self, id: GameId, review: &impl Serialize) {
        let bytes = format::encode_review(review);
        if let Some(room) = self.backend.room_for_reviews() {
            let Some(mut left) = room.checked_sub(bytes.len() as u64) else { return };
            let notes = self.journal().0.notes.into_iter().rev();
            for name in notes.filter(|note| note.id != id).map(|note| review_name(note.id)) {
                let Some(stamp) = self.backend.stamp(&name) else { continue };
                left = left.checked_sub(stamp.len).unwrap_or_else(|| {
                    let _ = self.backend.remove(&name);
                    0
                });
            }
        }
        // It costs only the wait for the same review again.
        let _ = self.backend.write(&review_name(id), &bytes);
    }

    /// An empty one if its file cannot be read.
    pub fn journal(&self) -> (Journal, Option<StoreError>) {
        match sealed::open(&self.backend, JOURNAL, format::decode_journal) {
            Ok(journal) => (journal, None),
            Err(error) => (Journal::default(), error.unless_missing()),
        }
    }

    /// Changes the journal as its file now stands, so that no other program's entry is lost.
    /// Returns the changed journal even if it could not be stored.
    pub fn change_journal(
        &self,
        change: impl FnOnce(&mut Journal),
    ) -> (Journal, Option<StoreError>) {
        let lock = self.lock_briefly(JOURNAL);
        let (before, error) = self.journal();
        let mut journal = before.clone();
        change(&mut journal);
        // A file that could not be read is not written over.
        if journal == before || !matches!(error, None | Some(StoreError::Quarantined { .. })) {
            return (journal, error);
        }
        let written =
            lock.and_then(|_held| self.backend.write(JOURNAL, &format::encode_journal(&journal)));
        (journal, written.err().or(error))
    }
}
