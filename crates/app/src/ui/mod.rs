//! The screens and the focus. Input goes to whatever is on top, and comes out as [`Action`]s.

mod action;
mod command;
mod context;
mod dialogs;
mod feedback;
mod following;
mod input;
mod lines;
mod notice;
mod opening;
mod pages;
mod perform;
mod play_screen;
mod repeats;
mod results;
mod shown;
mod splits;
mod stack;
mod status;
mod tools;
mod tutorial;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use action::Action;
pub use command::commands;
pub(crate) use context::Context;

use crate::FileError;
use crate::coach::Question;
use crate::library::Recording;
use crate::play::LiveGame;
use crate::prefs::Sounds;
use crate::protocol::{Event, Job, Screen, View};
use action::{Control, GameUse};
use command::Command;
use context::Keystroke;
use dialogs::Dialog;
use feedback::Feedback;
use input::Top;
use lines::Narrator;
use notice::Notice;
use pages::PageEvent;
use play_screen::PlayScreen;
use repeats::{Input, RepeatGuard};
use shown::ShownGame;
use splits::Splits;
use stack::{Layer, Stack};

const FRAME: Duration = Duration::from_millis(16);

#[derive(Debug, Default)]
pub(crate) struct Ui {
    play_screen: PlayScreen,
    stack: Stack,
    notice: Notice,
    /// A message for the status line. It stays until the next move or the next screen.
    status: Option<String>,
    narrator: Narrator,
    feedback: Feedback,
    is_too_small: bool,
    repeats: RepeatGuard,
    actions: VecDeque<Action>,
}

impl Ui {
    /// `errors` are what went wrong in starting.
    pub fn new(errors: Vec<FileError>) -> Self {
        let mut ui = Self::default();
        ui.notice.add_new_errors(errors);
        ui
    }

    pub fn watch(&mut self, recording: Recording, cx: Context<'_>) {
        self.perform(opening::watch(recording, cx), cx);
    }

    pub fn handle(&mut self, event: Event, cx: Context<'_>) {
        if self.repeats.is_repeat(&event, cx.now.uptime) {
            return;
        }
        let input = Input::of(&event);
        let actions = match event {
            Event::Notice(message) => return self.notice.add_message(message),
            Event::Status(text) => return self.status = Some(text),
            Event::TooSmall(is_too_small) => return self.is_too_small = is_too_small,
            // Time passes only for a page that is in full view.
            Event::Tick if self.notice.is_open() => return,
            Event::Tick => {
                self.count_down(cx);
                vec![Action::ToPage(PageEvent::Tick)]
            }
            Event::Import(source) => vec![Action::Import(source)],
            Event::Link(fragment) => match opening::from_link(&fragment, cx) {
                Ok(action) => Vec::from_iter(action),
                Err(cause) => return self.notice.add_titled(cx.language.bad_link(), cause),
            },
            Event::Typed(typed) => {
                let Some(live) = self.game_in_play(cx) else { return };
                self.narrator.typed(typed, &mut self.play_screen.following, live, cx)
            }
            event => {
                let has_layers = self.notice.is_open() || !self.stack.is_empty();
                let top = match (self.stack.top_mut(), cx.live()) {
                    _ if self.is_too_small => Top::Nothing { has_layers },
                    _ if self.notice.is_open() => Top::Notice,
                    (Some(Layer::Dialog(dialog)), _) => Top::Dialog(dialog),
                    (Some(Layer::Page(page)), _) => Top::Page(page),
                    (None, Some(live)) => Top::Play(&mut self.play_screen, live),
                    (None, None) => Top::Nothing { has_layers },
                };
                input::actions(event, top, cx)
            }
        };
        if actions.iter().any(|action| matches!(action, Action::Once(_))) {
            self.repeats.guard(input, cx.now.uptime);
        }
        self.perform(Action::All(actions), cx);
    }

    pub fn take_action(&mut self, cx: Context<'_>) -> Option<Action> {
        // With no screen to stay on, a notice or a status is printed at once.
        if !cx.capabilities.screen {
            let warnings = self.notice.take(cx.language).into_iter().map(lines::warn);
            let output = warnings.chain(self.status.take().map(lines::say)).collect();
            self.perform(Action::All(output), cx);
        }
        self.actions.pop_front()
    }

    /// The game whose board is on the screen. Every screenshot, copy and share uses it.
    fn shown<'a>(&'a self, cx: Context<'a>) -> Option<ShownGame<'a>> {
        match self.stack.pages().next_back() {
            Some(top) => top.page.needs(cx).shown,
            None => cx.live().map(ShownGame::Live),
        }
    }

    /// The game in play, if nothing hides its board. Only then may it be changed.
    pub fn game_in_play<'a>(&self, cx: Context<'a>) -> Option<&'a LiveGame> {
        let is_hidden = self.stack.last().is_some() || self.notice.is_open() || self.is_too_small;
        cx.live().filter(|_| !is_hidden)
    }

    /// What the page on the screen wants of the coach.
    pub fn question(&self, cx: Context<'_>) -> Option<Question> {
        self.stack.pages().next_back()?.page.needs(cx).question
    }

    /// The game whose review is open. There is at most one review, and it is the coach's.
    pub fn reviewed(&self, cx: Context<'_>) -> Option<&Recording> {
        self.stack.pages().find_map(|open| open.page.needs(cx).review)
    }

    pub fn view<'a>(&'a self, cx: Context<'a>) -> View<'a> {
        let (screen, default_status) = match self.stack.pages().next_back() {
            Some(page) => (Screen::Page(page.view(cx)), None),
            None => {
                let live = cx.live().expect("the last page closes only over a game");
                let splits = Splits::new(live, cx);
                let default_status = self.play_screen.default_status(live, &splits, cx);
                let status = self.status.as_deref();
                let view = self.play_screen.view(live, &splits, status, &self.feedback, cx);
                (Screen::Play(Box::new(view)), Some(default_status))
            }
        };
        let dialog = self.notice.view(cx.language).or_else(|| match self.stack.last()? {
            Layer::Dialog(dialog) => {
                // The dialog may hide the status line.
                let mut view = dialog.view(cx);
                view.paragraphs.extend(self.status.as_deref().map(Into::into));
                Some(view)
            }
            Layer::Page(_) => None,
        });
        let has_banner = cx.live().is_some_and(|live| play_screen::has_banner(live, cx));
        View {
            language: cx.language,
            theme: cx.prefs.theme(),
            slide_time: cx.prefs.slide_time(),
            is_muted: cx.prefs.settings().sound == Sounds::Off,
            screen,
            status: status::line(self.status.clone().or(default_status), cx),
            dialog,
            depth: usize::from(has_banner) + self.stack.len() + usize::from(self.notice.is_open()),
            link: self.stack.pages().rev().find_map(|open| open.page.needs(cx).link),
        }
    }

    /// The uptime at which the view next changes with no input, other than by animation.
    pub fn next_change(&self, cx: Context<'_>) -> Option<Duration> {
        let next_move = match self.stack.last() {
            Some(Layer::Page(open)) if !self.notice.is_open() => open.page.needs(cx).tick,
            _ => self.game_in_play(cx).and(cx.coach.next_move()),
        };
        let shows_clock = self.stack.pages().next().is_none()
            && (play_screen::shows_facts(cx) || !self.stack.is_empty());
        let timed = cx.live().filter(|it| shows_clock || it.is_racing());
        let clock = timed.and_then(|it| Splits::new(it, cx).next_tick());
        let times = [next_move.map(|due| due.max(cx.now.uptime + FRAME)), clock];
        times.into_iter().flatten().min().filter(|_| cx.capabilities.screen)
    }

    fn act(&mut self, action: Action) {
        self.actions.push_back(action);
    }

    fn store(&mut self, job: Job) {
        self.act(Action::Store(job));
    }

    /// Returns the layers to change. Also clears the status line, which was about the previous screen.
    fn change_screen(&mut self) -> &mut Vec<Layer> {
        self.status = None;
        self.play_screen = PlayScreen::default();
        self.stack.change()
    }
}
