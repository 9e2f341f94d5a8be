//! Functions on arrays of boards, independent of any game.

use std::time::{Duration, Instant};

use engine::{Direction, Symmetry};
use numpy::{PyArray1, PyReadonlyArray3};
use pyo3::prelude::*;
use solver::{Hint, Search};

use crate::arrays::{self, OutArray, push_board, to_array};
use crate::{convert, value_error};

/// How long the solver works before it lets Python look for Ctrl+C.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(20);
const NODES_PER_CLOCK_CHECK: u64 = 10_000;

/// The boards after each slide, the points, and whether each is legal.
#[pyfunction]
pub fn afterstates<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    chain: bool,
) -> PyResult<(OutArray<'py, u8, 4>, OutArray<'py, i64, 2>, OutArray<'py, bool, 2>)> {
    let (py, rules, (size, boards)) =
        (cells.py(), convert::rules(None, chain)?, arrays::boards(&cells)?);
    let count = boards.len();
    let mut after = Vec::with_capacity(4 * count * size.area());
    let (mut points, mut legal) = (Vec::with_capacity(4 * count), Vec::with_capacity(4 * count));
    for board in &boards {
        for slide in &rules.slide_all(board) {
            let (slid, gained) =
                slide.as_ref().map_or((board, 0), |(slid, gained)| (slid, *gained));
            push_board(&mut after, slid);
            points.push(gained.cast_signed());
            legal.push(slide.is_some());
        }
    }
    let after = to_array(py, after, [count, 4, size.height(), size.width()])?;
    Ok((after, to_array(py, points, [count, 4])?, to_array(py, legal, [count, 4])?))
}

/// The board after each possible spawn, its probability, and the index of its parent board.
#[pyfunction]
pub fn spawns<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    four_percent: &Bound<'py, PyAny>,
) -> PyResult<(OutArray<'py, u8, 3>, OutArray<'py, f64, 1>, OutArray<'py, i64, 1>)> {
    let (py, rules) = (cells.py(), convert::rules(Some(four_percent), false)?);
    let (size, boards) = arrays::boards(&cells)?;
    let (mut after, mut probabilities, mut parents) = (Vec::new(), Vec::new(), Vec::new());
    for (parent, board) in (0..).zip(&boards) {
        for (spawn, probability) in rules.spawns(board) {
            let spawned = board.with_tile(spawn.at, spawn.tile).map_err(value_error)?;
            push_board(&mut after, &spawned);
            probabilities.push(probability);
            parents.push(parent);
        }
    }
    let after = to_array(py, after, [parents.len(), size.height(), size.width()])?;
    Ok((after, PyArray1::from_vec(py, probabilities), PyArray1::from_vec(py, parents)))
}

/// Each board's rotations and reflections, and how each of them maps the actions.
#[pyfunction]
pub fn symmetries(
    cells: PyReadonlyArray3<'_, u8>,
) -> PyResult<(OutArray<'_, u8, 4>, OutArray<'_, i64, 2>)> {
    let (py, (size, boards)) = (cells.py(), arrays::boards(&cells)?);
    let all = Symmetry::keeping(size);
    let mut images = Vec::with_capacity(boards.len() * all.len() * size.area());
    for image in boards.iter().flat_map(|board| all.iter().map(|&it| board.transformed(it))) {
        push_board(&mut images, &image);
    }
    let actions = all.iter().flat_map(|it| Direction::ALL.map(|to| it.direction(to) as i64));
    let images = to_array(py, images, [boards.len(), all.len(), size.height(), size.width()])?;
    Ok((images, to_array(py, actions.collect(), [all.len(), 4])?))
}

/// For each board, and each of the exponents in `planes`, whether each cell holds that.
#[pyfunction]
pub fn one_hot<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    planes: &[u8],
) -> PyResult<OutArray<'py, bool, 4>> {
    let (count, height, width) = cells.as_array().dim();
    let (area, mut plane_of) = (height * width, [0; 256]);
    (0..).zip(planes).for_each(|(plane, &exponent)| plane_of[usize::from(exponent)] = plane);
    let mut flags = vec![false; count * planes.len() * area];
    let boards = cells.as_slice()?.chunks(area);
    for (flags, board) in flags.chunks_mut(planes.len() * area).zip(boards) {
        (0..).zip(board).for_each(|(at, &it)| flags[plane_of[usize::from(it)] * area + at] = true);
    }
    to_array(cells.py(), flags, [count, planes.len(), height, width])
}

/// The best action (0 if none), and each action's value and chance (NaN if none).
#[pyfunction]
pub fn hint<'py>(
    cells: PyReadonlyArray3<'py, u8>,
    depth: Option<&Bound<'py, PyAny>>,
    four_percent: &Bound<'py, PyAny>,
    chain: bool,
    evil: bool,
    level: &str,
) -> PyResult<(OutArray<'py, i64, 1>, OutArray<'py, f64, 2>, OutArray<'py, f64, 2>)> {
    let (py, rules) = (cells.py(), convert::rules(Some(four_percent), chain)?);
    let (depth, (size, boards)) = (convert::depth(depth)?, arrays::boards(&cells)?);
    let walled = boards.iter().find(|board| board.has_walls());
    let rules = walled.map_or(rules.with_size(size), |it| rules.for_board(it)).with_evil(evil);
    let solver = convert::solver(level, rules)?;
    let mut searches = boards.iter().map(|board| solver.search(rules, board, depth)).peekable();
    let mut hints = Vec::with_capacity(boards.len());
    while hints.len() < boards.len() {
        py.detach(|| {
            let started = Instant::now();
            while started.elapsed() < SIGNAL_CHECK_INTERVAL
                && let Some(search) = searches.peek_mut()
            {
                search.run(NODES_PER_CLOCK_CHECK);
                hints.extend(searches.next_if(Search::is_finished).map(|search| search.hint()));
            }
        });
        py.check_signals()?;
    }
    let by_action = |number: fn(&Hint, Direction) -> Option<f64>| {
        let row = |hint| Direction::ALL.map(|to| number(hint, to).unwrap_or(f64::NAN));
        to_array(py, hints.iter().flat_map(row).collect(), [hints.len(), 4])
    };
    let best = hints.iter().map(|hint| hint.best().map_or(0, |best| best as i64));
    Ok((PyArray1::from_iter(py, best), by_action(Hint::value)?, by_action(Hint::chance)?))
}
