//! The messages of the status line.

use super::Context;
use crate::play::{LiveGame, Opening, Step};
use crate::protocol::StatusLine;
use crate::text::Language;

/// The message for a game that is about to be opened.
pub fn for_opening(opening: &Opening, language: Language) -> Option<String> {
    match opening {
        Opening::Resume(stored) | Opening::Load(stored) => {
            Some(language.resumed(stored.game.move_count()))
        }
        Opening::Chosen(game) if game.start().is_none() => Some(language.started(game.seed())),
        _ => None,
    }
}

/// The message after a move, an undo or a redo.
pub fn after_step(old: Option<String>, live: &LiveGame, language: Language) -> Option<String> {
    match live.last_step? {
        step @ (Step::Undo(false) | Step::Redo(false)) => Some(language.step(&step, live.game())),
        // A player who has not yet noticed that the game is over goes on pressing keys.
        step => old.filter(|_| !step.changed() && live.is_over()),
    }
}

/// A failed save takes the place of any other message.
pub fn line(message: Option<String>, cx: Context<'_>) -> Option<StatusLine> {
    let warning = failure(cx).map(|text| StatusLine { text, is_warning: true });
    let message = message.filter(|text| !text.is_empty());
    warning.or(message.map(|text| StatusLine { text, is_warning: false }))
}

/// Says that a game is the daily one, or that it cannot be won.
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
