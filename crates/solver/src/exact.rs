//! Perfect play on boards of up to nine cells, by looking at every game that can follow.

use engine::{Board, Board4, Rules, Size};
use rustc_hash::FxHashMap;

use crate::goal::{default_goal, goal_exponent};
use crate::moves::{Moves, SmallMoves};
use crate::network::landscape;
use crate::network::layout::{images, symmetries};

/// The expected outcome of a position under perfect play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExactValue {
    /// The points still to come, on average, when every move is the best for points.
    pub points: f32,
    /// The chance of the position's goal under that play.
    pub chance: f32,
    /// The chance of the goal when every move is the best for that.
    pub best_chance: f32,
}

/// Caches each position that it has solved. From an opening, 3x2 takes milliseconds, 4x2
/// seconds, and 3x3 a minute or two and more than a gigabyte.
#[derive(Debug)]
pub struct ExactSolver {
    moves: SmallMoves,
    /// For each symmetry, the index of each cell's image.
    images: Vec<Vec<usize>>,
    /// Keyed by the smallest key among an afterstate's symmetric images.
    solved: FxHashMap<[u32; 2], ExactValue>,
}

impl ExactSolver {
    /// `None` for a board of more than nine cells, or rules with a mode.
    pub fn new(rules: Rules) -> Option<Self> {
        let size = rules.size();
        let moves = SmallMoves::new(rules).filter(|_| size.area() <= 9 && !rules.has_mode())?;
        let cells = |n: usize| {
            landscape(size).cells().map(|cell| images::<SmallMoves>(size, cell)[n].into()).collect()
        };
        Some(Self {
            moves,
            images: (0..symmetries(size).count()).map(cells).collect(),
            solved: FxHashMap::default(),
        })
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.moves.rules()
    }

    /// The number of cached positions.
    pub fn positions(&self) -> usize {
        self.solved.len()
    }

    /// What each of `Direction::ALL` leads to, with the points of the move itself.
    pub fn moves(&mut self, board: &Board) -> [Option<ExactValue>; 4] {
        self.after_each_move(&self.moves.to_native(board))
    }

    /// The expected outcome of a game, before its first two tiles.
    pub fn opening(&mut self) -> ExactValue {
        let (moves, empty) = (self.moves, Board4::default());
        mean(moves.spawns(&empty).map(|(one_tile, odds)| (self.afterstate(&one_tile), odds)))
    }

    fn after_each_move(&mut self, board: &Board4) -> [Option<ExactValue>; 4] {
        let size = self.rules().size();
        self.moves.slides(board).map(|after| {
            let (after, mut value) = after.map(|after| (after, self.afterstate(&after)))?;
            value.points += (merge_points(&after) - merge_points(board)) as f32;
            if SmallMoves::max_exponent(&after) >= goal(size, board) {
                (value.chance, value.best_chance) = (1.0, 1.0);
            }
            Some(value)
        })
    }

    fn afterstate(&mut self, board: &Board4) -> ExactValue {
        let (cells, moves) = (board.exponents(), self.moves);
        let key =
            |image: &Vec<usize>| image.iter().fold(0, |key, &at| key << 6 | u64::from(cells[at]));
        let key = self.images.iter().map(key).min().unwrap_or_default();
        // As two halves it needs no padding beside its value.
        let key = [key as u32, (key >> 32) as u32];
        if let Some(&value) = self.solved.get(&key) {
            return value;
        }
        let value = mean(moves.spawns(board).map(|(spawned, odds)| {
            let best =
                self.after_each_move(&spawned).into_iter().flatten().reduce(|best, other| {
                    ExactValue {
                        best_chance: best.best_chance.max(other.best_chance),
                        ..if (other.points, other.chance) > (best.points, best.chance) {
                            other
                        } else {
                            best
                        }
                    }
                });
            (best.unwrap_or_default(), odds)
        }));
        self.solved.insert(key, value);
        value
    }
}

fn mean(weighted: impl Iterator<Item = (ExactValue, f32)>) -> ExactValue {
    let (mut sums, mut whole) = ([0.0_f64; 3], 0.0);
    for (ExactValue { points, chance, best_chance }, odds) in weighted {
        for (sum, term) in sums.iter_mut().zip([points, chance, best_chance]) {
            *sum += f64::from(odds) * f64::from(term);
        }
        whole += f64::from(odds);
    }
    let [points, chance, best_chance] = sums.map(|sum| (sum / whole) as f32);
    ExactValue { points, chance, best_chance }
}

fn goal(size: Size, board: &Board4) -> u8 {
    goal_exponent(default_goal(size), SmallMoves::max_exponent(board))
}

/// The points scored in making these tiles from 2s. A slide adds its points to this.
fn merge_points(board: &Board4) -> u64 {
    let points = |exponent: u8| u64::from(exponent.saturating_sub(1)) << exponent;
    board.exponents().into_iter().map(points).sum()
}
