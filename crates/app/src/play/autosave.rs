//! When a game is written, and what happens to it if its file has changed meanwhile.

use std::sync::Arc;
use std::time::Duration;

use engine::Game;
use store::{GameId, GameWrite, Meta, StoreError, StoredGame, WriteError};

use super::LiveGame;
use crate::time::Now;

/// What autosave asks of the store. These are done in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AutosaveJob {
    Write(GameWrite),
    /// Has the next start resume a game in which no move has been made.
    KeepUnplayed(Arc<StoredGame>),
    /// Lets another program play this game.
    Release(GameId),
}

/// What another program's change to a game's file has done to the game here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExternalChange {
    /// The position is as it was. The game may have become assisted.
    Joined,
    /// Only the other program had made moves, so this one now has that position.
    CaughtUp,
    /// Both programs had made moves, so the game continues here under a new id.
    Forked,
    /// It is no longer stored, and will be again only if it is played on.
    Deleted,
}

/// Changes made while a write is under way go into one later write, so a slow disk builds no
/// queue, and a long game is copied once a write rather than once a move.
#[derive(Debug, Default)]
pub(super) struct Autosave {
    /// What the file held when it was last read or written here.
    base: Option<Arc<StoredGame>>,
    writing: Option<GameWrite>,
    is_due: bool,
    /// Whether the player has done something since the last write, other than wait.
    was_played: bool,
    /// The last write's error.
    failure: Option<StoreError>,
    /// The uptime before which there is no other write.
    not_before: Duration,
}

impl Autosave {
    const RETRY: Duration = Duration::from_secs(2);
    /// Copying a game this long would delay a key, so it is written at most once a second.
    const LONG_GAME: u64 = 100_000;

    pub fn of_file(stored: &StoredGame) -> Self {
        Self { base: Some(Arc::new(stored.clone())), ..Self::default() }
    }

    /// The player has acted on the game, which makes it the one to resume.
    pub fn played(&mut self) {
        (self.is_due, self.was_played) = (true, true);
    }

    /// Asks for a write that does not change which game is resumed.
    pub fn touch(&mut self) {
        self.is_due = true;
    }

    /// Cancels the delay before the next write.
    pub fn retry_now(&mut self) {
        self.not_before = Duration::ZERO;
    }

    pub fn is_settled(&self) -> bool {
        !self.is_due && self.writing.is_none()
    }

    pub fn has_stored(&self, game: &Game) -> bool {
        self.base.as_ref().is_some_and(|base| base.game == *game)
    }

    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    /// The uptime from which [`Self::job`] has something to write.
    pub fn due(&self) -> Option<Duration> {
        (self.is_due && self.writing.is_none()).then_some(self.not_before)
    }

    pub fn job(&mut self, stored: &StoredGame, is_current: bool, now: Now) -> Option<AutosaveJob> {
        self.due().filter(|&due| due <= now.uptime)?;
        let is_long = stored.game.move_count() >= Self::LONG_GAME;
        self.not_before =
            if is_long { now.uptime + Duration::from_secs(1) } else { Duration::ZERO };
        self.is_due = false;
        let bookmark = std::mem::take(&mut self.was_played) && is_current;
        let game = Arc::new(stored.clone());
        if !stored.is_begun() {
            return bookmark.then_some(AutosaveJob::KeepUnplayed(game));
        }
        self.writing = Some(GameWrite { game, base: self.base.clone(), bookmark });
        self.writing.clone().map(AutosaveJob::Write)
    }

    /// Takes the result of the write under way. A fork takes none of the ids that are `open`.
    pub fn finish(
        &mut self,
        result: Result<(), WriteError>,
        live: &mut LiveGame,
        open: &[GameId],
        now: Now,
    ) -> Option<ExternalChange> {
        let write = self.writing.take()?;
        self.failure = None;
        let Err(error) = result else {
            self.base = Some(write.game);
            return None;
        };
        if error == WriteError::Deleted {
            return Some(ExternalChange::Deleted);
        }
        (self.is_due, self.not_before) = (true, Duration::ZERO);
        self.was_played |= write.bookmark;
        let mut ours = live.stored.clone();
        match error {
            WriteError::Failed(error) => {
                (self.failure, self.not_before) = (Some(error), now.uptime + Self::RETRY);
                return None;
            }
            WriteError::Changed(theirs) => {
                if let Some(base) = &self.base {
                    drop_unfair_records(&mut ours.meta, &base.meta, &theirs.meta);
                }
                if let Some(joined) = ours.join(&theirs) {
                    let has_moved = joined.game != ours.game;
                    live.replace_with_version(joined, now);
                    self.base = Some(theirs.into());
                    let change =
                        if has_moved { ExternalChange::CaughtUp } else { ExternalChange::Joined };
                    return Some(change);
                }
                ours.meta.take_help(&theirs.meta);
            }
            WriteError::Taken | WriteError::Deleted => {}
        }
        // If an import has made the same copy already, the next write finds it and joins it.
        ours.fork(|id| !open.contains(&id));
        live.replace_with_version(ours, now);
        self.base = None;
        Some(ExternalChange::Forked)
    }
}

/// The moves made here since `base` came after any help or undo that the file now shows, so they
/// set no record that this would have ruled out.
fn drop_unfair_records(ours: &mut Meta, base: &Meta, theirs: &Meta) {
    if theirs.assisted {
        ours.bests.before_assistance = base.bests.before_assistance;
    }
    if theirs.assisted || theirs.undos_used > 0 {
        ours.bests.before_undo = base.bests.before_undo;
        ours.run.splits.clone_from(&base.run.splits);
    }
}
