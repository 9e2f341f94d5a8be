use std::time::Duration;

use engine::{Direction, Game, Replay};

use super::{Action, Button, Context};
use crate::animation::{Animation, BoardView};
use crate::keys::{Command, Key};
use crate::pace::Pace;
use crate::settings::Speed;
use crate::stored::GameId;
use crate::time::Now;
use crate::view::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    PlayOrPause,
    Step(i64),
    Seek(u64),
    Pace(isize),
}

/// A game being watched.
#[derive(Debug)]
pub(crate) struct WatchPage {
    /// The stored game that it came from, if any.
    pub source: Option<GameId>,
    replay: Replay,
    moves: Vec<Direction>,
    /// The game so far.
    pub game: Game,
    pace: Pace,
    /// The uptime of the next move, or `None` while paused.
    pub next_move: Option<Duration>,
    animation: Option<Animation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchView {
    pub board: BoardView,
    pub position: u64,
    pub length: u64,
    pub rules: String,
    pub facts: Vec<Fact>,
}

impl WatchPage {
    /// Starts playing, after a moment on the opening.
    pub fn new(game: &Game, source: Option<GameId>, now: Now) -> Self {
        let replay = game.replay();
        Self {
            source,
            moves: replay.moves().collect(),
            game: replay.opening(),
            replay,
            pace: Pace::default(),
            next_move: Some(now.uptime + Duration::from_millis(600)),
            animation: None,
        }
    }

    pub fn is_animating(&self, now: Now) -> bool {
        self.animation.is_some_and(|animation| animation.is_running(now))
    }

    pub fn tick(&mut self, speed: Speed, now: Now) {
        let Some(late) = self.next_move.and_then(|due| now.uptime.checked_sub(due)) else { return };
        let interval = self.pace.interval();
        let count = 1 + late.min(Pace::CATCH_UP).div_duration_f32(interval) as u64;
        self.seek(self.game.move_count() + count, self.pace.animation(speed), now);
        self.next_move = (!self.at_end()).then(|| now.uptime + interval);
    }

    pub fn act(&mut self, action: WatchAction, speed: Speed, now: Now) {
        let was_playing = self.next_move.is_some();
        match action {
            WatchAction::Pace(by) => return self.pace.step(by),
            WatchAction::PlayOrPause if !was_playing && self.at_end() => self.seek(0, speed, now),
            WatchAction::PlayOrPause => {}
            WatchAction::Step(by) => {
                self.seek(self.game.move_count().saturating_add_signed(by), speed, now);
            }
            WatchAction::Seek(position) => self.seek(position, speed, now),
        }
        self.next_move = (action == WatchAction::PlayOrPause && !was_playing).then_some(now.uptime);
    }

    pub(super) fn key(&mut self, key: Key, speed: Speed, now: Now) -> bool {
        let action = match key {
            Key::Char(' ') => WatchAction::PlayOrPause,
            Key::Arrow(Direction::Left) => WatchAction::Step(-1),
            Key::Arrow(Direction::Right) => WatchAction::Step(1),
            Key::Arrow(Direction::Up) => WatchAction::Pace(1),
            Key::Arrow(Direction::Down) => WatchAction::Pace(-1),
            Key::PageUp => WatchAction::Step(-50),
            Key::PageDown => WatchAction::Step(50),
            Key::Home => WatchAction::Seek(0),
            Key::End => WatchAction::Seek(u64::MAX),
            _ => return false,
        };
        self.act(action, speed, now);
        true
    }

    fn seek(&mut self, position: u64, speed: Speed, now: Now) {
        let position = position.min(self.moves.len() as u64);
        while self.game.move_count() > position {
            if !self.game.undo() {
                self.game = self.replay.opening();
            }
        }
        let ahead = &self.moves[self.game.move_count() as usize..position as usize];
        let before = *self.game.board();
        let last = ahead.iter().fold(None, |_, &direction| Some(self.game.apply(direction)));
        let single = last.filter(|_| ahead.len() == 1);
        self.animation = single.and_then(|outcome| Animation::new(before, outcome, speed, now));
    }

    fn at_end(&self) -> bool {
        self.game.move_count() == self.moves.len() as u64
    }

    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        for &direction in &self.moves[game.move_count() as usize..] {
            game.apply(direction);
        }
        game
    }

    pub(super) fn buttons(&self, cx: Context<'_>) -> Vec<Button> {
        let text = cx.text;
        let button = |label, action, key| Button::new(label, Action::Watch(action)).with_key(key);
        let toggle = if self.next_move.is_some() { text.pause() } else { text.resume() };
        vec![
            button(toggle, WatchAction::PlayOrPause, Key::Char(' ')),
            button(text.back(), WatchAction::Step(-1), Key::Arrow(Direction::Left)),
            button(text.forward(), WatchAction::Step(1), Key::Arrow(Direction::Right)),
            button(text.slower(), WatchAction::Pace(-1), Key::Arrow(Direction::Down)),
            button(text.faster(), WatchAction::Pace(1), Key::Arrow(Direction::Up)),
            Button::new(text.play_on(), Action::PlayOn),
            cx.button(Command::Review),
            cx.button(Command::CopyReplay),
            cx.close(),
        ]
    }

    pub(super) fn view(&self, cx: Context<'_>) -> WatchView {
        let (text, position, length) = (cx.text, self.game.move_count(), self.moves.len() as u64);
        WatchView {
            board: Animation::view(self.animation.as_ref(), self.game.board(), cx.now),
            position,
            length,
            rules: text.rules(self.game.rules()),
            facts: vec![
                Fact::new(text.score(), self.game.score()),
                Fact::new(text.moves(), format!("{position} / {length}")),
                Fact::new(text.speed(), text.moves_a_second(self.pace.moves_a_second())),
            ],
        }
    }
}
