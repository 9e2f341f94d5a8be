//! One game as it is being played: its clock, the animation of its last move, and its milestones.

use std::cell::OnceCell;
use std::time::Duration;

use engine::{Board, Game, Tile};
use store::{GameId, Meta, Provenance, SaveName, StoredGame, WriterId};

use super::animation::{BoardView, LastMove};
use super::{Press, Remark, Step};
use crate::time::{Now, Stopwatch};

/// How long the target took: by the run's clock, or once a run has ended, by the time played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub time: Duration,
    pub moves: u64,
}

/// A win or a loss. It is shown until it is dismissed or undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Won,
    Over { is_record: bool },
}

#[derive(Debug)]
pub struct LiveGame {
    /// The game as it is to be stored, with its time played as of the last change or pause.
    pub stored: StoredGame,
    /// Identifies the changes made by this program, when two versions are joined.
    writer: WriterId,
    stopwatch: Stopwatch,
    animation: Option<LastMove>,
    pub last_step: Option<Step>,
    /// The points of the last move.
    pub gain: Option<u64>,
    /// The tile that the last move made, if the game has never had so large a one.
    pub new_top_tile: Option<Tile>,
    /// Cached, since finding it is a pass over every move.
    remark: OnceCell<Option<Remark>>,
    pub milestone: Option<Milestone>,
    /// `None` unless the win came since the game was opened.
    pub win: Option<Win>,
    /// The uptime of the last move made here.
    pub moved_at: Option<Duration>,
}

impl LiveGame {
    pub(super) fn new(stored: StoredGame, writer: WriterId) -> Self {
        let limit = stored.game.rules().time_limit().map(|it| Duration::from_secs(it.into()));
        Self {
            writer,
            stopwatch: Stopwatch::stopped_at(stored.meta.played, limit),
            animation: None,
            last_step: None,
            gain: None,
            new_top_tile: None,
            remark: OnceCell::new(),
            win: None,
            moved_at: None,
            milestone: stored.is_over().then_some(Milestone::Over { is_record: false }),
            stored,
        }
    }

    pub fn game(&self) -> &Game {
        &self.stored.game
    }

    pub fn meta(&self) -> &Meta {
        &self.stored.meta
    }

    pub fn remark(&self) -> Option<Remark> {
        *self.remark.get_or_init(|| Remark::of(self.game()))
    }

    pub fn is_over(&self) -> bool {
        self.stored.is_over()
    }

    pub fn is_in_progress(&self) -> bool {
        self.game().move_count() > 0 && !self.is_over()
    }

    /// Whether the current position gets a hint automatically.
    pub fn wants_hints(&self) -> bool {
        self.meta().keeps_hints && !self.is_over()
    }

    pub fn is_followed(&self) -> bool {
        self.meta().provenance == Provenance::Followed
    }

    /// Whether the game has ever held the target, even if that was undone.
    pub fn has_won(&self) -> bool {
        self.meta().bests.overall.tile >= self.game().rules().target()
    }

    pub fn played(&self, now: Now) -> Duration {
        self.stopwatch.read(now)
    }

    /// The uptime at which the seconds on the clock next change.
    pub fn next_tick(&self, now: Now) -> Option<Duration> {
        self.stopwatch.next_tick(now)
    }

    /// Rounded up, so that 0 means that the time is up. `None` with no time limit.
    pub fn seconds_left(&self, now: Now) -> Option<u64> {
        let left = self.stopwatch.time_left(now)?;
        Some(left.as_secs() + u64::from(left.subsec_nanos() > 0))
    }

    /// Whether it is in progress, and has a time limit.
    pub fn is_racing(&self) -> bool {
        self.game().rules().time_limit().is_some() && self.is_in_progress()
    }

    /// While a race is paused its tiles are hidden, so that a pause gives no time to think.
    pub fn board_view(&self, now: Now) -> BoardView {
        let board = self.game().board();
        if self.is_racing() && !self.stopwatch.is_running() {
            let walls = board.walls().try_fold(Board::empty(board.size()), Board::with_wall);
            return (&walls.expect("it has the same cells")).into();
        }
        BoardView::at(board, self.animation, now)
    }

    pub(super) fn press(&mut self, press: Press, slide_time: Duration, now: Now) -> Step {
        let (before, had_won) = (*self.game().board(), self.has_won());
        let is_late = self.meta().is_out_of_time(self.game().rules());
        let step = if is_late { Step::Refused } else { Step::take(&mut self.stored.game, press) };
        self.last_step = Some(step);
        if !step.changed() {
            return step;
        }
        (self.animation, self.gain, self.remark) = Default::default();
        self.new_top_tile =
            Some(self.game().max_tile()).filter(|&top| top > self.meta().bests.overall.tile);
        match step {
            Step::Move(outcome) => {
                // In a followed game the board has already slid when the new tile is entered.
                let slide_time =
                    if let Press::Key(_) = press { slide_time } else { Duration::ZERO };
                self.animation = LastMove::new(outcome, slide_time, now.uptime);
                self.gain = Some(outcome.score_delta()).filter(|&points| points > 0);
                let steady =
                    self.moved_at.replace(now.uptime).map(|at| now.uptime.saturating_sub(at));
                self.stored.meta.run.moved(&self.stored.game, now.wall, steady.unwrap_or_default());
            }
            Step::Undo(_) => {
                let meta = &mut self.stored.meta;
                meta.undos_used = meta.undos_used.saturating_add(1);
                meta.run.end();
                meta.loss_undone |= before.is_stuck() && !meta.assisted;
            }
            Step::Redo(_) | Step::Refused => {}
        }
        self.stored.note_change(self.writer, now.wall);
        self.stopwatch.touch(now);
        if self.has_won() && !had_won {
            let (moves, played) = (self.game().move_count(), self.played(now));
            let time = self.meta().run.time().unwrap_or(played);
            self.win = Some(Win { time, moves });
        }
        let is_first_win = !had_won || self.milestone == Some(Milestone::Won);
        self.milestone = if self.game().is_over() {
            self.stopwatch.stop(now);
            Some(Milestone::Over { is_record: false })
        } else {
            let holds_target = self.game().max_tile() >= self.game().rules().target();
            (holds_target && is_first_win).then_some(Milestone::Won)
        };
        self.stamp(now);
        step
    }

    pub(super) fn mark_assisted(&mut self, now: Now) {
        self.stamp(now);
        let meta = &mut self.stored.meta;
        meta.assisted = true;
        meta.run.end();
        if meta.provenance == Provenance::Imported {
            meta.provenance = Provenance::Here;
        }
    }

    pub(super) fn keep_hints(&mut self, keeps_hints: bool, now: Now) {
        self.stamp(now);
        self.stored.meta.keeps_hints = keeps_hints;
    }

    pub(super) fn resume(&mut self, now: Now) {
        self.stopwatch.touch(now);
    }

    /// Stops the clock. Returns whether that changed what is to be stored.
    pub(super) fn pause(&mut self, now: Now) -> bool {
        let was_running = self.stopwatch.stop(now);
        self.stored.meta.played = self.stopwatch.read(now);
        was_running
    }

    pub(super) fn copy(&self, id: GameId, name: Option<SaveName>, now: Now) -> StoredGame {
        let mut copy = self.stored.clone().into_copy(id, name, now.wall);
        copy.meta.played = self.played(now);
        copy
    }

    /// Continues from another version. Only a change of position resets what is on the screen.
    pub(super) fn replace_with_version(&mut self, version: StoredGame, now: Now) {
        if version.game == self.stored.game {
            self.stopwatch.catch_up(version.meta.played, now);
            self.stored = version;
        } else {
            *self = Self::new(version, self.writer);
        }
    }

    fn stamp(&mut self, now: Now) {
        self.stored.meta.played = self.stopwatch.read(now);
        self.stored.meta.updated = now.wall;
    }
}
