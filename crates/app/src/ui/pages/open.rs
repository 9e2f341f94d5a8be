//! The keys and clicks that work on every page.

use engine::Direction::{Left, Right};

use super::{Page, PageEvent};
use crate::lists::wrapping_step;
use crate::prefs::{Chord, Key};
use crate::protocol::{Button, PageView, Target};
use crate::ui::{Action, Command, Context, Control, Keystroke};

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
        let focus = self.focus(|index| buttons.get(index).is_some_and(|it| it.is_enabled));
        PageView { title, note, badge, items, focus, buttons }
    }

    /// The button with the focus, or the first that is enabled if that one is not.
    fn focus(&self, is_enabled: impl Fn(usize) -> bool) -> usize {
        [self.focus].into_iter().chain(0..).find(|&it| is_enabled(it)).expect("Close is enabled")
    }

    pub fn send(&mut self, event: PageEvent, cx: Context<'_>) -> Vec<Action> {
        self.page.handle(event, cx).unwrap_or_default()
    }

    pub fn key(&mut self, stroke: Keystroke, cx: Context<'_>) -> Vec<Action> {
        let key = stroke.direction().map_or(stroke.shortcut.key, Key::Arrow);
        if key == Key::Esc {
            return self.page.handle(PageEvent::Key(key), cx).unwrap_or(vec![Action::Close]);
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

    fn key_for_buttons(&mut self, key: Key, stroke: Keystroke, cx: Context<'_>) -> Option<Action> {
        let controls = self.page.view(cx).buttons;
        let is_enabled = |index: usize| controls.get(index).is_some_and(|it| it.button.is_enabled);
        let focus = self.focus(is_enabled);
        let shortcut = controls.iter().position(|it| it.button.key == Some(stroke.shortcut));
        let by = match (key, shortcut) {
            (Key::Enter | Key::Char(' '), _) => return Control::press(controls, focus),
            (Key::Tab, _) => stroke.tab_step(),
            (Key::Arrow(Left), _) if stroke.direction().is_some() => -1,
            (Key::Arrow(Right), _) if stroke.direction().is_some() => 1,
            (_, Some(index)) => return Control::press(controls, index),
            _ => return stroke.command.map(Action::Command),
        };
        let mut others = (1..).map(|steps| wrapping_step(focus, steps * by, controls.len()));
        self.focus = others.find(|&it| is_enabled(it))?;
        None
    }
}
