//! What the solver is doing for the player, and how its hints are shown.

use std::collections::VecDeque;
use std::time::Duration;

use engine::{Direction, Game};
use solver::{Grade, Hint};

use crate::effect::Effect;
use crate::pace::Pace;
use crate::search::{SearchJob, Ticket};
use crate::text::Language;
use crate::time::Now;

#[derive(Debug, Default)]
pub(crate) enum Coaching {
    #[default]
    Idle,
    Thinking,
    Hinting(Hint),
    Playing {
        /// The moves to come. While there are none, the solver is looking for more.
        plan: VecDeque<Direction>,
        /// The uptime of the next move.
        due: Duration,
    },
    Reviewing,
}

#[derive(Debug, Default)]
pub(crate) struct Coach {
    pub state: Coaching,
    pub pace: Pace,
    /// That of the only job whose result is wanted.
    ticket: Ticket,
}

impl Coach {
    pub fn begin(&mut self, state: Coaching, job: SearchJob) -> Effect {
        self.state = state;
        self.ask(job)
    }

    pub fn stop(&mut self) -> Option<Effect> {
        let busy = !matches!(self.state, Coaching::Idle | Coaching::Hinting(_));
        self.state = Coaching::Idle;
        busy.then(|| self.ask(SearchJob::Stop))
    }

    /// Asks for enough moves that their search, and not the way there and back, sets the pace.
    pub fn ask_for_plan(&mut self, game: &Game) -> Effect {
        let moves = (self.pace.moves_a_second() as usize / 20).max(1);
        self.ask(SearchJob::Plan { game: Box::new(game.clone()), moves })
    }

    fn ask(&mut self, job: SearchJob) -> Effect {
        self.ticket = self.ticket.next();
        Effect::Search(self.ticket, job)
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state, Coaching::Playing { .. })
    }

    /// The uptime of autoplay's next move, if that move is known.
    pub fn next_move(&self) -> Option<Duration> {
        match &self.state {
            Coaching::Playing { plan, due } if !plan.is_empty() => Some(*due),
            _ => None,
        }
    }

    /// A move whose time has come.
    pub fn take_move(&mut self, now: Now) -> Option<Direction> {
        let Coaching::Playing { plan, due } = &mut self.state else { return None };
        let direction = plan.pop_front_if(|_| *due <= now.uptime)?;
        *due = (*due).max(now.uptime.saturating_sub(Pace::CATCH_UP)) + self.pace.interval();
        Some(direction)
    }
}

/// The best move, and how all four compare.
#[derive(Clone, Debug, PartialEq)]
pub struct HintView {
    pub best: Direction,
    /// The best first, and blocked ones last.
    pub options: [HintOption; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct HintOption {
    pub direction: Direction,
    /// `None` for a blocked move.
    pub grade: Option<Grade>,
    pub word: &'static str,
    /// The length of a bar, from 0 to 1.
    pub strength: f32,
}

impl HintView {
    /// `None` when no move is left.
    pub fn new(hint: &Hint, text: Language) -> Option<Self> {
        let best = hint.best()?;
        let mut options = Direction::ALL.map(|direction| {
            let loss = hint.loss(direction);
            let grade = loss.map(Grade::of);
            HintOption {
                direction,
                grade,
                word: grade.map_or(text.blocked_move(), |grade| text.grade(grade)),
                // Losses that matter span a thousandfold, which a root brings within one bar.
                strength: loss.map_or(0.0, |loss| 1.0 - 0.95 * loss.powf(0.25) as f32),
            }
        });
        options.sort_by(|a, b| {
            let is_best = |option: &HintOption| option.direction == best;
            is_best(b).cmp(&is_best(a)).then(b.strength.total_cmp(&a.strength))
        });
        Some(Self { best, options })
    }
}
