//! The game being played, with its clock and the animation of its last move.

use std::time::Duration;

use engine::{Game, Key, MoveOutcome};

use crate::animation::{Animation, BoardView};
use crate::settings::Speed;
use crate::stored::{GameId, Meta, StoredGame};
use crate::time::{Now, Stopwatch};

/// What a key did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(MoveOutcome),
    Undo { done: bool },
    Redo { done: bool },
}

impl Step {
    pub fn take(game: &mut Game, key: Key) -> Self {
        match key {
            Key::Move(direction) => Self::Move(game.apply(direction)),
            Key::Undo => Self::Undo { done: game.undo() },
            Key::Redo => Self::Redo { done: game.redo() },
        }
    }

    pub fn changed(&self) -> bool {
        match *self {
            Self::Move(outcome) => outcome.moved(),
            Self::Undo { done } | Self::Redo { done } => done,
        }
    }
}

/// The points of the last move, and the uptime at which they were gained.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    pub points: u64,
    pub at: Duration,
}

#[derive(Debug)]
pub(crate) struct Play {
    stored: StoredGame,
    stopwatch: Stopwatch,
    animation: Option<Animation>,
    pub last_step: Option<Step>,
    pub gain: Option<Gain>,
    /// The score in this game's automatic screenshot, so that undo and redo take no second one.
    pub pictured: Option<u64>,
}

impl Play {
    pub fn new(stored: StoredGame) -> Self {
        let stopwatch = Stopwatch::stopped_at(stored.meta.played);
        Self { stored, stopwatch, animation: None, last_step: None, gain: None, pictured: None }
    }

    pub fn game(&self) -> &Game {
        &self.stored.game
    }

    pub fn meta(&self) -> &Meta {
        &self.stored.meta
    }

    /// The game as it is to be stored, with its time played as of the last change or pause.
    pub fn stored(&self) -> &StoredGame {
        &self.stored
    }

    /// A seeded opening is not worth a file until a move has been made in it.
    pub fn is_begun(&self) -> bool {
        let game = self.game();
        game.move_count() > 0 || game.redo_moves().len() > 0 || game.start().is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.game().move_count() > 0 && !self.game().is_over()
    }

    /// Whether the game has ever held the target, even if that was undone.
    pub fn has_won(&self) -> bool {
        self.meta().bests.overall.tile >= self.game().rules().target()
    }

    pub fn press(&mut self, key: Key, speed: Speed, now: Now) -> Step {
        let before = *self.game().board();
        let step = Step::take(&mut self.stored.game, key);
        self.last_step = Some(step);
        if !step.changed() {
            return step;
        }
        (self.animation, self.gain) = (None, None);
        match step {
            Step::Move(outcome) => {
                self.animation = Animation::new(before, outcome, speed, now);
                let points = outcome.score_delta();
                self.gain = (points > 0).then_some(Gain { points, at: now.uptime });
            }
            Step::Undo { .. } => {
                self.stored.meta.undos_used = self.stored.meta.undos_used.saturating_add(1);
            }
            Step::Redo { .. } => {}
        }
        self.stored.raise_bests();
        self.stopwatch.touch(now);
        if self.game().is_over() {
            self.stopwatch.stop(now);
        }
        self.stamp(now);
        step
    }

    /// Returns whether the game was unassisted until now.
    pub fn mark_assisted(&mut self, now: Now) -> bool {
        self.stamp(now);
        !std::mem::replace(&mut self.stored.meta.assisted, true)
    }

    /// Goes on under another id.
    pub fn become_copy(&mut self, id: GameId, now: Now) {
        self.stored = self.stored.clone().into_copy(id, None, now.wall);
    }

    /// Stops the clock. Returns whether that changed what is to be stored.
    pub fn pause(&mut self, now: Now) -> bool {
        let was_running = self.stopwatch.stop(now);
        self.stored.meta.played = self.stopwatch.read(now);
        was_running
    }

    fn stamp(&mut self, now: Now) {
        self.stored.meta.played = self.stopwatch.read(now);
        self.stored.meta.updated = now.wall;
    }

    pub fn played(&self, now: Now) -> Duration {
        self.stopwatch.read(now)
    }

    pub fn next_tick(&self, now: Now) -> Option<Duration> {
        self.stopwatch.next_tick(now)
    }

    pub fn is_animating(&self, now: Now) -> bool {
        self.animation.is_some_and(|animation| animation.is_running(now))
    }

    pub fn board_view(&self, now: Now) -> BoardView {
        Animation::view(self.animation.as_ref(), self.game().board(), now)
    }
}
