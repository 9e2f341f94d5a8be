//! A game as episodes. One begins with an error or a very bad spawn, and lasts until the game
//! stands as well as it did before, so the moves of one collapse are told once.

use crate::{Grade, ReviewedMove};

const MOST_MOMENTS: usize = 6;
/// Setbacks this close are one episode, whatever came between them.
const CLOSE: usize = 6;
/// A game has recovered once it is within this loss of where an episode began.
const RECOVERED: f64 = 0.005;
/// The solver itself is all but safe on a board that is still in disorder. So recovery also takes
/// this share of the value back, or so many moves with no setback.
const RESTORED: f64 = 0.98;
const SETTLED: usize = 15;
/// An episode also ends after this many moves in which nothing more went wrong.
const CALM: usize = 40;
/// With no chance to go by, values drift down all through a game and nothing is ever made good.
/// An episode then ends after half that calm, or at the highest value of so many moves.
const PEAK: usize = 12;
/// The least that a spawn has to cost to be called bad luck.
const BAD_LUCK: f64 = 0.1;
/// Below this chance, the goal is all but out of reach.
const FAINT_HOPE: f64 = 0.1;

/// Where a game turned and why, from [`Review::story`](crate::Review::story).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// One for each of the six costliest episodes, first to last.
    pub moments: Vec<KeyMoment>,
    /// The move to look at first: where the last trouble began, or else the costliest moment.
    pub first: Option<u64>,
    /// Why the game was lost. `None` if it was not.
    pub ending: Option<Ending>,
}

/// Where an episode began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyMoment {
    /// Its move, counted from 1.
    pub number: u64,
    /// Whether that move's spawn cost a tenth or more. The move may have been the best.
    pub is_unlucky: bool,
    /// Whether the game was lost before it had recovered.
    pub is_final: bool,
}

/// What a game was lost by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The last episode began with an error, and had a mistake or worse in it. Its errors added
    /// twice the risk that there was before, or gave away half the chance.
    Play,
    /// It had no move worse than good.
    Luck,
    /// It had errors, but a spawn began it or they were too small to take all the blame.
    Both,
    /// It had no blunder, and the goal was all but out of reach before it.
    OutOfReach,
}

/// A move that was an error, or whose spawn was bad luck.
struct Setback<'a> {
    reviewed: &'a ReviewedMove,
    is_unlucky: bool,
}

/// It has at least one setback.
struct Episode<'a>(Vec<Setback<'a>>);

impl Episode<'_> {
    fn errors(&self) -> impl Iterator<Item = &Setback<'_>> {
        self.0.iter().filter(|it| it.reviewed.grade.is_error())
    }

    fn cost(&self) -> f64 {
        self.errors().map(|it| it.reviewed.loss).sum()
    }

    /// `before` are all the moves up to `now`.
    fn is_over_at(&self, now: &ReviewedMove, before: &[ReviewedMove]) -> bool {
        let (start, last) = (&self.0[0].reviewed.hint, self.0[self.0.len() - 1].reviewed);
        let standings = [start, &now.hint].map(|hint| hint.best_standing(start.goal()));
        let (drifts, calm) =
            (!is_in_reach(self.0[0].reviewed), (now.number - last.number) as usize);
        let is_peak = || before.iter().rev().take(PEAK).all(|it| it.outlook <= now.outlook);
        let is_settled = calm > SETTLED || standings[1].value >= RESTORED * standings[0].value;
        let has_recovered = (is_settled && start.fall(standings[0], standings[1]) < RECOVERED)
            || (drifts && (calm > CALM / 2 || is_peak()));
        start.goal() != now.hint.goal() || calm > CALM || (calm > CLOSE && has_recovered)
    }

    /// The first error. An inaccuracy that nothing explains gives way to a later one. A long rough
    /// patch that was survived has no one cause, so there it is the costliest.
    fn moment(&self, is_final: bool) -> KeyMoment {
        let teaches = |it: &&Setback<'_>| {
            it.is_unlucky || it.reviewed.grade >= Grade::Mistake || it.reviewed.reason.is_some()
        };
        let length = self.0[self.0.len() - 1].reviewed.number - self.0[0].reviewed.number;
        let costliest = self.errors().max_by(|a, b| a.reviewed.loss.total_cmp(&b.reviewed.loss));
        let costliest = costliest.filter(|_| !is_final && length as usize > CALM);
        let key = costliest
            .or(self.errors().find(teaches))
            .or(self.errors().next())
            .unwrap_or(&self.0[0]);
        KeyMoment { number: key.reviewed.number, is_unlucky: key.is_unlucky, is_final }
    }
}

impl Story {
    /// `is_hazard` says whether a move's spawn was among its worst.
    pub(super) fn new(
        moves: &[ReviewedMove],
        is_lost: bool,
        is_hazard: impl Fn(&ReviewedMove) -> bool,
    ) -> Self {
        let (mut earlier, mut open) = (Vec::new(), None::<Episode<'_>>);
        for (index, reviewed) in moves.iter().enumerate() {
            earlier.extend(open.take_if(|episode| episode.is_over_at(reviewed, &moves[..index])));
            let next = moves.get(index + 1);
            // A fall may also be what one more move of search has brought to light.
            let is_unlucky = (next.is_some() || is_lost)
                && reviewed.spawn_cost(next) >= BAD_LUCK
                && is_hazard(reviewed);
            if is_unlucky || reviewed.grade.is_error() {
                open.get_or_insert(Episode(Vec::new())).0.push(Setback { reviewed, is_unlucky });
            }
        }
        let last = open.take_if(|_| is_lost);
        let ending = is_lost.then(|| ending(last.as_ref(), moves));
        // Where the end was bound to come, the spawn that brought it is no turning point.
        let last =
            last.filter(|it| ending != Some(Ending::OutOfReach) || it.errors().next().is_some());
        earlier.extend(open);
        // Bad luck that was survived has nothing to teach.
        earlier.retain(|episode| episode.errors().next().is_some());
        earlier.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        let moments = (last.iter().map(|episode| episode.moment(true)))
            .chain(earlier.iter().map(|episode| episode.moment(false)));
        let mut moments: Vec<_> = moments.take(MOST_MOMENTS).collect();
        let first = moments.first().map(|moment| moment.number);
        moments.sort_by_key(|moment| moment.number);
        Self { moments, first, ending }
    }
}

/// False also where there is no chance to tell.
fn is_in_reach(reviewed: &ReviewedMove) -> bool {
    reviewed.hint.chance(reviewed.best) >= Some(FAINT_HOPE)
}

fn ending(last: Option<&Episode<'_>>, moves: &[ReviewedMove]) -> Ending {
    let worst = last.and_then(|episode| episode.errors().map(|it| it.reviewed.grade).max());
    let start = last.map(|it| it.0[0].reviewed).or(moves.get(moves.len().saturating_sub(CALM)));
    let is_hopeless = start.is_some_and(|it| it.hint.chance(it.best).is_some() && !is_in_reach(it));
    // Its errors are to have added much more risk than the game had anyway.
    let chance = start.and_then(|it| it.hint.chance(it.best)).unwrap_or(1.0);
    let outweighs_luck =
        last.is_some_and(|it| it.cost() >= (2.0 * (1.0 - chance)).min(chance / 2.0));
    let began_with_play = start.is_some_and(|it| it.grade.is_error());
    match worst {
        _ if is_hopeless && worst < Some(Grade::Blunder) => Ending::OutOfReach,
        Some(Grade::Mistake | Grade::Blunder) if began_with_play && outweighs_luck => Ending::Play,
        Some(_) => Ending::Both,
        None => Ending::Luck,
    }
}
