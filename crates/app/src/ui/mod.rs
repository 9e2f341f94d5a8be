//! The screens and the focus. Input goes to whatever is on top, and comes out as [`Action`]s.

mod action;
mod command;
mod context;
mod dialogs;
mod following;
mod input;
mod notice;
mod opening;
mod pages;
mod play_screen;
mod shown;
mod splits;
mod stack;
mod status;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use action::{Action, PlayAction};
pub use command::commands;
pub(crate) use context::Context;
pub(crate) use shown::screenshot;

use crate::coach::Question;
use crate::library::Recording;
use crate::play::{Interference, LiveGame, Opening};
use crate::protocol::{AfterRefresh, Arrival, Event, Job, Screen, View, Visit};
use crate::share::link;
use crate::text::Language;
use action::{Intent, Use};
use command::Command;
use dialogs::Dialog;
use input::Top;
use notice::Notice;
use pages::{ReviewPage, WatchPage};
use play_screen::PlayScreen;
use shown::Shown;
use stack::{Layer, Stack};
use status::Status;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Debug, Default)]
pub(crate) struct Ui {
    play_screen: PlayScreen,
    stack: Stack,
    notice: Notice,
    status: Status,
    is_too_small: bool,
    actions: VecDeque<Action>,
}

impl Ui {
    pub fn handle(&mut self, event: Event, cx: Context<'_>) {
        let intents = match event {
            Event::Notice(message) => return self.notice.add_message(message),
            Event::Status(words) => return self.status.set(words),
            Event::TooSmall(is_too_small) => return self.is_too_small = is_too_small,
            Event::Bring(brought) => return self.act(Action::Import(brought)),
            Event::Link(fragment) => match link::read(&fragment, cx.text) {
                Ok(incoming) => vec![opening::of_incoming(incoming, cx)],
                Err(cause) => return self.notice.add_titled(cx.text.bad_link(), cause),
            },
            event => {
                let top = match (self.stack.top_mut(), cx.live()) {
                    _ if self.is_too_small => Top::Nothing,
                    _ if self.notice.is_open() => Top::Notice,
                    (Some(Layer::Dialog(dialog)), _) => Top::Dialog(dialog),
                    (Some(Layer::Page(page)), _) => Top::Page(page),
                    (None, Some(live)) => Top::Play(&mut self.play_screen, live),
                    (None, None) => Top::Nothing,
                };
                input::intents(event, top, cx)
            }
        };
        intents.into_iter().for_each(|intent| self.follow(intent, cx));
    }

    fn follow(&mut self, intent: Intent, cx: Context<'_>) {
        let mut next = Vec::new();
        match intent {
            Intent::Close if self.notice.is_open() => self.notice.close(),
            Intent::Close if cx.play.is_none() && self.stack.len() == 1 => self.act(Action::Quit),
            Intent::Close => self.change_screen(Stack::pop),
            Intent::Command(command) => {
                // A slide that awaits its tile gives way to any command, and is all that Undo undoes.
                if !(self.play_screen.following().take_back() && command == Command::Undo) {
                    next.extend(command.intent(self.game_in_play(cx), cx));
                }
            }
            Intent::Slide(direction) => {
                self.status.clear();
                cx.live()
                    .into_iter()
                    .for_each(|live| self.play_screen.following().begin(direction, live));
            }
            Intent::Open(text) => match opening::of_text(&text, cx) {
                Ok(intent) => next.push(intent),
                Err(error) => next.push(opening::ask_again(&text, error)),
            },
            Intent::Key(key) => {
                if let Some(Layer::Page(page)) = self.stack.top_mut() {
                    page.page.key(key, cx);
                }
            }
            Intent::Submit => {
                if let Some(Layer::Dialog(dialog)) = self.stack.top_mut() {
                    next = dialog.submit(cx);
                }
            }
            Intent::Ask(dialog) => self.change_screen(|stack| stack.push_dialog(dialog)),
            Intent::Show(page) => {
                if page.shows_library() {
                    self.act(Action::Store(Job::Refresh(AfterRefresh::Listing)));
                    self.act(Action::Store(Job::Journal(None)));
                }
                next.extend(page.greeting(cx));
                self.change_screen(|stack| stack.push_page(page));
            }
            Intent::ShowAlone(page) => {
                self.stack.clear();
                next = vec![Intent::InPlay(PlayAction::StopAutoplay), Intent::Show(page)];
            }
            Intent::Find(query) => {
                if let Some(Layer::Page(open)) = self.stack.top_mut() {
                    open.page.find(query, cx);
                }
            }
            Intent::All(intents) => next = intents,
            Intent::Tell(title, words) => self.notice.add_titled(title, words),
            Intent::Review(recording) => self.review(recording, cx),
            Intent::SetStatus(words) => self.status.set(words),
            Intent::InPlay(action) => {
                let game = self.game_in_play(cx).map(|live| live.meta().id);
                self.actions.extend(game.map(|id| Action::Play(id, action)));
            }
            Intent::OnShown(Use::Review) if self.shows_review() => {}
            Intent::OnShown(usage) => {
                next.extend(self.shown(cx).into_iter().flat_map(|it| it.intents(usage, cx)));
            }
            Intent::Act(action) => self.act(action),
        }
        next.into_iter().for_each(|intent| self.follow(intent, cx));
    }

    /// The game whose board is on the screen. This alone says what is pictured, copied or shared.
    fn shown<'a>(&'a self, cx: Context<'a>) -> Option<Shown<'a>> {
        match self.stack.pages().next_back() {
            Some(top) => top.page.game(cx),
            None => cx.live().map(Shown::from),
        }
    }

    /// The game in play, if nothing hides its board. Only then may it be changed.
    pub fn game_in_play<'a>(&self, cx: Context<'a>) -> Option<&'a LiveGame> {
        let is_hidden = self.stack.top().is_some() || self.notice.is_open() || self.is_too_small;
        cx.live().filter(|_| !is_hidden)
    }

    pub fn take_action(&mut self) -> Option<Action> {
        self.actions
            .pop_front()
            .or_else(|| self.stack.pages_mut().find_map(|it| it.page.take_action()))
    }

    /// What the page on the screen wants of the coach.
    pub fn question(&self, cx: Context<'_>) -> Option<Question> {
        self.stack.pages().next_back()?.page.question(cx)
    }

    pub fn visit(&self) -> Visit {
        self.stack.visit()
    }

    pub fn notice(&mut self) -> &mut Notice {
        &mut self.notice
    }

    pub fn status(&mut self) -> &mut Status {
        &mut self.status
    }

    pub fn welcome(&mut self) {
        self.stack.push_dialog(Dialog::Welcome);
    }

    /// Closes what lies over the game in play, which is another one now.
    pub fn show_play(&mut self, opening: &Opening, text: Language) {
        self.change_screen(Stack::clear);
        self.status.opened(opening, text);
    }

    pub fn interfered(&mut self, interference: Interference, text: Language) {
        match interference {
            Interference::Merged => {}
            Interference::CaughtUp => self.status.set(text.caught_up().into()),
            Interference::Forked => self.notice.add_message(text.forked().into()),
        }
    }

    pub fn watch(&mut self, recording: Recording, cx: Context<'_>) {
        self.follow(Intent::Show(Box::new(WatchPage::new(recording, cx))), cx);
    }

    /// Shows a game's last board, and asks how to share it.
    pub fn share(&mut self, recording: Recording, cx: Context<'_>) {
        self.follow(Intent::Show(Box::new(WatchPage::at_the_end(recording, cx))), cx);
        self.follow(Intent::OnShown(Use::Share), cx);
    }

    /// Sets the player's own game beside the one that is being watched.
    pub fn compare(&mut self, own: Recording) {
        if let Some(Layer::Page(open)) = self.stack.top_mut() {
            open.page.compare(own);
        }
    }

    /// Shows what came of a file or a paste, unless the player has gone elsewhere meanwhile.
    pub fn arrived(&mut self, arrival: Arrival, asked_in: Visit, cx: Context<'_>) {
        let (intent, status) = match arrival {
            Arrival::Refused(cause) => return self.notice.add_titled(cx.text.cannot_open(), cause),
            Arrival::Merged(merged) => {
                return self.notice.add_titled(cx.text.import(), cx.text.merge_report(merged));
            }
            Arrival::Read(incoming) => (opening::of_incoming(incoming, cx), None),
            Arrival::NotStored(game, trouble) => {
                self.notice.add_trouble(trouble);
                (opening::watch(Recording::from(&*game), cx), None)
            }
            Arrival::Stored(imported) => {
                let status = cx.text.import_status(&imported);
                (opening::watch(Recording::from(&*imported.game), cx), Some(status))
            }
        };
        if asked_in == self.visit() {
            self.follow(intent, cx);
        }
        status.into_iter().for_each(|words| self.status.set(words.into()));
    }

    pub fn review(&mut self, recording: Recording, cx: Context<'_>) {
        if recording.replay.moves().len() == 0 {
            return self.status.set(cx.text.nothing_to_review().into());
        }
        self.act(Action::Review(recording.clone()));
        self.follow(Intent::Show(Box::new(ReviewPage::new(recording))), cx);
    }

    /// There is at most one review, and it is the coach's.
    pub fn shows_review(&self) -> bool {
        self.stack.pages().any(|open| open.page.shows_review())
    }

    /// A key of play has been pressed, by the player or the solver.
    pub fn stepped(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live() else { return };
        if live.last_step().is_some_and(|step| step.changed()) {
            self.play_screen.reset();
        }
        self.status.stepped(live, cx.text);
    }

    pub fn library_changed(&mut self, cx: Context<'_>) {
        self.stack.pages_mut().for_each(|open| open.page.library_changed(cx));
    }

    /// The coach has an answer, or its journal has changed.
    pub fn coach_changed(&mut self, cx: Context<'_>) {
        self.stack.pages_mut().for_each(|open| open.page.coach_changed(cx));
    }

    /// Lets time pass for the page that is in full view.
    pub fn tick(&mut self, cx: Context<'_>) {
        if let (Some(Layer::Page(open)), false) = (self.stack.top_mut(), self.notice.is_open()) {
            open.page.tick(cx);
        }
    }

    pub fn view<'a>(&'a self, cx: Context<'a>) -> View<'a> {
        let (screen, standing) = match self.stack.pages().next_back() {
            Some(page) => (Screen::Page(page.view(cx)), None),
            None => {
                let live = cx.live().expect("the last page closes only over a game");
                let view = self.play_screen.view(live, self.status.words(), cx);
                (Screen::Play(view), Some(self.play_screen.standing_status(live, cx)))
            }
        };
        let dialog = self.notice.view(cx.text).or_else(|| match self.stack.top()? {
            Layer::Dialog(dialog) => Some(dialog.view(cx)),
            Layer::Page(_) => None,
        });
        View {
            language: cx.text,
            theme: cx.prefs.theme(),
            screen,
            status: self.status.line(standing, cx),
            dialog,
            link: self.stack.pages().find_map(|open| open.page.link()),
        }
    }

    /// Whether something on the screen is in motion, and wants every frame.
    pub fn is_animating(&self, cx: Context<'_>) -> bool {
        match self.stack.pages().next_back() {
            Some(open) => open.page.is_animating(cx.now),
            None => cx.live().is_some_and(|live| play_screen::is_animating(live, cx)),
        }
    }

    /// The uptime at which the view next changes with no input.
    pub fn next_frame(&self, cx: Context<'_>) -> Option<Duration> {
        let next_frame = cx.now.uptime + FRAME;
        let next_move = match self.stack.top() {
            Some(Layer::Page(open)) if !self.notice.is_open() => open.page.next_move(),
            _ => self.game_in_play(cx).and(cx.coach.next_move()),
        };
        let clock = cx
            .live()
            .filter(|_| self.stack.pages().next().is_none())
            .and_then(|live| live.next_tick(cx.now));
        let times = [
            self.is_animating(cx).then_some(next_frame),
            next_move.map(|due| due.max(next_frame)),
            clock,
        ];
        times.into_iter().flatten().min()
    }

    fn act(&mut self, action: Action) {
        self.actions.push_back(action);
    }

    /// What the status line said was about the screen that is left.
    fn change_screen(&mut self, change: impl FnOnce(&mut Stack)) {
        change(&mut self.stack);
        self.status.clear();
        self.play_screen.reset();
    }
}
