//! Perfect play on boards of up to nine cells, by looking at every game that can follow.

use engine::{Board, Board4, Rules, Size};
use rustc_hash::FxHashMap;

use crate::goal::{default_goal, goal_exponent};
use crate::moves::{Moves, Small};
use crate::network::layout::{images, symmetries};
use crate::network::lying;

/// What lies ahead of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// The points still to come, on average, when every move is the best for points.
    pub points: f32,
    /// The chance of the position's goal under that play.
    pub chance: f32,
    /// The chance of the goal when every move is the best for that.
    pub best_chance: f32,
}

/// Remembers each position that it has solved. From an opening, 3x2 takes milliseconds, 4x2
/// seconds, and 3x3 a minute or two and more than a gigabyte.
#[derive(Debug)]
pub struct Exact {
    moves: Small,
    /// For each symmetry, the index of each cell's image.
    images: Vec<Vec<usize>>,
    /// By the least of the keys of an afterstate's images.
    solved: FxHashMap<[u32; 2], Prospect>,
}

impl Exact {
    /// `None` for a board of more than nine cells.
    pub fn new(rules: Rules) -> Option<Self> {
        let (size, moves) = (rules.size(), Small::new(rules).filter(|_| rules.size().area() <= 9)?);
        let cells = |n: usize| {
            lying(size).cells().map(|cell| images::<Small>(size, cell)[n].into()).collect()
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

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.solved.len()
    }

    /// What each of `Direction::ALL` leads to, with the points of the move itself.
    pub fn moves(&mut self, board: &Board) -> [Option<Prospect>; 4] {
        self.after_each_move(&self.moves.adopt(board))
    }

    /// What lies ahead of a game that has yet to be dealt.
    pub fn opening(&mut self) -> Prospect {
        let (moves, empty) = (self.moves, Board4::default());
        mean(moves.spawns(&empty).map(|(one_tile, odds)| (self.afterstate(&one_tile), odds)))
    }

    fn after_each_move(&mut self, board: &Board4) -> [Option<Prospect>; 4] {
        let size = self.rules().size();
        self.moves.slides(board).map(|after| {
            let (after, mut prospect) = after.map(|after| (after, self.afterstate(&after)))?;
            prospect.points += (points_in(&after) - points_in(board)) as f32;
            if Small::top(&after) >= goal(size, board) {
                (prospect.chance, prospect.best_chance) = (1.0, 1.0);
            }
            Some(prospect)
        })
    }

    fn afterstate(&mut self, board: &Board4) -> Prospect {
        let (cells, moves) = (board.exponents(), self.moves);
        let key =
            |image: &Vec<usize>| image.iter().fold(0, |key, &at| key << 6 | u64::from(cells[at]));
        let key = self.images.iter().map(key).min().unwrap_or_default();
        // As two halves it needs no padding beside its prospect.
        let key = [key as u32, (key >> 32) as u32];
        if let Some(&prospect) = self.solved.get(&key) {
            return prospect;
        }
        let prospect = mean(moves.spawns(board).map(|(spawned, odds)| {
            let best =
                self.after_each_move(&spawned).into_iter().flatten().reduce(|best, other| {
                    Prospect {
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
        self.solved.insert(key, prospect);
        prospect
    }
}

fn mean(prospects: impl Iterator<Item = (Prospect, f32)>) -> Prospect {
    let (mut sums, mut whole) = ([0.0_f64; 3], 0.0);
    for (Prospect { points, chance, best_chance }, odds) in prospects {
        for (sum, term) in sums.iter_mut().zip([points, chance, best_chance]) {
            *sum += f64::from(odds) * f64::from(term);
        }
        whole += f64::from(odds);
    }
    let [points, chance, best_chance] = sums.map(|sum| (sum / whole) as f32);
    Prospect { points, chance, best_chance }
}

fn goal(size: Size, board: &Board4) -> u8 {
    goal_exponent(default_goal(size), Small::top(board))
}

/// What it took to make the tiles from 2s. A slide adds its points to this.
fn points_in(board: &Board4) -> u64 {
    board
        .exponents()
        .iter()
        .map(|&exponent| u64::from(exponent.saturating_sub(1)) << exponent)
        .sum()
}
