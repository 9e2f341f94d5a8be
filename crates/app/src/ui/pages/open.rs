//! The keys and clicks that work on every page.

use engine::Direction::{Left, Right};

use super::{Page, PageEvent};
use crate::lists::wrapping_step;
use crate::prefs::{Chord, Key};
use crate::protocol::{Button, PageView, Target};
use crate::ui::Context;
use crate::ui::action::{Action, Control};
use crate::ui::command::Command;
use crate::ui::context::Keystroke;

/// A page, and which of its buttons has the focus.
#[derive(Debug)]
pub(in crate::ui) struct OpenPage {
    pub page: Box<dyn Page>,
    focus: usize,
}

impl OpenPage {
    pub fn new(page: Box<dyn Page>) -> Self {
        Self { page, focus: 0 }
    }

    pub fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a> {
        let PageView { title, note, items, buttons, .. } = self.page.view(cx);
        let mut buttons: Vec<Button> = buttons.into_iter().map(Into::into).collect();
        // A letter that moves tiles acts as an arrow here, and not as its button's key.
        let moves = |key: &mut Chord| {
            matches!(key.key, Key::Char(_)) && cx.keystroke(*key).direction().is_some()
        };
        buttons.iter_mut().for_each(|button| _ = button.key.take_if(moves));
        let badge = cx.badge(self.page.needs(cx).shown.is_some_and(|game| game.origin().assisted));
        PageView { title, note, badge, items, focus: self.focus.min(buttons.len() - 1), buttons }
    }

    pub fn send(&mut self, event: PageEvent, cx: Context<'_>) -> Vec<Action> {
        self.page.handle(event, cx).unwrap_or_default()
    }

    pub fn key(&mut self, stroke: Keystroke, cx: Context<'_>) -> Vec<Action> {
        let key = stroke.direction().map_or(stroke.chord.normalized().key, Key::Arrow);
        if key == Key::Esc {
            return vec![Action::Close];
        }
        let is_for_page = !stroke.chord.ctrl && !matches!(stroke.command, Some(Command::Window(_)));
        let events =
            [is_for_page.then_some(PageEvent::Key(key)), stroke.command.map(PageEvent::Command)];
        let reply = events.into_iter().flatten().find_map(|event| self.page.handle(event, cx));
        reply.unwrap_or_else(|| Vec::from_iter(self.key_for_buttons(key, stroke, cx)))
    }

    pub fn click(&mut self, target: Target, cx: Context<'_>) -> Vec<Action> {
        match target {
            Target::Button(index) => {
                Vec::from_iter(Control::press(self.page.view(cx).buttons, index))
            }
            target => self.send(PageEvent::Click(target), cx),
        }
    }

    pub fn paste(&mut self, text: String, cx: Context<'_>) -> Vec<Action> {
        let reply = self.page.handle(PageEvent::Paste(text.clone()), cx);
        reply.unwrap_or_else(|| vec![Action::OpenText(text)])
    }

    fn key_for_buttons(&mut self, key: Key, stroke: Keystroke, cx: Context<'_>) -> Option<Action> {
        let controls = self.page.view(cx).buttons;
        let focus = self.focus.min(controls.len() - 1);
        let shortcut = controls.iter().position(|it| it.button.key == Some(stroke.chord));
        let by = match (key, shortcut) {
            (Key::Enter | Key::Char(' '), _) => return Control::press(controls, focus),
            (Key::Tab, _) => stroke.tab_step(),
            (Key::Arrow(Left), _) if stroke.direction().is_some() => -1,
            (Key::Arrow(Right), _) if stroke.direction().is_some() => 1,
            (_, Some(index)) => return Control::press(controls, index),
            _ => return stroke.command.map(Action::Command),
        };
        self.focus = wrapping_step(focus, by, controls.len());
        None
    }
}
