use engine::{Replay, Status};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arrays::{OutArray, action_flags, to_array};
use crate::convert::{self, to_integer};
use crate::value_error;

type OptionalArg<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// One game, with undo, redo and a replay. It can be copied and pickled.
///
/// The same seed gives the same game on every platform. The default seed is random. `size` is "4x4"
/// or "5x3", width first, or one number for a square. To start from a position, give `board` (text,
/// or rows of tile values) or `cells` (rows of exponents). The position's size overrides `size`.
///
/// `walls` is a number of walls, which the seed places. A position gives its own, as `#` in text or
/// `WALL` in `cells`. With `evil`, each new tile is put where it hurts most.
#[pyclass(module = "game2048", eq)]
#[derive(Debug, PartialEq)]
pub struct Game(pub engine::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (seed=None, *, size=None, four_percent=None, chain=false, target=None, walls=None, evil=false, board=None, cells=None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        seed: OptionalArg,
        size: OptionalArg,
        four_percent: OptionalArg,
        chain: bool,
        target: OptionalArg,
        walls: OptionalArg,
        evil: bool,
        board: OptionalArg,
        cells: OptionalArg,
    ) -> PyResult<Self> {
        let seed =
            seed.map_or_else(|| Ok(engine::fresh_seed()), |seed| to_integer("seed", seed))?;
        let mut rules = convert::rules(four_percent, chain)?.with_evil(evil);
        if let Some(size) = size {
            rules = rules.with_size(size.str()?.to_cow()?.parse().map_err(value_error)?);
        }
        if let Some(target) = target {
            rules = rules.with_target(to_integer("target", target)?).map_err(value_error)?;
        }
        if let Some(walls) = walls {
            rules = rules.with_walls(to_integer("walls", walls)?).map_err(value_error)?;
        }
        let start = match (board, cells) {
            (None, None) => return Ok(Self(engine::Game::with_rules(rules, seed))),
            _ if rules.walls() > 0 => return Err(value_error("a position gives its own walls")),
            (Some(board), None) => convert::board_of_tiles(board)?,
            (None, Some(cells)) => convert::board_of_exponents(cells)?,
            (Some(_), Some(_)) => return Err(value_error("give board or cells, but not both")),
        };
        engine::Game::from_board(start, rules, seed).map(Self).map_err(value_error)
    }

    /// The game at the end of a replay.
    #[staticmethod]
    fn from_replay(replay: &str) -> PyResult<Self> {
        let replay: Replay = replay.parse().map_err(value_error)?;
        engine::Game::from_replay(&replay).map(Self).map_err(value_error)
    }

    /// The game so far as one line of text, which `game2048 review` opens.
    fn replay(&self) -> String {
        self.0.replay().to_string()
    }

    /// Makes a move, given as a number or a word. Returns whether the board changed.
    #[pyo3(name = "move")]
    fn apply(&mut self, action: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.0.apply(convert::direction(action)?).moved())
    }

    /// Undoes the last move, up to ten moves back. Returns whether there was one to undo.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Redoes the last undone move. Returns whether there was one to redo.
    fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// A new game from the current position, with another seed.
    fn fork(&self, seed: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.fork(to_integer("seed", seed)?)))
    }

    /// A new game with the same rules and starting position (if given), and another seed.
    fn restarted(&self, seed: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.restarted(to_integer("seed", seed)?)))
    }

    /// The exponents, rows by columns: 0 for an empty cell, 1 for a 2, 11 for 2048, or `WALL`.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<OutArray<'py, u8, 2>> {
        let board = self.0.board();
        to_array(py, board.exponents(), [board.size().height(), board.size().width()])
    }

    /// The tile values, as a list of rows. A wall is 0.
    #[getter]
    fn board(&self) -> Vec<Vec<u64>> {
        self.0.board().rows()
    }

    /// 1 for each action that would change the board.
    #[getter]
    fn action_mask<'py>(&self, py: Python<'py>) -> OutArray<'py, i8, 1> {
        PyArray1::from_slice(py, &action_flags(self.0.board().legal_mask()))
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// The number of moves made, not counting blocked or undone ones.
    #[getter]
    fn moves(&self) -> u64 {
        self.0.move_count()
    }

    #[getter]
    fn max_tile(&self) -> u64 {
        self.0.max_tile().value()
    }

    /// Whether no move is left.
    #[getter]
    fn over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the target tile has been reached. A win does not end the game.
    #[getter]
    fn won(&self) -> bool {
        self.0.status() == Status::Won
    }

    #[getter]
    fn four_percent(&self) -> u32 {
        self.0.rules().four_percent()
    }

    #[getter]
    fn chain(&self) -> bool {
        self.0.rules().chain()
    }

    /// The row and the column of each wall.
    #[getter]
    fn walls(&self) -> Vec<(usize, usize)> {
        self.0.board().walls().map(|at| (at.row, at.col)).collect()
    }

    #[getter]
    fn evil(&self) -> bool {
        self.0.rules().evil()
    }

    fn __str__(&self) -> String {
        self.0.board().to_string()
    }

    fn __repr__(&self) -> String {
        let (board, score, moves) = (self.0.board(), self.score(), self.moves());
        let plural = if moves == 1 { "" } else { "s" };
        format!("<Game {board:#}, {score} points in {moves} move{plural}>")
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    /// Pickles the game in the engine's serde format, which later releases can still read.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (u64,), String)> {
        Ok((py.get_type::<Self>(), (0,), serde_json::to_string(&self.0).map_err(value_error)?))
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0 = serde_json::from_str(state).map_err(value_error)?;
        Ok(())
    }
}
