//! The pages that take the place of the game. Each is a [`Page`], in a file of its own.

mod calendar;
mod editor;
mod games;
mod help;
mod notes;
mod playback;
mod practice;
mod review;
mod stats;
mod watch;

use std::fmt::Debug;
use std::time::Duration;

use engine::Direction::{self, Left, Right};

pub(super) use calendar::CalendarPage;
pub(super) use editor::EditorPage;
pub(super) use games::{GamesPage, Shelf};
pub(super) use help::HelpPage;
pub(super) use practice::PracticePage;
pub(super) use review::ReviewPage;
pub(super) use stats::StatsPage;
pub(super) use watch::WatchPage;

use super::Context;
use super::action::{Action, Control, Intent};
use super::command::Command;
use super::context::Keystroke;
use super::shown::Shown;
use crate::coach::Question;
use crate::library::{Query, Recording};
use crate::lists::step_round;
use crate::prefs::{Chord, Key};
use crate::protocol::{PageContent, PageView, Target};
use crate::time::Now;

/// Takes the boards of a lesson one move further along their lines.
const FOLLOW_KEY: Key = Key::Char('f');

/// What a page shows, apart from its buttons.
pub(super) struct Face<'a> {
    pub title: &'static str,
    pub note: Option<String>,
    pub is_assisted: bool,
    pub content: PageContent<'a>,
}

impl<'a> Face<'a> {
    pub fn new(title: &'static str, content: PageContent<'a>) -> Self {
        Self { title, note: None, is_assisted: false, content }
    }
}

pub(super) trait Page: Debug {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a>;

    /// At least one.
    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        vec![cx.close()]
    }

    /// Returns whether the page had a use for the key.
    fn key(&mut self, _key: Key, _cx: Context<'_>) -> bool {
        false
    }

    /// A click on anything but a button.
    fn point(&mut self, _target: Target, _cx: Context<'_>) {}

    fn swipe(&mut self, _direction: Direction, _cx: Context<'_>) {}

    fn paste(&mut self, text: String, _cx: Context<'_>) -> Option<Intent> {
        Some(Intent::Open(text))
    }

    /// What follows at once on its opening.
    fn greeting(&self, _cx: Context<'_>) -> Option<Intent> {
        None
    }

    fn find(&mut self, _query: Query, _cx: Context<'_>) {}

    /// Takes the player's own game, which its greeting asked for.
    fn compare(&mut self, _own: Recording) {}

    /// What its keys have left for another part to do.
    fn take_action(&mut self) -> Option<Action> {
        None
    }

    /// What it wants of the coach just now.
    fn question(&self, _cx: Context<'_>) -> Option<Question> {
        None
    }

    fn coach_changed(&mut self, _cx: Context<'_>) {}

    /// The game that a screenshot or a copy would be of. With none, those are not offered.
    fn game<'a>(&'a self, _cx: Context<'_>) -> Option<Shown<'a>> {
        None
    }

    /// The command that opens the page, if it closes it too.
    fn toggled_by(&self) -> Option<Command> {
        None
    }

    /// The fragment of a link that opens the page again.
    fn link(&self) -> Option<&str> {
        None
    }

    /// Whether the stored games and the journal are to be read afresh when it opens.
    fn shows_library(&self) -> bool {
        false
    }

    fn library_changed(&mut self, _cx: Context<'_>) {}

    /// Whether the coach is to go on with its review.
    fn shows_review(&self) -> bool {
        false
    }

    /// The uptime at which it next wants a [`Self::tick`].
    fn next_move(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: Context<'_>) {}

    fn is_animating(&self, _now: Now) -> bool {
        false
    }
}

/// A page, and which of its buttons has the focus.
#[derive(Debug)]
pub(super) struct OpenPage {
    pub page: Box<dyn Page>,
    focus: usize,
}

impl OpenPage {
    pub fn new(page: Box<dyn Page>) -> Self {
        Self { page, focus: 0 }
    }

    pub fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a> {
        let Face { title, note, is_assisted, content } = self.page.face(cx);
        let mut buttons = Control::buttons(self.page.controls(cx));
        // A letter that moves tiles stands for an arrow here, and not for its button.
        let moves = |key: &mut Chord| {
            matches!(key.key, Key::Char(_)) && cx.keystroke(*key).direction().is_some()
        };
        buttons.iter_mut().for_each(|button| _ = button.key.take_if(moves));
        let focus = self.focus.min(buttons.len() - 1);
        PageView { title, note, badge: cx.badge(is_assisted), content, buttons, focus }
    }

    pub fn key(&mut self, stroke: Keystroke, cx: Context<'_>) -> Option<Intent> {
        let key = stroke.direction().map_or(stroke.chord.folded().key, Key::Arrow);
        let is_for_page = !stroke.chord.ctrl && !matches!(stroke.command, Some(Command::Window(_)));
        let toggles = stroke.command.is_some() && stroke.command == self.page.toggled_by();
        if key == Key::Esc || toggles {
            return Some(Intent::Close);
        } else if is_for_page && self.page.key(key, cx) {
            return None;
        }
        let controls = self.page.controls(cx);
        let focus = self.focus.min(controls.len() - 1);
        // Any key of Undo will do for the one that a button names.
        let hint = stroke.command.filter(|&it| it == Command::Undo).and_then(|it| cx.hint(it));
        let named = |key| controls.iter().position(|control| control.button.key == Some(key));
        let shortcut = named(stroke.chord).or_else(|| named(hint?));
        let by = match (key, shortcut) {
            (Key::Enter | Key::Char(' '), _) => return Control::press(controls, focus),
            (Key::Tab, _) => stroke.tab_step(),
            (Key::Arrow(Left), _) if stroke.direction().is_some() => -1,
            (Key::Arrow(Right), _) if stroke.direction().is_some() => 1,
            (_, Some(index)) => return Control::press(controls, index),
            _ => return stroke.command.map(Intent::Command),
        };
        self.focus = step_round(focus, by, controls.len());
        None
    }

    pub fn click(&mut self, target: Target, cx: Context<'_>) -> Option<Intent> {
        if let Target::Button(index) = target {
            return Control::press(self.page.controls(cx), index);
        }
        self.page.point(target, cx);
        None
    }
}
