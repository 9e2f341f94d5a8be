//! The status line, which has a passing word for whatever went well.

use super::Context;
use crate::play::{LiveGame, Opening, Step};
use crate::protocol::{Platform, StatusLine};
use crate::text::Language;

#[derive(Debug, Default)]
pub(crate) struct Status(Option<String>);

impl Status {
    /// It stays until the next key of play, or the next screen.
    pub fn set(&mut self, words: String) {
        self.0 = Some(words);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn set_screenshot(&mut self, file: String, cx: Context<'_>) {
        self.set(cx.text.screenshot_in(place(file, cx)));
    }

    pub fn set_export(&mut self, file: String, games: usize, cx: Context<'_>) {
        self.set(cx.text.exported(games, place(file, cx)));
    }

    /// While autoplay runs, the line gives its speed anyway.
    pub fn set_pace(&mut self, cx: Context<'_>) {
        let speed = cx.text.moves_a_second(cx.coach.pace().moves_a_second());
        self.0 = (!cx.coach.is_playing()).then(|| cx.text.autoplay_speed(speed));
    }

    pub(super) fn opened(&mut self, opening: &Opening, text: Language) {
        self.0 = match opening {
            Opening::Resume(stored) | Opening::Load(stored) => {
                Some(text.resumed(stored.game.move_count()))
            }
            Opening::Chosen(game) if game.start().is_none() => Some(text.started(game.seed())),
            _ => None,
        };
    }

    /// For a game that has just been opened, in the place of its seed.
    pub fn greet(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live().filter(|live| live.game().move_count() == 0) else { return };
        let warning =
            || cx.text.out_of_reach(live.game().rules()).filter(|_| live.game().start().is_none());
        let daily = cx.daily(live.meta().id).map(|daily| cx.text.daily_greeting(daily));
        self.0 = daily.or_else(warning).or(self.0.take());
    }

    pub(super) fn stepped(&mut self, live: &LiveGame, text: Language) {
        match live.last_step() {
            Some(step @ (Step::Undo { done: false } | Step::Redo { done: false })) => {
                self.set(text.step(step, live.game()));
            }
            // The keys of a player who has not yet seen the end leave its news standing.
            Some(step) if !step.changed() && live.game().is_over() => {}
            _ => self.clear(),
        }
    }

    pub(super) fn words(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// `standing` is what the screen has to say when there is nothing else.
    pub(super) fn line(&self, standing: Option<String>, cx: Context<'_>) -> Option<StatusLine> {
        match cx.play.and_then(|play| play.unsaved().last()) {
            Some((_, trouble)) => {
                Some(StatusLine { text: cx.text.not_saved(trouble), is_warning: true })
            }
            None => self.0.clone().or(standing).map(|text| StatusLine { text, is_warning: false }),
        }
    }
}

fn place(file: String, cx: Context<'_>) -> String {
    if cx.platform == Platform::Web { cx.text.downloads(file) } else { file }
}
