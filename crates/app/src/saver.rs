//! Decides when games are written, and holds on to each until its write has succeeded.

use std::sync::Arc;
use std::time::Duration;

use crate::Trouble;
use crate::effect::GameJob;
use crate::stored::{GameId, StoredGame};
use crate::time::Now;

/// Changes made while a write is under way go into one later write, so a slow disk builds no
/// queue, and a long game is copied once a write rather than once a move.
#[derive(Debug, Default)]
pub(crate) struct Saver {
    current_changed: bool,
    /// Games that the player has left, whose last state is still to be written.
    left: Vec<Arc<StoredGame>>,
    writing: Vec<Arc<StoredGame>>,
    /// The uptime before which nothing is written.
    not_before: Duration,
    failure: Option<Trouble>,
}

impl Saver {
    const RETRY: Duration = Duration::from_secs(2);

    pub fn changed(&mut self) {
        self.current_changed = true;
    }

    /// Lifts the pause after a failed write.
    pub fn hurry(&mut self) {
        self.not_before = Duration::ZERO;
    }

    /// The player has left `game` for another.
    pub fn leave(&mut self, game: &StoredGame) -> Option<GameJob> {
        if std::mem::take(&mut self.current_changed) {
            self.left.push(Arc::new(game.clone()));
        }
        self.find(game.meta.id).is_none().then_some(GameJob::Release(game.meta.id))
    }

    /// The state of a game whose file is behind.
    pub fn find(&self, id: GameId) -> Option<&StoredGame> {
        self.left.iter().chain(&self.writing).map(Arc::as_ref).find(|game| game.meta.id == id)
    }

    /// The player is back in the game `id`, so the state in which it was left is outdated.
    pub fn enter(&mut self, id: GameId) {
        self.left.retain(|game| game.meta.id != id);
    }

    /// The uptime from which [`Self::jobs`] has something to write.
    pub fn due(&self) -> Option<Duration> {
        let waiting = self.current_changed || !self.left.is_empty();
        (waiting && self.writing.is_empty()).then_some(self.not_before)
    }

    pub fn jobs(&mut self, current: &StoredGame, now: Now) -> Vec<GameJob> {
        if self.due().is_none_or(|due| now.uptime < due) {
            return Vec::new();
        }
        self.writing = std::mem::take(&mut self.left);
        if std::mem::take(&mut self.current_changed) {
            self.writing.push(Arc::new(current.clone()));
        }
        let job = |game: &Arc<StoredGame>| GameJob::Store {
            game: Arc::clone(game),
            current: game.meta.id == current.meta.id,
        };
        self.writing.iter().map(job).collect()
    }

    pub fn done(
        &mut self,
        id: GameId,
        result: Result<(), Trouble>,
        current: GameId,
        now: Now,
    ) -> Option<GameJob> {
        let game = self.writing.remove(self.writing.iter().position(|game| game.meta.id == id)?);
        let Err(trouble) = result else {
            // A failure earlier in this same round of writes still stands.
            self.failure.take_if(|_| now.uptime >= self.not_before);
            return (id != current && self.find(id).is_none()).then_some(GameJob::Release(id));
        };
        (self.failure, self.not_before) = (Some(trouble), now.uptime + Self::RETRY);
        if id == current {
            self.current_changed = true;
        } else if self.find(id).is_none() {
            self.left.push(game);
        }
        None
    }

    /// The write of `id` was refused, since another program has that game. What was to be written
    /// goes to `copy` instead, unless it is the current game, which the caller must rename.
    pub fn divert(&mut self, id: GameId, copy: GameId, current: GameId, now: Now) {
        let latest = self.find(id).cloned();
        self.writing.retain(|game| game.meta.id != id);
        self.left.retain(|game| game.meta.id != id);
        if id == current {
            self.current_changed = true;
        } else {
            self.left.extend(latest.map(|game| Arc::new(game.into_copy(copy, None, now.wall))));
        }
    }

    pub fn failure(&self) -> Option<&Trouble> {
        self.failure.as_ref()
    }

    /// The games that are still to be written, apart from those being written now.
    pub fn unsaved<'a>(&'a self, current: &'a StoredGame) -> impl Iterator<Item = &'a StoredGame> {
        self.left.iter().map(Arc::as_ref).chain(self.current_changed.then_some(current))
    }
}
