//! The summary of a review: the few moves to look at, the habit to work on, and how the game ended.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use crate::network::discount;
use crate::{Level, Reason, Review};

const MAX_MOMENTS: usize = 5;
/// Mistakes that are fewer moves apart than this usually have one cause.
const MIN_MOMENT_GAP: u64 = 10;
/// Beside the costliest mistake, one that costs less than this share of it is a trifle.
const MIN_MOMENT_COST: f64 = 0.1;

/// A summary of where a game went wrong and why, from [`Review::story`](crate::Review::story).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The key moments, in order: up to five of the costliest mistakes and blunders. The
    /// [first](Self::first) and the [peak](Self::peak) are always among them. The others have a
    /// [consequence](crate::Judgement::consequence), and are at least ten moves from any other.
    pub moments: Vec<KeyMoment>,
    /// The number of the move to look at first, which is the costliest mistake.
    pub first: Option<u64>,
    /// Why the game was lost. `None` if it was not.
    pub ending: Option<Ending>,
    /// For a lost game, the number of the move where it turned. That is the costliest mistake after
    /// which its [prospects](Review::prospects) were never as good again. `None` if there is none.
    pub peak: Option<u64>,
    /// The [habit](Level::habit) that this game alone shows.
    pub habit: Option<Reason>,
}

/// One of the mistakes that mattered most in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyMoment {
    /// The move number, counted from 1.
    pub number: u64,
}

/// Why a game was lost. It prints and serializes as its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The mistakes from the [peak](Story::peak) on cost at least half of what was still to come.
    Play,
    /// The game recovered from every mistake, if it had any.
    Luck,
    /// The mistakes from the peak on cost less than half of what was still to come.
    Both,
}

/// What a mistake gave away and what was at stake, in points if there are any.
#[derive(Clone, Copy)]
struct Mistake {
    number: u64,
    cost: f64,
    stake: f64,
    has_consequence: bool,
    was_made_up_for: bool,
}

impl Story {
    pub(super) fn new(review: &Review, level: Level, is_lost: bool) -> Self {
        let mut mistakes = mistakes(review);
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let peak = mistakes.iter().find(|it| is_lost && !it.was_made_up_for);
        let ending = peak.map_or(Ending::Luck, |peak| {
            let since = mistakes.iter().filter(|it| it.number >= peak.number);
            let cost: f64 = since.map(|it| it.cost).sum();
            if cost >= peak.stake / 2.0 { Ending::Play } else { Ending::Both }
        });
        let [first, peak] = [mistakes.first(), peak].map(|it| it.map(|it| it.number));

        let mut chosen = Vec::from_iter(first.into_iter().chain(peak.filter(|_| peak != first)));
        for it in mistakes.iter().filter(|it| it.cost >= MIN_MOMENT_COST * mistakes[0].cost) {
            let is_apart = chosen.iter().all(|other| other.abs_diff(it.number) >= MIN_MOMENT_GAP);
            if it.has_consequence && is_apart && chosen.len() < MAX_MOMENTS {
                chosen.push(it.number);
            }
        }
        chosen.sort_unstable();
        let moments = chosen.into_iter().map(|number| KeyMoment { number }).collect();

        let mut reasons = BTreeMap::new();
        for reason in review.moves().iter().filter_map(|it| it.reason) {
            *reasons.entry(reason).or_default() += 1;
        }
        let (ending, habit) = (is_lost.then_some(ending), level.habit(&reasons));
        Self { moments, first, ending, peak, habit }
    }
}

fn mistakes(review: &Review) -> Vec<Mistake> {
    let moves = review.moves().iter().zip(review.judgements()).zip(review.prospects());
    let (mut mistakes, mut highest_later) = (Vec::new(), 0.0);
    for ((graded, judgement), &prospect) in moves.rev() {
        let stake = judgement.points.unwrap_or(graded.outlook);
        mistakes.extend(judgement.grade.is_mistake().then_some(Mistake {
            number: graded.number,
            cost: judgement.loss * stake,
            stake,
            has_consequence: judgement.consequence.is_some(),
            was_made_up_for: highest_later >= prospect,
        }));
        highest_later = prospect.max(highest_later);
        if judgement.points.is_none() {
            // A value falls as any game goes on, so each move that was survived counts too.
            highest_later =
                highest_later.max(discount(highest_later as f32, graded.hint.horizon()).into());
        }
    }
    mistakes
}
