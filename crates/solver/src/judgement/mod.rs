//! One move beside the best one: what it costs, and why.
//!
//! A network is wrong on some boards, and the largest losses that a search finds are often just
//! those. A deeper search has the same error in its leaves, so both moves are played out instead.

mod consequence;
mod evidence;
mod grade;
mod habit;
mod patterns;
mod playouts;
mod points;
mod reason;

use engine::{Board, Direction, Rules};
use serde::{Deserialize, Serialize};

pub use consequence::{Consequence, Outcome};
pub use evidence::Evidence;
pub use grade::Grade;
pub(crate) use playouts::{Referee, SearchQuality};
pub(crate) use points::points_to_come;
pub use reason::Reason;

use crate::Hint;

/// A move compared with the best one, from [`Solver::judge`](crate::Solver::judge).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The move.
    pub played: Direction,
    /// The best move. It is `played` whenever the grade is [`Grade::Best`].
    pub best: Direction,
    /// The share of the game still to come that the move gives away, from 0 to 1. Where [`Hint::loss`]
    /// would make it a mistake or worse, playouts have checked it.
    pub loss: f64,
    /// The grade of that loss.
    pub grade: Grade,
    /// About how many points are still to come with the best move. Only the levels below the coach
    /// have this figure.
    pub points: Option<f64>,
    /// For a mistake or a blunder: the clearest difference between the two moves' playouts.
    pub consequence: Option<Consequence>,
    /// What on the board leads to that consequence.
    pub reason: Option<Reason>,
}

impl Judgement {
    /// `loss` is the search's.
    pub(crate) fn new(
        (rules, board): (Rules, &Board),
        hint: &Hint,
        (played, mut loss): (Direction, f64),
        referee: &Referee,
        points: Option<f64>,
    ) -> Option<Self> {
        let (best, mut why) = (hint.best()?, None);
        if Grade::of(loss).is_mistake() {
            let playouts = referee.play_out(rules, board, [played, best])?;
            let found = playouts.loss(hint.min_value());
            loss = match referee.search {
                SearchQuality::Exact => loss,
                SearchQuality::Stronger => loss.min(found),
                SearchQuality::Weaker => found,
            };
            // A far larger loss is one that only the playouts' weaker player suffers.
            if found < 2.0 * loss {
                why = Consequence::find(rules, board, [played, best], &playouts);
            }
        }
        let grade = Grade::of(loss);
        let (best, loss) = if grade == Grade::Best { (played, 0.0) } else { (best, loss) };
        let (consequence, reason) = why.filter(|_| grade.is_mistake()).unzip();
        Some(Self { played, best, loss, grade, points, consequence, reason: reason.flatten() })
    }

    /// About how many points the move gives away.
    pub fn cost(&self) -> Option<f64> {
        Some(self.loss * self.points?)
    }

    /// The cells of `board` that its reason refers to.
    pub fn evidence(&self, rules: Rules, board: &Board) -> Option<Evidence> {
        Evidence::all(rules, board, self.played, self.best)
            .find(|it| Some(it.reason) == self.reason)
    }
}
