//! The course of a game: starting it, playing it, ending it and leaving it for another.

use engine::{Game, Key, Rules};
use rand_chacha::rand_core::Rng;

use super::App;
use crate::effect::{Effect, GameJob, LibraryJob, Purpose};
use crate::play::Play;
use crate::records::{Entry, Record, Stamp};
use crate::screens::{Dialog, Ending, Page, WatchPage};
use crate::screenshot::Picture;
use crate::settings::{AutoScreenshot, Speed};
use crate::stored::{GameId, StoredGame};
use crate::time::{Now, daily_seed};
use crate::{Platform, Step};

impl App {
    pub(super) fn press(&mut self, key: Key, now: Now) {
        if self.advance(key, self.settings.animation, now).changed() {
            self.stop_coaching();
        }
    }

    /// Takes a step for the player or the solver.
    pub(super) fn advance(&mut self, key: Key, speed: Speed, now: Now) -> Step {
        let had_won = self.play.has_won();
        let step = self.play.press(key, speed, now);
        let text = self.language();
        self.flash = None;
        self.close_dialogs(|dialog| matches!(dialog, Dialog::Welcome));
        if self.platform == Platform::Plain
            || matches!(step, Step::Undo { done: false } | Step::Redo { done: false })
        {
            self.say(text.step(&step, self.play.game()));
        }
        if !step.changed() {
            return step;
        }
        self.saver.changed();
        let game = self.play.game();
        let (over, below_target) = (game.is_over(), game.max_tile() < game.rules().target());
        self.close_dialogs(|dialog| match dialog {
            Dialog::Won => over || below_target,
            _ => matches!(dialog, Dialog::Over(_)),
        });
        let won_now = self.play.has_won() && !had_won;
        if won_now && self.platform == Platform::Plain {
            self.say(format!(
                "{} {}",
                text.you_win(),
                text.you_made(self.play.game().rules().target())
            ));
        } else if won_now && !over && !self.coach.is_playing() {
            self.screens.insert(0, Dialog::Won.into());
        }
        if over {
            self.end_game(now);
        }
        step
    }

    fn end_game(&mut self, now: Now) {
        let score = self.play.game().score();
        let record = !self.play.meta().assisted
            && score > self.to_beat.score
            && score == self.record().score;
        self.show_ending(record, now);
        let wanted = match self.settings.screenshots {
            AutoScreenshot::Records => record,
            AutoScreenshot::Always => true,
            AutoScreenshot::Never => false,
        };
        if wanted && self.play.pictured < Some(score) {
            self.play.pictured = Some(score);
            self.screenshot(true);
        }
    }

    fn show_ending(&mut self, record: bool, now: Now) {
        let dialog = Dialog::Over(Ending { record, screenshot: None });
        match self.platform {
            Platform::Plain => self.say_dialog(&dialog, now),
            // Under any message that is still to be read.
            _ => self.screens.insert(0, dialog.into()),
        }
    }

    pub(super) fn screenshot(&mut self, automatic: bool) {
        let (game, record, assisted) = match self.watched() {
            Some(WatchPage { game, .. }) => {
                (game, self.catalog.record(game.rules().into(), None), false)
            }
            None => (self.play.game(), self.record(), self.play.meta().assisted),
        };
        let picture = Picture {
            board: *game.board(),
            score: game.score(),
            best: record.score,
            assisted,
            theme: self.theme(),
            language: self.language(),
        };
        self.library(LibraryJob::Screenshot { picture, automatic });
    }

    /// The record under this game's rules, this game included.
    pub(super) fn record(&self) -> Record {
        self.to_beat.with(&self.play.meta().bests)
    }

    pub(super) fn new_game(&mut self, rules: Rules, seed: Option<u64>, now: Now) {
        let game = Game::with_rules(rules, seed.unwrap_or_else(|| self.entropy.next_u64()));
        let stored = StoredGame::new(self.fresh_id(), game, now.wall);
        self.switch_to(stored, false, now);
    }

    pub(super) fn daily(&mut self, now: Now) {
        let seed = daily_seed(now.wall, &self.zone);
        match self.catalog.daily(seed) {
            Some(begun) => self.open_stored(begun.meta.id, Purpose::Resume, now),
            None => self.new_game(Rules::default(), Some(seed), now),
        }
    }

    /// Starts an assisted copy of `game`, which was cut from the stored game `source` if any.
    pub(super) fn play_on(&mut self, game: Game, source: Option<GameId>, now: Now) {
        let mut stored = StoredGame::assisted(self.fresh_id(), game, now.wall);
        let family =
            source.and_then(|id| self.catalog.get(id)).map(|from| from.summary.meta.family());
        stored.meta.copy_of = family.or(source);
        self.switch_to(stored, false, now);
    }

    /// Opens a game from memory if its file is behind, and otherwise asks for the file.
    pub(super) fn open_stored(&mut self, id: GameId, purpose: Purpose, now: Now) {
        let current = Some(self.play.stored()).filter(|stored| stored.meta.id == id);
        match current.or_else(|| self.saver.find(id)) {
            Some(stored) => self.opened(stored.clone(), purpose, now),
            None => self.effects.push(Effect::Game(GameJob::Open(id, purpose))),
        }
    }

    pub(super) fn opened(&mut self, stored: StoredGame, purpose: Purpose, now: Now) {
        match purpose {
            Purpose::Resume if stored.meta.id == self.play.meta().id => self.screens.clear(),
            Purpose::Resume => self.switch_to(stored, true, now),
            Purpose::Copy => {
                let copy = stored.into_copy(self.fresh_id(), None, now.wall);
                self.switch_to(copy, true, now);
            }
            Purpose::Review => self.review(&stored.game, Some(stored.meta.id)),
            Purpose::Watch => {
                let watch = WatchPage::new(&stored.game, Some(stored.meta.id), now);
                self.open(Page::Watch(Box::new(watch)));
            }
        }
    }

    fn switch_to(&mut self, stored: StoredGame, resumed: bool, now: Now) {
        self.suspend(now);
        self.stop_coaching();
        self.note_current();
        self.effects.extend(self.saver.leave(self.play.stored()).map(Effect::Game));
        self.play = Play::new(stored);
        self.only_watching = false;
        self.screens.clear();
        self.enter_game(resumed, now);
    }

    /// Sets everything up for the game that `play` now holds.
    pub(super) fn enter_game(&mut self, resumed: bool, now: Now) {
        self.saver.enter(self.play.meta().id);
        if self.play.is_begun() {
            self.saver.changed();
        }
        self.find_record();
        let (text, game) = (self.language(), self.play.game());
        let word =
            if resumed { text.resumed(game.move_count()) } else { text.started(game.seed()) };
        self.flash = None;
        if resumed || self.platform == Platform::Plain {
            self.say(word);
        }
        if self.platform == Platform::Plain {
            self.say_position();
        }
        if self.play.game().is_over() {
            self.show_ending(false, now);
        }
    }

    pub(super) fn find_record(&mut self) {
        self.to_beat =
            self.catalog.record(self.play.game().rules().into(), Some(self.play.meta().id));
    }

    /// Brings the catalog up to date with the game being played, whose file may be behind.
    pub(super) fn note_current(&mut self) {
        if self.play.is_begun() {
            let summary = self.play.stored().summary();
            self.catalog.put(Entry { summary, stamp: Some(Stamp::UNSURE) });
        }
    }
}
