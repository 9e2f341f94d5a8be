//! The status line, which has a passing word for whatever went well.

use super::{Context, tutorial};
use crate::play::{LiveGame, Opening, Step};
use crate::protocol::StatusLine;
use crate::text::Language;

#[derive(Debug, Default)]
pub(super) struct Status(Option<String>);

impl Status {
    /// It stays until the next key of play, or the next screen.
    pub fn set(&mut self, words: String) {
        self.0 = Some(words);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn take(&mut self) -> Option<String> {
        self.0.take()
    }

    pub fn opening(&mut self, opening: &Opening, language: Language) {
        self.0 = match opening {
            Opening::Resume(stored) | Opening::Load(stored) => {
                Some(language.resumed(stored.game.move_count()))
            }
            Opening::Chosen(game) if game.start().is_none() => Some(language.started(game.seed())),
            _ => None,
        };
    }

    /// For a game that has just been opened, in the place of its seed.
    pub fn greet(&mut self, cx: Context<'_>) {
        let live = cx.live().filter(|live| live.game().move_count() == 0);
        // A newcomer who came by a link is told how to play, and not the seed.
        self.0.take_if(|_| live.is_some_and(|live| tutorial::line(live, cx).is_some()));
        self.0 = live.and_then(|live| greeting(live, cx)).or(self.0.take());
    }

    pub fn on_step(&mut self, live: &LiveGame, language: Language) {
        match live.last_step() {
            Some(step @ (Step::Undo { done: false } | Step::Redo { done: false })) => {
                self.set(language.step(step, live.game()));
            }
            // The keys of a player who has not yet seen the end leave its news standing.
            Some(step) if !step.changed() && live.game().is_over() => {}
            _ => self.clear(),
        }
    }

    pub fn words(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// `usual` is what the screen has to say when there is nothing else.
    pub fn line(&self, usual: Option<String>, cx: Context<'_>) -> Option<StatusLine> {
        let warning = failure(cx).map(|text| StatusLine { text, is_warning: true });
        let words = self.0.clone().or(usual).filter(|words| !words.is_empty());
        warning.or(words.map(|text| StatusLine { text, is_warning: false }))
    }
}

/// That a game is the daily one, or that it cannot be won.
pub fn greeting(live: &LiveGame, cx: Context<'_>) -> Option<String> {
    let daily = cx.daily(live.meta().id).map(|daily| cx.language.daily_greeting(daily));
    daily.or_else(|| {
        cx.language.out_of_reach(live.game().rules()).filter(|_| live.game().start().is_none())
    })
}

/// Why a game could not be saved, if one could not.
pub fn failure(cx: Context<'_>) -> Option<String> {
    cx.play?.unsaved().last().map(|(_, error)| cx.language.not_saved(error))
}
