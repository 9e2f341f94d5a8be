//! Plays one game per seed to the end, with a policy that moves in all the games at once.

use engine::{Tally, Tile};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::arrays::{OutArray, push_board, to_array};
use crate::game::Game;
use crate::{MAX_BLOCKED, convert, value_error};

/// The games of `evaluate`.
#[pyclass(module = "game2048._native")]
#[derive(Debug)]
pub struct Evaluation {
    games: Vec<engine::Game>,
    /// The index of each game that is not over, and its blocked actions since it last moved.
    playing: Vec<(usize, u8)>,
    steps_left: u64,
    ends_when_blocked: bool,
}

#[pymethods]
impl Evaluation {
    /// Starts one game per seed, with the rules and starting board of `template`.
    #[new]
    fn new(template: &Game, seeds: Vec<u64>, max_steps: u64, ends_when_blocked: bool) -> Self {
        let games: Vec<_> = seeds.into_iter().map(|seed| template.0.restarted(seed)).collect();
        let playing = (0..games.len()).filter(|&n| !games[n].is_over()).map(|n| (n, 0)).collect();
        Self { games, playing, steps_left: max_steps, ends_when_blocked }
    }

    /// The number of unfinished games.
    fn __len__(&self) -> usize {
        self.playing.len()
    }

    /// The boards and legal actions of the unfinished games.
    fn positions<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(OutArray<'py, u8, 3>, OutArray<'py, bool, 2>)> {
        let (mut cells, mut masks) = (Vec::new(), Vec::new());
        for board in self.playing.iter().map(|&(index, _)| self.games[index].board()) {
            push_board(&mut cells, board);
            let legal = board.legal_mask();
            masks.extend(engine::Direction::ALL.map(|direction| legal.contains(direction)));
        }
        let (size, count) = (self.games[0].rules().size(), self.playing.len());
        let cells = to_array(py, cells, [count, size.height(), size.width()])?;
        Ok((cells, to_array(py, masks, [count, 4])?))
    }

    /// Applies one action to each unfinished game.
    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        for ((index, blocked), &action) in self.playing.iter_mut().zip(actions.as_slice()?) {
            let game = &mut self.games[*index];
            let has_moved = game.apply(convert::direction_from_index(action)?).moved();
            *blocked = if has_moved { 0 } else { *blocked + 1 };
            if *blocked == MAX_BLOCKED {
                return Err(value_error(format!(
                    "the policy chose a blocked action {MAX_BLOCKED} times in a row in the game \
                     of seed {}: choose among those that the mask allows",
                    game.seed()
                )));
            }
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        self.playing.retain(|&(index, blocked)| {
            let is_cut_short = self.steps_left == 0 || (self.ends_when_blocked && blocked > 0);
            !is_cut_short && !self.games[index].is_over()
        });
        Ok(())
    }

    /// The mean score, its standard error, and each tile that was reached with its rate.
    fn tally(&self) -> (f64, f64, Vec<(u64, f64)>) {
        let mut tally = Tally::default();
        self.games.iter().for_each(|game| tally.add(game));
        let rate = |tile: Tile| Some((tile.value(), tally.rate(tile).filter(|&it| it > 0.0)?));
        let rates = (1..).map_while(|exponent| rate(Tile::from_exponent(exponent).ok()?)).collect();
        (tally.mean().unwrap_or(f64::NAN), tally.standard_error().unwrap_or(f64::NAN), rates)
    }

    fn scores<'py>(&self, py: Python<'py>) -> OutArray<'py, i64, 1> {
        PyArray1::from_iter(py, self.games.iter().map(|game| game.score().cast_signed()))
    }

    fn replays(&self) -> Vec<String> {
        self.games.iter().map(|game| game.replay().to_string()).collect()
    }
}
