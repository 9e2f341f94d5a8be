//! The view of everything, and when it next changes by itself.

use std::time::Duration;

use engine::{Status, Tile};

use super::App;
use crate::Platform;
use crate::screens::{Context, DialogView, Page, PageView, WatchPage};
use crate::settings::Speed;
use crate::theme::Theme;
use crate::time::{Now, clock_text};
use crate::view::{PlayView, StatusLine, View};

const FRAME: Duration = Duration::from_millis(16);
const GAIN_FLOAT: Duration = Duration::from_millis(600);

impl App {
    pub fn view(&self, now: Now) -> View<'_> {
        View {
            language: self.language(),
            theme: self.theme(),
            keys: &self.settings.keys,
            play: self.play_view(now),
            page: self.page_view(now),
            dialog: self.dialog_view(now),
        }
    }

    /// What the last key or the solver did, in words for a screen reader.
    pub fn announcement(&self) -> Option<String> {
        let step = || Some(self.language().step(self.play.last_step.as_ref()?, self.play.game()));
        let hint = self.hint_view().map(|hint| self.language().hint_in_words(&hint));
        self.flash.clone().or(hint).or_else(|| self.coach_status()).or_else(step)
    }

    /// Whether something on the screen is in motion, and wants every frame.
    pub fn is_animating(&self, now: Now) -> bool {
        match self.watched() {
            Some(watch) => watch.is_animating(now),
            None => self.play.is_animating(now) || self.gain_progress(now).is_some(),
        }
    }

    /// The uptime at which the view next changes with no input.
    pub(super) fn next_frame(&self, now: Now) -> Option<Duration> {
        let next = match self.screens.last().and_then(|top| top.page()) {
            Some(Page::Watch(watch)) => watch.next_move.map(|due| due.max(now.uptime + FRAME)),
            Some(_) => None,
            None => {
                let autoplay = self.coach.next_move().map(|due| due.max(now.uptime + FRAME));
                self.play.next_tick(now).into_iter().chain(autoplay).min()
            }
        };
        let frame = self.is_animating(now).then(|| now.uptime + FRAME);
        frame.or(next).filter(|_| self.platform != Platform::Plain)
    }

    pub(super) fn theme(&self) -> &'static Theme {
        Theme::chosen(self.settings.theme, self.system_is_dark)
    }

    pub(super) fn watched(&self) -> Option<&WatchPage> {
        match self.screens.iter().rev().find_map(|screen| screen.page())? {
            Page::Watch(watch) => Some(watch),
            _ => None,
        }
    }

    pub(super) fn context(&self, now: Now) -> Context<'_> {
        Context {
            text: self.language(),
            platform: self.platform,
            settings: &self.settings,
            play: &self.play,
            record: self.record(),
            catalog: &self.catalog,
            zone: &self.zone,
            now,
        }
    }

    pub(super) fn dialog_view(&self, now: Now) -> Option<DialogView> {
        let top = self.screens.last()?;
        Some(top.dialog()?.view(top.focus, self.context(now)))
    }

    pub(super) fn page_view(&self, now: Now) -> Option<PageView<'_>> {
        let mut screens = self.screens.iter().rev();
        screens.find_map(|screen| Some(screen.page()?.view(screen.focus, self.context(now))))
    }

    pub(super) fn play_view(&self, now: Now) -> PlayView {
        let (game, record) = (self.play.game(), self.record());
        PlayView {
            board: self.play.board_view(now),
            score: game.score(),
            gain: self.play.gain.map(|gain| gain.points),
            gain_progress: self.gain_progress(now),
            best: record.score,
            best_without_undo: record.without_undo,
            moves: game.move_count(),
            time: clock_text(self.play.played(now)),
            undos_left: game.undos_left(),
            can_redo: game.redo_moves().len() > 0,
            rules: self.language().rules(game.rules()),
            assisted: self.play.meta().assisted,
            hint: self.hint_view(),
            autoplay: self.coach.is_playing(),
            status: self.status_line(),
        }
    }

    fn gain_progress(&self, now: Now) -> Option<f32> {
        let floats = self.platform.is_graphical() && self.settings.animation != Speed::Off;
        let since = now.uptime.saturating_sub(self.play.gain.filter(|_| floats)?.at);
        (since < GAIN_FLOAT).then(|| since.div_duration_f32(GAIN_FLOAT))
    }

    fn status_line(&self) -> StatusLine {
        let (text, game) = (self.language(), self.play.game());
        if let Some(trouble) = self.saver.failure() {
            return StatusLine { text: text.not_saved(trouble), warning: true };
        }
        let words = self.flash.clone().or_else(|| self.coach_status());
        let text = words.unwrap_or_else(|| match game.status() {
            _ if game.is_over() => text.no_move_left().into(),
            Status::Won if game.max_tile() == Tile::MAX => text.largest_tile().into(),
            Status::Won => text.next_goal(game.max_tile().value() * 2),
            _ => text.first_goal(game.rules().target()),
        });
        StatusLine { text, warning: false }
    }
}
