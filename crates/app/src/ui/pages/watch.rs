use std::borrow::Cow;
use std::time::Duration;

use engine::{Direction, Game, RecordedMove};

use super::{Face, Page};
use crate::library::Recording;
use crate::play::Animation;
use crate::prefs::Key;
use crate::protocol::{PageContent, Platform, Target, WatchView};
use crate::text::Fact;
use crate::time::{Now, Pace};
use crate::ui::Context;
use crate::ui::action::{Control, Intent, Use};
use crate::ui::command::Command;
use crate::ui::shown::Shown;

/// A game being watched.
#[derive(Debug)]
pub struct WatchPage {
    recording: Recording,
    moves: Vec<RecordedMove>,
    /// The game so far.
    game: Game,
    pace: Pace,
    /// The uptime of the next move, or `None` while paused.
    next_move: Option<Duration>,
    animation: Option<Animation>,
    link: Option<String>,
}

impl WatchPage {
    /// Starts playing, after a moment on the opening.
    pub fn new(recording: Recording, cx: Context<'_>) -> Self {
        let replay = &recording.replay;
        let is_only_a_link = cx.platform == Platform::Web && recording.origin.id.is_none();
        Self {
            moves: replay.recorded_moves().collect(),
            game: replay.opening(),
            pace: Pace::default(),
            next_move: Some(cx.now.uptime + Duration::from_millis(600)),
            animation: None,
            link: is_only_a_link.then(|| replay.to_string()),
            recording,
        }
    }

    fn pause_at(&mut self, position: u64, cx: Context<'_>) {
        self.seek(position, cx.prefs.settings().animation.slide_time(), cx.now);
        self.next_move = None;
    }

    fn seek(&mut self, position: u64, slide_time: Duration, now: Now) {
        let position = position.min(self.length());
        while self.game.move_count() > position {
            if !self.game.undo() {
                self.game = self.recording.replay.opening();
            }
        }
        let ahead = &self.moves[self.game.move_count() as usize..position as usize];
        let before = *self.game.board();
        let last = ahead.iter().fold(None, |_, &recorded| self.game.follow(recorded).ok());
        let single = last.filter(|_| ahead.len() == 1);
        self.animation =
            single.and_then(|outcome| Animation::new(before, outcome, slide_time, now));
    }

    fn length(&self) -> u64 {
        self.moves.len() as u64
    }
}

impl Page for WatchPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let (text, position, length) = (cx.text, self.game.move_count(), self.length());
        let view = WatchView {
            board: Animation::view(self.animation.as_ref(), self.game.board(), cx.now),
            position,
            length,
            is_playing: self.next_move.is_some(),
            facts: vec![
                Fact::new(text.score(), self.game.score()),
                Fact::new(text.moves(), format!("{position} / {length}")),
                Fact::new(text.speed(), text.moves_a_second(self.pace.moves_a_second())),
            ],
        };
        Face {
            title: text.replay(),
            note: Some(text.rules(self.game.rules())),
            is_assisted: self.recording.origin.assisted,
            content: PageContent::Watch(view),
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let text = cx.text;
        let toggle = if self.next_move.is_some() { text.pause() } else { text.resume() };
        vec![
            Control::for_key(toggle, Key::Char(' ')),
            Control::for_key(text.back(), Key::Arrow(Direction::Left)),
            Control::for_key(text.forward(), Key::Arrow(Direction::Right)),
            Control::for_key(text.slower(), Key::Arrow(Direction::Down)),
            Control::for_key(text.faster(), Key::Arrow(Direction::Up)),
            Control::new(text.play_on(), Intent::OnShown(Use::PlayOn)),
            cx.control(Command::Review),
            cx.control(Command::CopyReplay),
            cx.close(),
        ]
    }

    fn key(&mut self, key: Key, cx: Context<'_>) -> bool {
        let position = self.game.move_count();
        match key {
            Key::Char(' ') if self.next_move.is_some() => self.next_move = None,
            Key::Char(' ') => {
                self.pause_at(if position == self.length() { 0 } else { position }, cx);
                self.next_move = Some(cx.now.uptime);
            }
            Key::Arrow(Direction::Up) => self.pace.step(1),
            Key::Arrow(Direction::Down) => self.pace.step(-1),
            Key::Arrow(Direction::Left) => self.pause_at(position.saturating_sub(1), cx),
            Key::Arrow(Direction::Right) => self.pause_at(position + 1, cx),
            Key::PageUp => self.pause_at(position.saturating_sub(50), cx),
            Key::PageDown => self.pause_at(position + 50, cx),
            Key::Home => self.pause_at(0, cx),
            Key::End => self.pause_at(u64::MAX, cx),
            _ => return false,
        }
        true
    }

    fn point(&mut self, target: Target, cx: Context<'_>) {
        if let Target::Seek(position) = target {
            self.pause_at(position, cx);
        }
    }

    fn game<'a>(&'a self, _: Context<'_>) -> Option<Shown<'a>> {
        let Recording { replay, origin } = &self.recording;
        Some(Shown { position: Cow::Borrowed(&self.game), whole: Some(replay), origin: *origin })
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn next_move(&self) -> Option<Duration> {
        self.next_move
    }

    fn tick(&mut self, cx: Context<'_>) {
        let Some(late) = self.next_move.and_then(|due| cx.now.uptime.checked_sub(due)) else {
            return;
        };
        let interval = self.pace.interval();
        let count = 1 + late.min(Pace::CATCH_UP).div_duration_f32(interval) as u64;
        let slide_time = self.pace.slide_time(cx.prefs.settings().animation.slide_time());
        self.seek(self.game.move_count() + count, slide_time, cx.now);
        self.next_move = (self.game.move_count() < self.length()).then(|| cx.now.uptime + interval);
    }

    fn is_animating(&self, now: Now) -> bool {
        self.animation.is_some_and(|animation| animation.is_running(now))
    }
}
