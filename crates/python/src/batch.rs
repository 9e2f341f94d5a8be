//! The games of a `VectorEnv`, and how far each episode has gone.

use std::iter::zip;

use engine::{Checkpoint, Direction};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arrays::{self, OutArray, action_flags, to_array};
use crate::game::Game;
use crate::{MAX_BLOCKED, convert, value_error};

type Flags<'py> = OutArray<'py, bool, 1>;
/// The arguments of `Batch::new`.
type Arguments = (Game, Vec<u64>, u64, bool);

#[pyfunction]
pub fn seed_after(seed: u64) -> u64 {
    engine::Batch::seed_after(seed)
}

/// The games of a `VectorEnv`.
#[pyclass(module = "game2048._native")]
#[derive(Debug)]
pub struct Batch {
    template: engine::Game,
    max_steps: u64,
    ends_when_blocked: bool,
    games: engine::Batch,
    /// For each game: its steps, its blocked actions in a row, and whether it has ended.
    steps: Vec<u64>,
    blocked: Vec<u8>,
    ended: Vec<bool>,
}

#[pymethods]
impl Batch {
    /// Starts one game per seed, with the rules and starting board of `template`.
    #[new]
    fn new(
        template: &Game,
        seeds: Vec<u64>,
        max_steps: u64,
        ends_when_blocked: bool,
    ) -> PyResult<Self> {
        let (template, count) = (template.0.clone(), seeds.len());
        engine::Batch::check_rules(template.rules()).map_err(value_error)?;
        let games = match template.start() {
            Some(&board) => {
                engine::Batch::from_board(board, template.rules(), seeds).map_err(value_error)?
            }
            None => engine::Batch::new(template.rules(), seeds),
        };
        let (steps, blocked, ended) = (vec![0; count], vec![0; count], vec![false; count]);
        Ok(Self { template, max_steps, ends_when_blocked, games, steps, blocked, ended })
    }

    /// Returns the rewards, and which games were terminated or truncated. A game that had ended is
    /// restarted instead. The games in `held` stay as they are.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        held: Vec<usize>,
    ) -> PyResult<(OutArray<'py, f64, 1>, Flags<'py>, Flags<'py>)> {
        let (py, moves) = (actions.py(), convert::directions(actions.as_slice()?)?);
        let held =
            Vec::from_iter(held.into_iter().filter_map(|index| Some((index, self.state(index)?))));
        let restarts = self.ended();
        self.count_step(&moves);
        self.games.step(&moves).map_err(value_error)?;
        // Points are far below 2^63, and a signed number converts faster.
        let mut rewards =
            Vec::from_iter(self.games.points().iter().map(|it| it.cast_signed() as f64));
        restarts.iter().try_for_each(|&index| self.restart(index, None))?;
        held.iter().try_for_each(|&(index, state)| self.set_state(index, state))?;
        let (mut terminated, truncated) = self.find_endings();
        for index in restarts.into_iter().chain(held.into_iter().map(|it| it.0)) {
            rewards[index] = 0.0;
            // A game that starts from a stuck board ends with its first step.
            terminated[index] &= self.steps[index] > 0;
        }
        self.ended = terminated.iter().zip(&truncated).map(|(a, b)| a | b).collect();
        Ok((rewards.into_pyarray(py), terminated.into_pyarray(py), truncated.into_pyarray(py)))
    }

    /// The games that have ended, and have not been restarted.
    fn ended(&self) -> Vec<usize> {
        // Few have, so most runs of games are passed over at once.
        let runs = (0..).step_by(16).zip(self.ended.chunks(16));
        let runs = runs.filter(|(_, run)| run.iter().fold(false, |any, it| any | it));
        runs.flat_map(|(first, run)| (first..first + run.len()).filter(|&it| self.ended[it]))
            .collect()
    }

    /// Restarts one game. With no seed, the new seed is derived from the game's previous one.
    #[pyo3(signature = (index, seed=None))]
    fn restart(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        let seed = seed.or(self.games.seed(index).map(seed_after)).unwrap_or_default();
        self.games.restart(index, seed).map_err(value_error)?;
        (self.steps[index], self.blocked[index], self.ended[index]) = (0, 0, false);
        Ok(())
    }

    /// Gives each of these games, which have just been restarted, the board to start from.
    fn set_boards(&mut self, indices: Vec<usize>, cells: PyReadonlyArray3<'_, u8>) -> PyResult<()> {
        for (index, board) in indices.into_iter().zip(arrays::boards(&cells)?.1) {
            let seed = self.games.seed(index).unwrap_or_default();
            self.set_state(index, (Checkpoint { board, score: 0, seed, spawns: 0 }, 0, 0, false))?;
        }
        Ok(())
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<OutArray<'py, u8, 3>> {
        let size = self.games.rules().size();
        to_array(py, self.games.exponents(), [self.games.len(), size.height(), size.width()])
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<OutArray<'py, i8, 2>> {
        let masks: Vec<_> =
            self.games.legal_masks().iter().map(|&mask| action_flags(mask)).collect();
        to_array(py, masks.into_flattened(), [self.games.len(), 4])
    }

    fn scores<'py>(&self, py: Python<'py>) -> OutArray<'py, i64, 1> {
        PyArray1::from_iter(py, self.games.scores().iter().map(|&score| score.cast_signed()))
    }

    fn seeds(&self) -> Vec<u64> {
        (0..self.games.len()).filter_map(|index| self.games.seed(index)).collect()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Arguments, String)> {
        let states = Vec::from_iter((0..self.games.len()).filter_map(|index| self.state(index)));
        let arguments =
            (Game(self.template.clone()), self.seeds(), self.max_steps, self.ends_when_blocked);
        Ok((py.get_type::<Self>(), arguments, serde_json::to_string(&states).map_err(value_error)?))
    }

    fn __setstate__(&mut self, states: &str) -> PyResult<()> {
        let states: Vec<State> = serde_json::from_str(states).map_err(value_error)?;
        states.into_iter().enumerate().try_for_each(|(index, state)| self.set_state(index, state))
    }
}

/// A game, and its items of `steps`, `blocked` and `ended`.
type State = (Checkpoint, u64, u8, bool);

impl Batch {
    fn state(&self, index: usize) -> Option<State> {
        let game = self.games.checkpoint(index)?;
        Some((game, self.steps[index], self.blocked[index], self.ended[index]))
    }

    fn set_state(&mut self, index: usize, (game, steps, blocked, ended): State) -> PyResult<()> {
        self.games.restore(index, &game).map_err(value_error)?;
        (self.steps[index], self.blocked[index], self.ended[index]) = (steps, blocked, ended);
        Ok(())
    }

    fn count_step(&mut self, moves: &[Direction]) {
        self.steps.iter_mut().for_each(|steps| *steps += 1);
        let legal = self.games.legal_masks();
        for (blocked, (legal, &direction)) in zip(&mut self.blocked, zip(legal, moves)) {
            *blocked = blocked.saturating_add(1) * u8::from(!legal.contains(direction));
        }
    }

    /// Which games are terminated, and which truncated.
    fn find_endings(&self) -> (Vec<bool>, Vec<bool>) {
        let terminated = (self.blocked.iter().zip(self.games.legal_masks()))
            .map(|(&blocked, legal)| legal.is_empty() | (self.ends_when_blocked & (blocked > 0)));
        let mut truncated = Vec::from_iter(self.blocked.iter().map(|&it| it >= MAX_BLOCKED));
        if self.max_steps < u64::MAX {
            zip(&mut truncated, &self.steps)
                .for_each(|(it, &steps)| *it |= steps >= self.max_steps);
        }
        (terminated.collect(), truncated)
    }
}
