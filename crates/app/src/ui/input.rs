//! What a key, a swipe, a click or some text means to whatever is on top.

use super::dialogs::OpenDialog;
use super::pages::{OpenPage, PageEvent};
use super::play_screen::PlayScreen;
use super::tools::tools;
use super::{Action, Command, Context, Control, Keystroke};
use crate::play::LiveGame;
use crate::prefs::Key;
use crate::protocol::{Event, Target};

pub(super) enum Top<'a> {
    /// The front end cannot draw the screen.
    Nothing {
        has_layers: bool,
    },
    Notice,
    Dialog(&'a mut OpenDialog),
    Page(&'a mut OpenPage),
    Play(&'a mut PlayScreen, &'a LiveGame),
}

pub(super) fn actions(event: Event, top: Top<'_>, cx: Context<'_>) -> Vec<Action> {
    match (event, top) {
        (Event::Key(chord), top) => key(cx.keystroke(chord), top, cx),
        (Event::Back, Top::Play(screen, _)) => match screen.following.cancel_slide() {
            true => Vec::new(),
            false => vec![Action::DismissMilestone],
        },
        (Event::Back, top) => {
            key(Keystroke { command: None, ..cx.keystroke(Key::Esc.into()) }, top, cx)
        }
        (Event::Click(target), Top::Dialog(dialog)) => Vec::from_iter(dialog.click(target, cx)),
        (Event::Click(target), Top::Page(page)) => page.click(target, cx),
        (Event::Click(Target::Button(_) | Target::Inside | Target::Outside), Top::Notice) => {
            vec![Action::Close]
        }
        (Event::Click(Target::Tool(index)), Top::Play(_, live)) => {
            match Control::press(tools(live, cx), index) {
                Some(action @ Action::Command(Command::Faster | Command::Slower)) => vec![action],
                // A button stops autoplay too, and then does what it says.
                Some(action) => vec![Action::StopAutoplay, action],
                None => Vec::new(),
            }
        }
        (Event::Click(Target::Button(index)), Top::Play(screen, live)) => {
            screen.press(index, live, cx)
        }
        (Event::Click(Target::Cell(at)), Top::Play(screen, _)) => {
            screen.following.point_at(at);
            Vec::new()
        }
        (Event::Swipe(_), Top::Play(..)) if cx.coach.is_playing() => vec![Action::StopAutoplay],
        (Event::Swipe(direction), Top::Play(..)) => vec![Action::Command(Command::Move(direction))],
        (Event::Swipe(direction), Top::Page(page)) => page.send(PageEvent::Swipe(direction), cx),
        (Event::Paste(text), Top::Play(..)) => vec![Action::StopAutoplay, Action::OpenText(text)],
        (Event::Paste(text), Top::Dialog(dialog)) => Vec::from_iter(dialog.paste(text)),
        (Event::Paste(text), Top::Page(_)) => vec![Action::OpenText(text)],
        (Event::Edit { field, text }, Top::Dialog(dialog)) => {
            dialog.edit(field, |old| *old = text);
            Vec::new()
        }
        _ => Vec::new(),
    }
}

fn key(stroke: Keystroke, top: Top<'_>, cx: Context<'_>) -> Vec<Action> {
    let Keystroke { shortcut: chord, command, .. } = stroke;
    if chord.ctrl && chord.key == Key::Char('c') && !cx.capabilities.graphics {
        return vec![Action::Quit];
    }
    Vec::from_iter(match (top, command) {
        (Top::Dialog(dialog), _) => dialog.key(stroke, cx),
        (Top::Page(page), _) => return page.key(stroke, cx),
        // It was meant for a board that has since changed, so it does nothing else.
        (Top::Play(..), _)
            if cx.coach.is_playing()
                && !matches!(command, Some(Command::Faster | Command::Slower)) =>
        {
            Some(Action::StopAutoplay)
        }
        (Top::Play(screen, live), _) => match screen.following.key(stroke, live) {
            Some(actions) => return actions,
            None => screen.key(stroke, live, cx),
        },
        (Top::Notice, _) if matches!(chord.key, Key::Enter | Key::Esc) => Some(Action::Close),
        (Top::Nothing { has_layers: true }, _) if chord.key == Key::Esc => Some(Action::Close),
        (
            Top::Notice | Top::Nothing { .. },
            Some(command @ (Command::Quit | Command::Window(_))),
        ) => Some(Action::Command(command)),
        (Top::Notice | Top::Nothing { .. }, _) => None,
    })
}
