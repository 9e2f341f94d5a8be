//! Converts Python numbers and strings to the engine's values.

use engine::{Board, Direction, Rules};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use solver::{Depth, Level, Solver};

use crate::value_error;

/// Converts a Python integer. Error messages refer to it by `name`.
pub fn to_integer<T: TryFrom<u64>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    if !value.hasattr("__index__")? {
        return Err(PyTypeError::new_err(format!("{name} is a whole number, not {value:?}")));
    }
    let number = value.extract::<u64>().ok().and_then(|number| T::try_from(number).ok());
    number.ok_or_else(|| value_error(format!("{name} cannot be {value}")))
}

pub fn direction_from_index(action: i64) -> PyResult<Direction> {
    (usize::try_from(action).ok().and_then(Direction::from_index))
        .ok_or_else(|| invalid_action(action))
}

pub fn directions(actions: &[i64]) -> PyResult<Vec<Direction>> {
    // One pass over their bits is enough to see that all are from 0 to 3.
    match actions.iter().fold(0, |bits, action| bits | action) {
        0..4 => Ok(actions.iter().map(|&it| Direction::ALL[it as usize % 4]).collect()),
        _ => actions.iter().map(|&it| direction_from_index(it)).collect(),
    }
}

fn invalid_action(action: impl std::fmt::Debug) -> PyErr {
    value_error(format!("an action is 0 (up), 1 (down), 2 (left) or 3 (right), not {action:?}"))
}

/// A number, or a direction's letter or word.
pub fn direction(action: &Bound<'_, PyAny>) -> PyResult<Direction> {
    match action.cast::<PyString>() {
        Ok(word) => word.to_cow()?.parse().map_err(|_| invalid_action(word)),
        Err(_) => action
            .extract()
            .map_or_else(|_| to_integer("an action", action), Ok)
            .and_then(direction_from_index),
    }
}

pub fn rules(four_percent: Option<&Bound<'_, PyAny>>, chain: bool) -> PyResult<Rules> {
    let rules = Rules::default().with_chain(chain);
    let Some(percent) = four_percent else { return Ok(rules) };
    rules.with_four_percent(to_integer("four_percent", percent)?).map_err(value_error)
}

pub fn depth(depth: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Depth>> {
    depth.map(|it| Depth::new(to_integer("depth", it)?).map_err(value_error)).transpose()
}

/// The solver of a level, if that level can advise under these rules.
pub fn solver(level: &str, rules: Rules) -> PyResult<Solver> {
    let level: Level = level.parse().map_err(value_error)?;
    let unfit =
        || value_error(format!("{level} is only for 4x4 with 10% fours, no chain and no mode"));
    level.fits(rules).then(|| Solver::for_level(level)).ok_or_else(unfit)
}

/// Text, or rows of the numbers on the tiles.
pub fn board_of_tiles(board: &Bound<'_, PyAny>) -> PyResult<Board> {
    if let Ok(text) = board.cast::<PyString>() {
        return text.to_cow()?.parse().map_err(value_error);
    }
    let is_observation = |array: &Bound<'_, PyUntypedArray>| array.dtype().itemsize() == 1;
    if board.cast().is_ok_and(is_observation) {
        let cause = "board takes the tiles' numbers; give exponents as cells";
        return Err(PyTypeError::new_err(cause));
    }
    Board::from_rows(&rows("board", board)?).map_err(value_error)
}

/// Rows of exponents.
pub fn board_of_exponents(cells: &Bound<'_, PyAny>) -> PyResult<Board> {
    let rows: Vec<Vec<u8>> = rows("cells", cells)?;
    // This checks their shape.
    let zeros = Vec::from_iter(rows.iter().map(|row| vec![0; row.len()]));
    let size = Board::from_rows(&zeros).map_err(value_error)?.size();
    Board::from_exponents(size, &rows.concat()).map_err(value_error)
}

fn rows<'py, T: TryFrom<u64>>(name: &str, rows: &Bound<'py, PyAny>) -> PyResult<Vec<Vec<T>>> {
    // One more than fits is enough for a refusal, and an iterator may never end.
    let items = |list: Bound<'py, PyAny>| -> PyResult<Vec<_>> {
        let wrong = |_| PyTypeError::new_err(format!("{name} is a list of rows of whole numbers"));
        list.try_iter().map_err(wrong)?.take(engine::Size::MAX_SIDE + 1).collect()
    };
    let cell = format!("an item of {name}");
    let row = |row| items(row)?.iter().map(|number| to_integer(&cell, number)).collect();
    items(rows.clone())?.into_iter().map(row).collect()
}
