//! The usual value at each point of a game.
//!
//! A value sinks as a tight spot comes nearer, though the chance of the goal stays the same. Fitted
//! to values alone, a curve would take a tidy board late in its stretch for a spoiled one early.

use std::collections::BTreeMap;

use engine::Rules;
use solver::internals::{Large, Moves, Pars};
use solver::{Depth, Solver};

use crate::dealer::Dealer;
use crate::trials::{LONGEST_GAME, progress, start};

/// Moves at depth 1 for each move of the trials, which takes a hundred times as long.
const QUICK_MOVES: u64 = 8;

/// The median value in games at depth 1, from openings and formations.
pub fn measure(solver: &Solver, rules: Rules, mut dealer: Dealer, trial_moves: u64) -> Pars {
    let (moves, mut seen, mut done) = (Large(rules), BTreeMap::<_, Vec<_>>::new(), 0);
    while done < QUICK_MOVES * trial_moves {
        let mut board = start(&mut dealer, &moves);
        for _ in 0..LONGEST_GAME {
            let spawned = dealer.spawn(&moves, &board);
            let hint = solver.hint(rules, &spawned, Depth::MIN);
            done += 1;
            let Some(best) = hint.best() else { break };
            seen.entry(progress(&spawned))
                .or_default()
                .extend(hint.value(best).map(|it| it as f32));
            board = moves.slides(&spawned)[best as usize].unwrap_or(spawned);
        }
    }
    let median = |mut values: Vec<f32>| {
        let middle = values.len() / 2;
        *values.select_nth_unstable_by(middle, f32::total_cmp).1
    };
    Pars(seen.into_iter().map(|(progress, values)| (progress, median(values))).collect())
}
