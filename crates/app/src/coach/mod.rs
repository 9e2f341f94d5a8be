//! What the solver is doing for the player: a hint, autoplay or a review.

mod hint;
mod report;
mod search;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use engine::{Direction, Game, Replay};

pub use hint::{Comparison, GradedMove};
pub use report::Report;
pub use search::{SearchJob, SearchResult, Ticket};

use crate::time::{Now, Pace};

/// Help that ends a game's chance of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Autoplay,
}

/// What the coach has for the game in play.
#[derive(Debug, Default)]
pub(crate) enum Advice {
    #[default]
    None,
    Thinking,
    Hint(Comparison),
    Autoplay {
        /// The moves to come. While there are none, the solver is looking for more.
        plan: VecDeque<Direction>,
        /// The uptime of the next move.
        due: Duration,
    },
}

#[derive(Debug)]
pub(crate) enum Review {
    Working { percent: usize },
    Ready(Report),
}

#[derive(Debug, Default)]
pub(crate) struct Coach {
    advice: Advice,
    review: Option<Review>,
    pace: Pace,
    /// That of the only search whose results are wanted.
    ticket: Ticket,
    job: Option<SearchJob>,
}

impl Coach {
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.advice, Advice::Autoplay { .. })
    }

    pub fn help(&mut self, help: Help, game: &Game, now: Now) {
        self.review = None;
        match help {
            Help::Hint => {
                self.advice = Advice::Thinking;
                self.search(SearchJob::Hint(game.rules(), *game.board()));
            }
            Help::Autoplay => {
                self.advice = Advice::Autoplay { plan: VecDeque::new(), due: now.uptime };
                self.plan(game);
            }
        }
    }

    /// Ends any hint or autoplay.
    pub fn drop_advice(&mut self) {
        if matches!(std::mem::take(&mut self.advice), Advice::Thinking | Advice::Autoplay { .. }) {
            self.search(SearchJob::Stop);
        }
    }

    pub fn begin_review(&mut self, replay: Replay) {
        (self.advice, self.review) = (Advice::None, Some(Review::Working { percent: 0 }));
        self.search(SearchJob::Review(replay));
    }

    pub fn drop_review(&mut self) {
        if matches!(self.review.take(), Some(Review::Working { .. })) {
            self.search(SearchJob::Stop);
        }
    }

    pub fn change_pace(&mut self, by: isize, now: Now) {
        self.pace.step(by);
        if let Advice::Autoplay { due, .. } = &mut self.advice {
            *due = (*due).min(now.uptime + self.pace.interval());
        }
    }

    /// The uptime of autoplay's next move, if that move is known.
    pub fn next_move(&self) -> Option<Duration> {
        match &self.advice {
            Advice::Autoplay { plan, due } if !plan.is_empty() => Some(*due),
            _ => None,
        }
    }

    /// A move of autoplay whose time has come. [`Self::moved`] is to follow it.
    pub fn take_move(&mut self, now: Now) -> Option<Direction> {
        let Advice::Autoplay { plan, due } = &mut self.advice else { return None };
        let direction = plan.pop_front_if(|_| *due <= now.uptime)?;
        *due = (*due).max(now.uptime.saturating_sub(Pace::CATCH_UP)) + self.pace.interval();
        Some(direction)
    }

    /// Autoplay's move has been made, and has given `game`.
    pub fn moved(&mut self, game: &Game) {
        if game.is_over() {
            self.drop_advice();
        } else if self.next_move().is_none() {
            self.plan(game);
        }
    }

    pub fn searched(&mut self, ticket: Ticket, result: SearchResult) {
        match (result, &mut self.advice) {
            _ if ticket != self.ticket => {}
            (SearchResult::Hint(hint), advice) => {
                *advice = Comparison::new(&hint).map_or(Advice::None, Advice::Hint);
            }
            (SearchResult::Plan(moves), Advice::Autoplay { plan, .. }) => *plan = moves.into(),
            (SearchResult::Plan(_), _) => {}
            (SearchResult::Progress(percent), _) => self.review = Some(Review::Working { percent }),
            (SearchResult::Review(report), _) => self.review = Some(Review::Ready(report)),
        }
    }

    /// The search that is to take the place of any under way.
    pub fn take_job(&mut self) -> Option<(Ticket, SearchJob)> {
        Some((self.ticket, self.job.take()?))
    }

    /// Asks for enough moves that their search, and not the way there and back, sets the pace.
    fn plan(&mut self, game: &Game) {
        let moves = (self.pace.moves_a_second() as usize / 20).max(1);
        self.search(SearchJob::Plan { game: Box::new(game.clone()), moves });
    }

    fn search(&mut self, job: SearchJob) {
        (self.ticket, self.job) = (self.ticket.next(), Some(job));
    }
}
