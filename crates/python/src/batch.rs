use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::arrays::{OutArray, action_flags, to_array};
use crate::game::Game;
use crate::{convert, value_error};

#[pyfunction]
pub fn seed_after(seed: u64) -> u64 {
    engine::Batch::seed_after(seed)
}

/// The games of a `VectorEnv`.
#[pyclass(module = "game2048._native")]
#[derive(Debug)]
pub struct Batch(engine::Batch);

#[pymethods]
impl Batch {
    /// Starts one game per seed, with the rules and starting board of `template`.
    #[new]
    fn new(template: &Game, seeds: Vec<u64>) -> PyResult<Self> {
        let rules = template.0.rules();
        match template.0.start() {
            Some(&board) => {
                engine::Batch::from_board(board, rules, seeds).map(Self).map_err(value_error)
            }
            None => Ok(Self(engine::Batch::new(rules, seeds))),
        }
    }

    /// Returns the points of each move.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<OutArray<'py, f64, 1>> {
        let moves: PyResult<Vec<_>> =
            actions.as_slice()?.iter().map(|&it| convert::direction_from_index(it)).collect();
        self.0.step(&moves?).map_err(value_error)?;
        Ok(PyArray1::from_iter(actions.py(), self.0.points().iter().map(|&points| points as f64)))
    }

    /// Restarts one game. With no seed, the new seed is derived from the game's previous one.
    #[pyo3(signature = (index, seed=None))]
    fn restart(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        let seed = seed.or(self.0.seed(index).map(seed_after)).unwrap_or_default();
        self.0.restart(index, seed).map_err(value_error)
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<OutArray<'py, u8, 3>> {
        let size = self.0.rules().size();
        to_array(py, self.0.exponents(), [self.0.len(), size.height(), size.width()])
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<OutArray<'py, i8, 2>> {
        let masks: Vec<_> = self.0.legal_masks().iter().map(|&mask| action_flags(mask)).collect();
        to_array(py, masks.into_flattened(), [self.0.len(), 4])
    }

    fn over<'py>(&self, py: Python<'py>) -> OutArray<'py, bool, 1> {
        PyArray1::from_iter(py, self.0.legal_masks().iter().map(|mask| mask.is_empty()))
    }

    fn scores<'py>(&self, py: Python<'py>) -> OutArray<'py, i64, 1> {
        PyArray1::from_iter(py, self.0.scores().iter().map(|&score| score.cast_signed()))
    }

    fn seeds(&self) -> Vec<u64> {
        (0..self.0.len()).filter_map(|index| self.0.seed(index)).collect()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }
}
