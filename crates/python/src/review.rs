//! A game's review, as plain values.

use pyo3::prelude::*;
use solver::ReviewedMove;

use crate::game::Game;
use crate::{convert, value_error};

/// Some tens of milliseconds of search, after which Python may look for Ctrl+C.
const NODES_PER_SIGNAL_CHECK: u64 = 100_000;

/// The fields of `ReviewedMove` in `_review.py`, in its order.
type Move = (u64, usize, usize, f64, String, Option<String>, Option<u64>, [f64; 4]);
/// The accuracy, the key moments, the habit, the ending and the moves.
type Summary = (Option<f64>, Vec<u64>, Option<String>, Option<String>, Vec<Move>);

#[pyfunction]
pub fn review(
    game: &Bound<'_, Game>,
    depth: Option<&Bound<'_, PyAny>>,
    level: &str,
) -> PyResult<Summary> {
    let (py, replay) = (game.py(), game.borrow().0.replay());
    let solver = convert::solver(level, replay.rules())?;
    let mut review = solver.review(&replay, convert::depth(depth)?).map_err(value_error)?;
    while !review.is_finished() {
        py.detach(|| review.run(NODES_PER_SIGNAL_CHECK));
        py.check_signals()?;
    }
    let story = review.story();
    let moments = story.moments.iter().map(|moment| moment.number).collect();
    let (habit, ending) =
        (story.habit.map(|it| it.to_string()), story.ending.map(|it| it.to_string()));
    Ok((review.accuracy(), moments, habit, ending, review.moves().iter().map(to_tuple).collect()))
}

fn to_tuple(reviewed: &ReviewedMove) -> Move {
    let ReviewedMove { number, played, best, loss, grade, reason, hint, .. } = *reviewed;
    let chances = engine::Direction::ALL.map(|to| hint.chance(to).unwrap_or(f64::NAN));
    let (reason, goal) = (reason.map(|it| it.to_string()), hint.goal().map(u64::from));
    (number, played as usize, best as usize, loss, grade.to_string(), reason, goal, chances)
}
