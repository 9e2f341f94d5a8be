//! The buttons beside the board in play.

use store::GameId;

use super::command::Command::{self, *};
use super::{Action, Context, Control, GameUse};
use crate::play::{LiveGame, Milestone, Opening};
use crate::prefs::{Setting, Sounds};
use crate::protocol::Icon;

/// With graphics there are always six, so none ever moves.
pub fn tools(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    let (language, game, is_playing) = (cx.language, live.game(), cx.coach.is_playing());
    if !cx.capabilities.graphics {
        // The last two lead to all the other commands.
        let commands: &[_] =
            if is_playing { &[Slower, Faster] } else { &[Undo, Hint, NewGame, Quit, Menu, Help] };
        return commands.iter().map(|&it| cx.control(it)).collect();
    }
    let tool = |command: Command, icon| cx.control(command).with_icon(icon);
    let first = if is_playing {
        let stop = Control::new(language.stop(), Action::StopAutoplay).with_icon(Icon::STOP);
        [stop.main(), tool(Slower, Icon::MINUS), tool(Faster, Icon::PLUS)]
    } else {
        let can_undo =
            game.undos_left() > 0 || live.is_followed() || previous_game(live, cx).is_some();
        let keeps_hints = live.meta().keeps_hints;
        [
            if keeps_hints { tool(KeepHints, Icon::BULB).main() } else { tool(Hint, Icon::BULB) },
            tool(Undo, Icon::UNDO).enabled_if(can_undo),
            tool(Redo, Icon::REDO).enabled_if(game.redo_moves().len() > 0),
        ]
    };
    let (label, icon, other) = match cx.prefs.settings().sound {
        Sounds::On => (language.mute(), Icon::SPEAKER, Sounds::Off),
        Sounds::Off => (language.unmute(), Icon::MUTED, Sounds::On),
    };
    let sound = Control::new(label, Action::ChangeSetting(Setting::Sound, other as usize));
    let last = [new_game(live, cx), sound.with_icon(icon), tool(Menu, Icon::MENU)];
    first.into_iter().chain(last).collect()
}

/// The buttons of a win or the end. With graphics, the tools are there too.
pub fn banner_controls(live: &LiveGame, cx: Context<'_>) -> Vec<Control> {
    let (language, game, hides_tools) = (cx.language, live.game(), !cx.capabilities.graphics);
    if live.milestone == Some(Milestone::Won) {
        let keep_going = Control::new(language.keep_going(), Action::DismissMilestone).main();
        return [keep_going].into_iter().chain(hides_tools.then(|| new_game(live, cx))).collect();
    }
    let share = match (cx.capabilities.share_sheet, cx.daily(live.meta().id)) {
        (true, _) => Control::new(language.share(), Action::OnShown(GameUse::ShareSheet)),
        (false, Some(_)) => cx.control(CopyResult),
        (false, None) => cx.control(Share),
    };
    let controls = [
        Some(Control::new(language.play_again(), again(live)).main()),
        (hides_tools && game.undos_left() > 0).then(|| cx.control(Undo)),
        (game.move_count() > 0).then(|| cx.control(Review)),
        Some(share),
        Some(Control { action: Action::DismissMilestone, ..cx.close().with_icon(Icon::CLOSE) }),
    ];
    controls.into_iter().flatten().collect()
}

/// The unfinished game that Undo goes back to, from a new one that has had no move. A window's
/// New game asks nothing, so it needs a way back.
pub fn previous_game(live: &LiveGame, cx: Context<'_>) -> Option<GameId> {
    let id = cx.play?.previous().filter(|_| cx.capabilities.graphics && !live.stored.is_begun())?;
    (!cx.library.catalog().summary(id)?.is_over()).then_some(id)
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
