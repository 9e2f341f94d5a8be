//! Functions on arrays of boards, independent of any game.

use std::time::{Duration, Instant};

use engine::{Direction, Symmetry};
use numpy::{PyArray1, PyReadonlyArray3};
use pyo3::prelude::*;
use solver::{Hint, Search};

use crate::arrays::{self, Out, shaped};
use crate::{setup, value_error};

/// How long the solver works before it lets Python look for Ctrl+C.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(20);
const NODES_BETWEEN_CLOCKS: u64 = 10_000;

/// The boards after each slide, the points, and whether each is legal.
#[pyfunction]
pub fn afterstates<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    chain: bool,
) -> PyResult<(Out<'py, u8, 4>, Out<'py, i64, 2>, Out<'py, bool, 2>)> {
    let (py, rules, (size, boards)) =
        (cells.py(), setup::rules(None, chain)?, arrays::boards(&cells)?);
    let count = boards.len();
    let mut after = Vec::with_capacity(4 * count * size.area());
    let (mut points, mut legal) = (Vec::with_capacity(4 * count), Vec::with_capacity(4 * count));
    for board in &boards {
        for slide in &rules.slide_all(board) {
            let (slid, gained) =
                slide.as_ref().map_or((board, 0), |(slid, gained)| (slid, *gained));
            slid.exponent_rows().for_each(|row| after.extend_from_slice(row));
            points.push(gained.cast_signed());
            legal.push(slide.is_some());
        }
    }
    let after = shaped(py, after, [count, 4, size.height(), size.width()])?;
    Ok((after, shaped(py, points, [count, 4])?, shaped(py, legal, [count, 4])?))
}

/// The board after each possible spawn, its probability, and the index of its parent board.
#[pyfunction]
pub fn spawns<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    four_percent: &Bound<'py, PyAny>,
) -> PyResult<(Out<'py, u8, 3>, Out<'py, f64, 1>, Out<'py, i64, 1>)> {
    let (py, rules) = (cells.py(), setup::rules(Some(four_percent), false)?);
    let (size, boards) = arrays::boards(&cells)?;
    let (mut after, mut probabilities, mut parents) = (Vec::new(), Vec::new(), Vec::new());
    for (parent, board) in (0..).zip(&boards) {
        for (spawn, probability) in rules.spawns(board) {
            let spawned = board.with_tile(spawn.at, spawn.tile).map_err(value_error)?;
            spawned.exponent_rows().for_each(|row| after.extend_from_slice(row));
            probabilities.push(probability);
            parents.push(parent);
        }
    }
    let after = shaped(py, after, [parents.len(), size.height(), size.width()])?;
    Ok((after, PyArray1::from_vec(py, probabilities), PyArray1::from_vec(py, parents)))
}

/// Each board's rotations and reflections, and how each of them maps the actions.
#[pyfunction]
pub fn symmetries(cells: PyReadonlyArray3<'_, u8>) -> PyResult<(Out<'_, u8, 4>, Out<'_, i64, 2>)> {
    let (py, (size, boards)) = (cells.py(), arrays::boards(&cells)?);
    let all = Symmetry::keeping(size);
    let mut images = Vec::with_capacity(boards.len() * all.len() * size.area());
    for image in boards.iter().flat_map(|board| all.iter().map(|&it| board.transformed(it))) {
        image.exponent_rows().for_each(|row| images.extend_from_slice(row));
    }
    let actions = all.iter().flat_map(|it| Direction::ALL.map(|to| it.direction(to) as i64));
    let images = shaped(py, images, [boards.len(), all.len(), size.height(), size.width()])?;
    Ok((images, shaped(py, actions.collect(), [all.len(), 4])?))
}

/// The best action (0 if none), and each action's value and chance (NaN if none).
#[pyfunction]
pub fn hint<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    depth: Option<&Bound<'py, PyAny>>,
    four_percent: &Bound<'py, PyAny>,
    chain: bool,
    level: &str,
) -> PyResult<(Out<'py, i64, 1>, Out<'py, f64, 2>, Out<'py, f64, 2>)> {
    let (py, rules) = (cells.py(), setup::rules(Some(four_percent), chain)?);
    let (depth, (size, boards)) = (setup::depth(depth)?, arrays::boards(&cells)?);
    let solver = setup::solver(level, rules.with_size(size))?;
    let mut searches = boards.iter().map(|board| solver.search(rules, board, depth));
    let (mut hints, mut in_hand) = (Vec::with_capacity(boards.len()), None);
    while hints.len() < boards.len() {
        py.detach(|| search_a_while(&mut searches, &mut in_hand, &mut hints));
        py.check_signals()?;
    }
    let by_action = |number: fn(&Hint, Direction) -> Option<f64>| {
        let row = |hint| Direction::ALL.map(|to| number(hint, to).unwrap_or(f64::NAN));
        shaped(py, hints.iter().flat_map(row).collect(), [hints.len(), 4])
    };
    let best = hints.iter().map(|hint| hint.best().map_or(0, |best| best as i64));
    Ok((PyArray1::from_iter(py, best), by_action(Hint::value)?, by_action(Hint::chance)?))
}

fn search_a_while(
    searches: &mut impl Iterator<Item = Search>,
    in_hand: &mut Option<Search>,
    hints: &mut Vec<Hint>,
) {
    let began = Instant::now();
    while began.elapsed() < BETWEEN_SIGNALS
        && let Some(mut search) = in_hand.take().or_else(|| searches.next())
    {
        search.run(NODES_BETWEEN_CLOCKS);
        match search.is_finished() {
            true => hints.push(search.hint()),
            false => *in_hand = Some(search),
        }
    }
}
