//! The buttons beside the board in play.

use store::{GameId, Provenance};

use super::Context;
use super::action::{Action, Control, GameUse};
use super::command::Command::{self, *};
use crate::play::{LiveGame, Milestone, Opening};
use crate::prefs::{Key, Setting, Sounds};
use crate::protocol::{Emphasis, Icon};

pub fn tools(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    let tool = |command: Command, icon| cx.control(command).with_icon(icon);
    match (cx.coach.is_playing(), live.milestone, cx.capabilities.graphics) {
        (true, _, true) => {
            let stop = Control::new(cx.language.stop(), Action::StopAutoplay);
            let stop = stop.with_emphasis(Emphasis::Strong);
            vec![tool(Slower, Icon::Minus), tool(Faster, Icon::Plus), stop, tool(Menu, Icon::Menu)]
        }
        (true, _, false) => vec![cx.control(Slower), cx.control(Faster)],
        (_, Some(Milestone::Won), _) => vec![dismiss(cx.language.keep_going()), new_game(live, cx)],
        (_, Some(Milestone::Over { .. }), _) => game_over_tools(live, cx),
        (_, None, true) => window_tools(live, cx),
        // The last two lead to all the other commands.
        (_, None, false) => [Undo, Hint, NewGame, Quit, Menu, Help].map(|it| cx.control(it)).into(),
    }
}

/// The unfinished game that Undo goes back to, from a new one that has had no move. A window's
/// New game asks nothing, so it needs a way back.
pub fn previous_game(live: &LiveGame, cx: Context<'_>) -> Option<GameId> {
    let is_fresh = cx.capabilities.graphics && !live.stored.is_begun();
    let last = is_fresh.then(|| cx.library.catalog().last_played())??;
    (!last.board.is_stuck() && last.meta.provenance != Provenance::Imported).then_some(last.meta.id)
}

fn dismiss(label: &'static str) -> Control {
    Control::new(label, Action::DismissMilestone)
}

fn again(live: &LiveGame) -> Action {
    Action::Start(Opening::Random(live.game().rules()))
}

/// It starts one under the same rules. Before the first move that would be no change, so it offers
/// other rules.
fn new_game(live: &LiveGame, cx: Context<'_>) -> Control {
    match live.stored.is_begun() {
        true => Control::new(cx.language.new_game(), Action::Once(Box::new(again(live)))),
        false => cx.control(NewGame),
    }
}

fn window_tools(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    let (language, game) = (cx.language, live.game());
    let hint = match live.meta().keeps_hints {
        true => cx.control(KeepHints).with_emphasis(Emphasis::Strong),
        false => cx.control(Hint),
    };
    let can_undo = game.undos_left() > 0 || live.is_followed() || previous_game(live, cx).is_some();
    let undo =
        cx.control(Undo).with_emphasis(if can_undo { Emphasis::Plain } else { Emphasis::Faint });
    let redo = (game.redo_moves().len() > 0).then(|| cx.control(Redo).with_icon(Icon::Redo));
    let (label, icon) = match cx.prefs.settings().sound {
        Sounds::On => (language.mute(), Icon::Speaker),
        Sounds::Off => (language.unmute(), Icon::Muted),
    };
    let sound = Control::new(label, Action::StepSetting(Setting::Sound, 1));
    // Redo comes and goes, so it is placed where it shifts no other icon.
    let left = [hint.with_icon(Icon::Bulb), undo.with_icon(Icon::Undo)].into_iter().chain(redo);
    let right = [sound.with_icon(icon), cx.control(Menu).with_icon(Icon::Menu)];
    left.chain([new_game(live, cx)]).chain(right).collect()
}

fn game_over_tools(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    let (language, game) = (cx.language, live.game());
    let share = match (cx.capabilities.share_sheet, cx.daily(live.meta().id)) {
        (true, _) => Control::new(language.share(), Action::OnShown(GameUse::ShareSheet)),
        (false, Some(_)) => cx.control(CopyResult),
        (false, None) => cx.control(Share),
    };
    let controls = [
        Some(Control::new(language.play_again(), again(live))),
        (game.undos_left() > 0).then(|| cx.control(Undo).with_icon(Icon::Undo)),
        (game.move_count() > 0).then(|| cx.control(Review)),
        Some(share),
        Some(dismiss(language.close()).with_key(Key::Esc).with_icon(Icon::Close)),
    ];
    controls.into_iter().flatten().collect()
}
