//! `game2048._native`. The Python package around it validates shapes and types, and implements the
//! Gymnasium interfaces.

mod arrays;
mod batch;
mod boards;
mod convert;
mod evaluation;
mod game;
mod review;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// A game ends after this many blocked actions in a row. Even a uniformly random policy is all but
/// certain to stay below it.
const MAX_BLOCKED: u8 = 200;

fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const MAX_BLOCKED: u8 = crate::MAX_BLOCKED;
    #[pymodule_export]
    const WALL: u8 = engine::Board::WALL;

    #[pymodule_export]
    use crate::batch::{Batch, seed_after};
    #[pymodule_export]
    use crate::boards::{afterstates, hint, one_hot, spawns, symmetries};
    #[pymodule_export]
    use crate::evaluation::Evaluation;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::review::review;
}
