//! The game in play: moves, clock, animation, assistance, and when to save.

mod animation;
mod autosave;
mod live;
mod opening;
mod piece;
mod remark;
mod step;
#[cfg(test)]
mod tests;

use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use store::{GameId, SaveName, StoreError, StoredGame, Summary, WriteError, WriterId};

pub use animation::{BoardView, LastMove, Sprite};
pub use autosave::{AutosaveJob, ExternalChange};
pub use live::{LiveGame, Milestone, Win};
pub use opening::{Opening, SetUpMode};
pub use piece::{BRICKS, Piece};
pub use remark::Remark;
pub use step::{Press, Step};

use crate::library::{GameResult, Library};
use crate::time::Now;
use autosave::Autosave;

#[derive(Debug)]
pub struct Play {
    current: OpenGame,
    /// Games that the player has left, each until its last state has been written.
    left: Vec<OpenGame>,
    /// The last game that was left after it had had a move.
    previous: Option<GameId>,
    rng: ChaCha8Rng,
    changes: Vec<Summary>,
    finish: Option<GameResult>,
    /// The last game that got an automatic screenshot, and its score.
    last_screenshot: Option<(GameId, u64)>,
}

#[derive(Debug)]
struct OpenGame {
    live: LiveGame,
    autosave: Autosave,
}

impl OpenGame {
    fn new(opening: Opening, rng: &mut ChaCha8Rng, now: Now) -> Self {
        let mut autosave = match &opening {
            Opening::Resume(stored) => Autosave::of_file(stored),
            _ => Autosave::default(),
        };
        if !matches!(opening, Opening::Offered(_)) {
            autosave.played();
        }
        let id = GameId::from_bits(rng.next_u64());
        let stored = opening.into_stored(id, rng, now.wall);
        Self { live: LiveGame::new(stored, id.bits() as WriterId), autosave }
    }

    fn id(&self) -> GameId {
        self.live.meta().id
    }

    fn unsaved(&self) -> Option<(&StoredGame, &StoreError)> {
        Some((&self.live.stored, self.autosave.failure()?))
    }
}

impl Play {
    /// `entropy` seeds the seeds and ids of new games.
    pub fn new(opening: Opening, entropy: u64, now: Now) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(entropy);
        let current = OpenGame::new(opening, &mut rng, now);
        let (left, previous, changes, finish, last_screenshot) = Default::default();
        let mut play = Self { current, left, previous, rng, changes, finish, last_screenshot };
        play.note_change();
        play
    }

    pub fn live(&self) -> &LiveGame {
        &self.current.live
    }

    pub fn previous(&self) -> Option<GameId> {
        self.previous
    }

    /// A game that is open here, and so may be ahead of its file.
    pub fn find(&self, id: GameId) -> Option<&StoredGame> {
        self.games().find(|game| game.id() == id).map(|game| &game.live.stored)
    }

    /// Leaves the current game for another.
    pub fn open(&mut self, opening: Opening, now: Now) {
        self.pause(now);
        let resumed =
            if let Opening::Resume(stored) = &opening { Some(stored.meta.id) } else { None };
        if resumed != Some(self.current.id()) {
            let next = match self.left.iter().position(|game| Some(game.id()) == resumed) {
                Some(index) => self.left.remove(index),
                None => OpenGame::new(opening, &mut self.rng, now),
            };
            self.previous =
                self.live().stored.is_begun().then(|| self.current.id()).or(self.previous);
            self.left.push(std::mem::replace(&mut self.current, next));
        }
        self.played();
    }

    pub fn press(&mut self, press: impl Into<Press>, slide_time: Duration, now: Now) -> Step {
        let step = self.current.live.press(press.into(), slide_time, now);
        if step.changed() {
            self.played();
            if self.live().game().is_over() {
                self.finish = Some(GameResult::from(&self.live().stored));
            }
        }
        step
    }

    /// Runs the clock of a game with a time limit for as long as its board is shown. Returns whether
    /// the time has just run out.
    pub fn keep_time(&mut self, is_shown: bool, now: Now) -> bool {
        let OpenGame { live, autosave } = &mut self.current;
        if !live.is_racing() {
            return false;
        } else if is_shown && live.seconds_left(now) > Some(0) {
            live.resume(now);
        } else if live.pause(now) {
            autosave.touch();
        }
        let is_up = live.is_over();
        if is_up {
            live.milestone = Some(Milestone::Over { is_record: false });
            self.finish = Some(GameResult::from(&live.stored));
            self.played();
        }
        is_up
    }

    /// From here on the game sets no record. With `keeps_hints`, every position gets a hint.
    pub fn accept_help(&mut self, keeps_hints: bool, now: Now) {
        let was_unaided = self.live().meta().is_unaided();
        if was_unaided {
            self.current.live.mark_assisted(now);
        }
        if keeps_hints {
            self.current.live.keep_hints(true, now);
        }
        if was_unaided || keeps_hints {
            self.played();
        }
        self.dismiss_milestone();
    }

    pub fn stop_hints(&mut self, now: Now) {
        self.current.live.keep_hints(false, now);
        self.played();
    }

    pub fn dismiss_milestone(&mut self) {
        self.current.live.milestone = None;
    }

    /// Marks the game-over banner as a record, if it is one and is still shown. Returns whether to
    /// take a screenshot, which `is_wanted` decides given whether it is a record. Undo and redo
    /// take no second screenshot: only a higher score in the same game does.
    pub fn judge(
        &mut self,
        finish: &GameResult,
        library: &Library,
        is_wanted: impl FnOnce(bool) -> bool,
    ) -> bool {
        let (live, is_record) = (&mut self.current.live, library.is_record(finish));
        if is_record && live.milestone.is_some() && GameResult::from(&live.stored) == *finish {
            live.milestone = Some(Milestone::Over { is_record });
        }
        let is_new =
            self.last_screenshot.is_none_or(|(id, score)| id != finish.id || score < finish.score);
        let takes_picture = is_new && is_wanted(is_record);
        if takes_picture {
            self.last_screenshot = Some((finish.id, finish.score));
        }
        takes_picture
    }

    /// A frozen copy of the current game.
    pub fn named_copy(&mut self, name: SaveName, now: Now) -> StoredGame {
        self.current.live.copy(GameId::from_bits(self.rng.next_u64()), Some(name), now)
    }

    /// Stops the clock, and has everything written at once.
    pub fn pause(&mut self, now: Now) {
        if self.current.live.pause(now) {
            self.current.autosave.touch();
        }
        self.left.iter_mut().chain([&mut self.current]).for_each(|game| game.autosave.retry_now());
    }

    /// Has the current game compared with its file, which another program may have changed.
    pub fn check_file(&mut self) {
        self.current.autosave.touch();
    }

    /// The writes that are due. The result of each goes to [`Self::written`].
    pub fn take_jobs(&mut self, now: Now) -> Vec<AutosaveJob> {
        let mut jobs = Vec::new();
        self.left.retain_mut(|game| {
            jobs.extend(game.autosave.job(&game.live.stored, false, now));
            jobs.extend(game.autosave.is_settled().then(|| AutosaveJob::Release(game.id())));
            !game.autosave.is_settled()
        });
        jobs.extend(self.current.autosave.job(&self.current.live.stored, true, now));
        jobs
    }

    pub fn written(
        &mut self,
        id: GameId,
        result: Result<(), WriteError>,
        now: Now,
    ) -> Option<ExternalChange> {
        let open: Vec<_> = self.games().map(OpenGame::id).collect();
        let game = self.left.iter_mut().chain([&mut self.current]).find(|game| game.id() == id)?;
        let change = game.autosave.finish(result, &mut game.live, &open, now)?;
        self.changes
            .extend((change != ExternalChange::Deleted).then(|| game.live.stored.summary()));
        Some(change)
    }

    /// The games that have changed since the last call, for the library.
    pub fn take_changes(&mut self) -> Vec<Summary> {
        std::mem::take(&mut self.changes)
    }

    /// The result of a game that has ended since the last call.
    pub fn take_result(&mut self) -> Option<GameResult> {
        self.finish.take()
    }

    /// The uptime from which [`Self::take_jobs`] has something to write.
    pub fn next_write(&self) -> Option<Duration> {
        self.games().filter_map(|game| game.autosave.due()).min()
    }

    /// The open games that have a file, or are about to get one.
    pub fn begun(&self) -> impl Iterator<Item = &StoredGame> {
        self.games().map(|game| &game.live.stored).filter(|stored| stored.is_begun())
    }

    /// The games whose last write failed, each with its error.
    pub fn unsaved(&self) -> impl Iterator<Item = (&StoredGame, &StoreError)> {
        self.games().filter_map(OpenGame::unsaved)
    }

    /// The unsaved games in which a move would be lost.
    pub fn at_risk(&self) -> impl Iterator<Item = (&StoredGame, &StoreError)> {
        let ahead = self.games().filter(|game| !game.autosave.has_stored(game.live.game()));
        ahead.filter_map(OpenGame::unsaved)
    }

    fn games(&self) -> impl Iterator<Item = &OpenGame> {
        self.left.iter().chain([&self.current])
    }

    fn played(&mut self) {
        self.current.autosave.played();
        self.note_change();
    }

    fn note_change(&mut self) {
        let stored = &self.current.live.stored;
        if stored.is_begun() {
            self.changes.pop_if(|last| last.meta.id == stored.meta.id);
            self.changes.push(stored.summary());
        }
    }
}
