//! The summary of a review: the few moves to look at, the habit to work on, and how the game ended.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Grade, Reason, ReviewedMove};

const MAX_MOMENTS: usize = 5;
/// Errors that are fewer moves apart than this usually have one cause.
const MIN_MOMENT_GAP: u64 = 10;
/// A goal whose chance stays below this counts as [out of reach](Ending::OutOfReach).
pub const MIN_REACHABLE_CHANCE: f64 = 0.1;

/// A summary of where a game went wrong and why, from [`Review::story`](crate::Review::story).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The key moments, in order: up to five of the costliest errors, at least ten moves apart. An
    /// error with no [reason](ReviewedMove::reason) is left out, unless it is the costliest or a
    /// blunder.
    pub moments: Vec<KeyMoment>,
    /// The number of the move to look at first, which is the costliest error.
    pub first: Option<u64>,
    /// Why the game was lost. `None` if it was not.
    pub ending: Option<Ending>,
    /// For a lost game, the number of the move where the final decline began. It is the last move
    /// before which the chance of the final goal was within 1% of its highest. [`Self::ending`] is
    /// based on the moves from this one on.
    pub peak: Option<u64>,
    /// The player's costliest habit: the reason whose errors cost the most
    /// [accuracy](crate::Review::accuracy).
    pub habit: Option<Reason>,
}

/// One of the errors that mattered most in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyMoment {
    /// The move number, counted from 1.
    pub number: u64,
}

/// Why a game was lost. It prints and serializes as its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Errors from the [peak](Story::peak) on cost at least half of the chance at the peak.
    Play,
    /// There was no error from the peak on.
    Luck,
    /// There were errors from the peak on, but they cost less than half of that chance.
    Both,
    /// The chance of the last goal never reached 10%.
    OutOfReach,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Story {
    pub(super) fn new(moves: &[ReviewedMove], is_lost: bool) -> Self {
        let mut errors: Vec<_> = moves.iter().filter(|it| it.grade.is_error()).collect();
        errors.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let mut chosen: Vec<&ReviewedMove> = Vec::new();
        for error in &errors {
            let is_apart =
                chosen.iter().all(|it| it.number.abs_diff(error.number) >= MIN_MOMENT_GAP);
            let is_instructive =
                chosen.is_empty() || error.reason.is_some() || error.grade == Grade::Blunder;
            if is_instructive && is_apart && chosen.len() < MAX_MOMENTS {
                chosen.push(error);
            }
        }
        chosen.sort_by_key(|error| error.number);

        let (peak, ending) = is_lost.then(|| peak_and_ending(moves)).flatten().unzip();
        let moments = chosen.iter().map(|error| KeyMoment { number: error.number }).collect();
        let first = errors.first().map(|error| error.number);
        Self { moments, first, ending, peak, habit: habit(&errors) }
    }
}

fn habit(errors: &[&ReviewedMove]) -> Option<Reason> {
    let cost = |&reason: &Reason| -> f64 {
        errors.iter().filter(|it| it.reason == Some(reason)).map(|it| it.penalty()).sum()
    };
    let shown = Reason::ALL.iter().copied().filter(|reason| cost(reason) > 0.0);
    shown.max_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The peak and the ending of a lost game. Where there are no chances, it uses the values.
fn peak_and_ending(moves: &[ReviewedMove]) -> Option<(u64, Ending)> {
    let goal = moves.last()?.hint.goal();
    let last_goal_moves = &moves[moves.partition_point(|it| it.hint.goal() != goal)..];
    let chances: Option<Vec<_>> =
        last_goal_moves.iter().map(|it| it.hint.chance(it.best)).collect();
    let has_chances = chances.is_some();
    let prospects =
        chances.unwrap_or_else(|| last_goal_moves.iter().map(|it| it.outlook).collect());
    let highest = prospects.iter().copied().fold(0.0, f64::max);
    let peak = prospects.iter().rposition(|prospect| !Grade::of(highest - prospect).is_error())?;

    let errors = last_goal_moves[peak..].iter().filter(|it| it.grade.is_error());
    let ending = match errors.map(|it| it.loss).sum::<f64>() {
        _ if has_chances && highest < MIN_REACHABLE_CHANCE => Ending::OutOfReach,
        0.0 => Ending::Luck,
        lost if lost >= prospects[peak].min(1.0) / 2.0 => Ending::Play,
        _ => Ending::Both,
    };
    Some((last_goal_moves[peak].number, ending))
}
