//! What can follow one move: the spawns that would hurt, and how play might go on.

use engine::{Board, Direction, Rules, Spawn};

use crate::{Depth, Grade, Hint, Solver};

/// Deep enough to see the next spawn end a game, and quick enough to do for every spawn.
const SPAWN_DEPTH: Depth = Depth(2);
const LINE_DEPTH: Depth = Depth(3);

/// What can happen after one move, from [`Solver::foresee`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The board after the slide, before its spawn.
    pub after: Board,
    /// The dangerous spawns: all that end the game, and the worst of the others. Those others cost
    /// at least as much as a mistake, measured against the best move's expected result.
    pub hazards: Vec<Hazard>,
    /// A typical continuation: this move and up to four solver moves after it, each with the
    /// resulting board. Each spawn is the median one by value, neither lucky nor unlucky.
    pub line: Vec<(Direction, Board)>,
}

/// A spawn that would hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hazard {
    /// The spawn.
    pub spawn: Spawn,
    /// Whether it ends the game.
    pub is_fatal: bool,
}

/// A spawn, the board with it, and the hint for that.
struct Spawned {
    spawn: Spawn,
    probability: f64,
    board: Board,
    hint: Hint,
}

impl Forecast {
    /// The maximum number of moves in [`Self::line`].
    pub const LINE: usize = 5;
}

impl Solver {
    /// Finds a move's dangerous spawns and a typical continuation. This takes a few milliseconds.
    /// `None` when the move is blocked.
    pub fn foresee(&self, rules: Rules, board: &Board, direction: Direction) -> Option<Forecast> {
        let (after, _) = rules.slide(board, direction)?;
        let first = Some((direction, self.with_median_spawn(rules, &after)?));
        let line = std::iter::successors(first, |(_, board)| {
            let best = self.hint(rules, board, LINE_DEPTH).best()?;
            Some((best, self.with_median_spawn(rules, &rules.slide(board, best)?.0)?))
        });
        let line = line.take(Forecast::LINE).collect();
        let hint = self.hint(rules, board, Depth(SPAWN_DEPTH.0 + 1));
        Some(Forecast { after, hazards: self.hazards(rules, &after, &hint), line })
    }

    /// `hint` is of the board before the slide.
    fn hazards(&self, rules: Rules, after: &Board, hint: &Hint) -> Vec<Hazard> {
        let spawns = self.spawns(rules, after, SPAWN_DEPTH);
        let loss = |it: &Spawned| hint.loss_of_value(it.hint.best_value());
        let survivable = spawns.iter().filter(|it| !it.board.is_stuck());
        let limit = survivable.map(loss).fold(0.0, f64::max) / 2.0;
        let hurts = |it| loss(it) >= limit && Grade::of(loss(it)).is_mistake();
        (spawns.iter().filter(|it| it.board.is_stuck() || hurts(it)))
            .map(|it| Hazard { spawn: it.spawn, is_fatal: it.board.is_stuck() })
            .collect()
    }

    /// Half the time the spawn is no better than this one, and half the time no worse.
    fn with_median_spawn(&self, rules: Rules, after: &Board) -> Option<Board> {
        let mut spawns = self.spawns(rules, after, Depth::MIN);
        let value = |spawned: &Spawned| spawned.hint.best_value();
        spawns.sort_by(|a, b| value(b).total_cmp(&value(a)));
        let mut passed = 0.0;
        let median = spawns.iter().find(|spawned| {
            passed += spawned.probability;
            passed >= 0.5
        });
        median.map(|spawned| spawned.board)
    }

    fn spawns(&self, rules: Rules, after: &Board, depth: Depth) -> Vec<Spawned> {
        let spawned = |(spawn, probability): (Spawn, f64)| {
            let board = after.with_tile(spawn.at, spawn.tile).ok()?;
            Some(Spawned { spawn, probability, board, hint: self.hint(rules, &board, depth) })
        };
        rules.spawns(after).filter_map(spawned).collect()
    }
}
