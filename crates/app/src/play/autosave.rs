//! When a game is written, and what becomes of it if its file has changed meanwhile.

use std::sync::Arc;
use std::time::Duration;

use engine::Game;

use super::LiveGame;
use crate::Trouble;
use crate::library::{GameId, GameWrite, Keep, StoredGame, WriteError};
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
pub enum Interference {
    /// The position is as it was. The game may have become assisted.
    Merged,
    /// It had been played on there and not here, so it now stands as it does there.
    CaughtUp,
    /// It had been played on in both places, so it goes on here under a new id.
    Forked,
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
    /// The last write's trouble, and the uptime before which there is no other try.
    failure: Option<(Trouble, Duration)>,
}

impl Autosave {
    const RETRY: Duration = Duration::from_secs(2);

    pub fn of_file(stored: &StoredGame) -> Self {
        Self { base: Some(Arc::new(stored.clone())), ..Self::default() }
    }

    /// The player has acted on the game, which makes it the one to resume.
    pub fn played(&mut self) {
        (self.is_due, self.was_played) = (true, true);
    }

    /// Asks for a write that leaves the game to resume as it is.
    pub fn touch(&mut self) {
        self.is_due = true;
    }

    /// Lifts the pause after a failed write.
    pub fn hurry(&mut self) {
        self.failure.iter_mut().for_each(|(_, retry_at)| *retry_at = Duration::ZERO);
    }

    pub fn is_settled(&self) -> bool {
        !self.is_due && self.writing.is_none()
    }

    pub fn has_stored(&self, game: &Game) -> bool {
        self.base.as_ref().is_some_and(|base| base.game == *game)
    }

    pub fn failure(&self) -> Option<&Trouble> {
        self.failure.as_ref().map(|(trouble, _)| trouble)
    }

    /// The uptime from which [`Self::job`] has something to write.
    pub fn due(&self) -> Option<Duration> {
        let retry_at = self.failure.as_ref().map_or(Duration::ZERO, |&(_, time)| time);
        (self.is_due && self.writing.is_none()).then_some(retry_at)
    }

    pub fn job(&mut self, stored: &StoredGame, is_current: bool, now: Now) -> Option<AutosaveJob> {
        self.due().filter(|&due| due <= now.uptime)?;
        self.is_due = false;
        let bookmark = std::mem::take(&mut self.was_played) && is_current;
        let game = Arc::new(stored.clone());
        if !stored.is_begun() {
            return bookmark.then_some(AutosaveJob::KeepUnplayed(game));
        }
        self.writing = Some(GameWrite { game, base: self.base.clone(), bookmark });
        self.writing.clone().map(AutosaveJob::Write)
    }

    /// Takes the result of the write under way. `spare_id` is for a copy, if one is needed.
    pub fn finish(
        &mut self,
        result: Result<(), WriteError>,
        live: &mut LiveGame,
        spare_id: impl FnOnce() -> GameId,
        now: Now,
    ) -> Option<Interference> {
        let write = self.writing.take()?;
        self.failure = None;
        let Err(error) = result else {
            self.base = Some(write.game);
            return None;
        };
        self.is_due = true;
        self.was_played |= write.bookmark;
        let interference = match (error, self.base.take()) {
            (WriteError::Failed(trouble), base) => {
                (self.base, self.failure) = (base, Some((trouble, now.uptime + Self::RETRY)));
                return None;
            }
            (WriteError::Changed(theirs), Some(base)) => self.merge(live, &base, *theirs, now),
            (WriteError::Changed(_) | WriteError::Taken, _) => Interference::Forked,
        };
        if interference == Interference::Forked {
            live.become_version(live.copy(spare_id(), None, now), now);
        }
        Some(interference)
    }

    /// Whichever version stays, it has the other's marks, so that no record is set unfairly.
    fn merge(
        &mut self,
        live: &mut LiveGame,
        base: &StoredGame,
        theirs: StoredGame,
        now: Now,
    ) -> Interference {
        let keep = Keep::choose(live.stored(), base, &theirs);
        let (mut version, other, before) = match keep {
            Keep::Theirs => (theirs.clone(), live.meta(), &theirs.meta),
            Keep::Mine | Keep::Both => (live.stored().clone(), &theirs.meta, &base.meta),
        };
        version.meta.take_assistance(other, before);
        if keep != Keep::Both {
            version.meta.take_undos(other, before);
        }
        let has_moved = version.game != *live.game();
        live.become_version(version, now);
        if keep == Keep::Both {
            return Interference::Forked;
        }
        self.base = Some(Arc::new(theirs));
        if has_moved { Interference::CaughtUp } else { Interference::Merged }
    }
}
