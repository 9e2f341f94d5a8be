//! The simulated player of each level.

use engine::{Board, Board4, Direction, Rules, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Level;
use super::heuristic::Heuristic;
use crate::Player;

/// Below the value of any board that has a move.
const LOST: i32 = -100_000;
/// With more empty cells than this, no player looks past the spawn.
const CROWDED: usize = 6;

/// How a player of one level plays.
#[derive(Clone, Copy, Debug)]
struct PlayStyle {
    /// The average weights. Each game draws its own, from half to one and a half times these.
    heuristic: Heuristic,
    /// The largest random error that is added to a move's value.
    noise: u32,
    /// How many moves in 1,000 are made at random.
    random_per_mille: u32,
    /// On how many crowded boards in 100 it looks past the new tile to its own next move.
    lookahead_percent: u32,
}

impl PlayStyle {
    fn of(level: Level) -> Option<Self> {
        let heuristic = Heuristic { room: 500, pairs: 500, order: 10, merging: 4, corner: 10 };
        match level {
            Level::Beginner => {
                Some(Self { heuristic, noise: 3200, random_per_mille: 65, lookahead_percent: 0 })
            }
            Level::Regular => {
                Some(Self { heuristic, noise: 400, random_per_mille: 12, lookahead_percent: 10 })
            }
            Level::Strong => {
                let heuristic = Heuristic { merging: 5, corner: 7, ..heuristic };
                Some(Self { heuristic, noise: 50, random_per_mille: 1, lookahead_percent: 100 })
            }
            Level::Coach => None,
        }
    }
}

/// Plays one game of classic 4x4 as a person of some level might.
#[derive(Clone, Debug)]
pub struct SimulatedPlayer {
    style: PlayStyle,
    rng: ChaCha8Rng,
}

impl SimulatedPlayer {
    /// The seed determines its weights and its random errors. `None` for the coach.
    pub fn new(level: Level, seed: u64) -> Option<Self> {
        let mut style = PlayStyle::of(level)?;
        // A game's spawns have the same seed, with zeros for the rest of their key.
        let mut key = [1; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        let Heuristic { room, pairs, order, merging, corner } = &mut style.heuristic;
        for weight in [room, pairs, order, merging, corner] {
            *weight = *weight * (50 + below(&mut rng, 101) as i32) / 100;
        }
        Some(Self { style, rng })
    }

    /// Its move, and the board after that slide. `None` when no move is left.
    #[inline]
    pub fn slide(&mut self, board: Board4) -> Option<(Direction, Board4)> {
        let PlayStyle { heuristic, noise, random_per_mille, lookahead_percent } = self.style;
        let is_random = below(&mut self.rng, 1000) < random_per_mille;
        let looks_ahead =
            below(&mut self.rng, 100) < lookahead_percent && board.empty_cells().len() <= CROWDED;
        let legal = (Direction::ALL.into_iter().zip(board.slide_all()))
            .filter_map(|(direction, slide)| Some((direction, slide?.0)));
        legal.max_by_key(|&(_, after)| {
            let value = match (is_random, looks_ahead) {
                (true, _) => 0,
                (false, true) => evaluate_with_lookahead(&heuristic, after),
                (false, false) => heuristic.evaluate(after),
            };
            // The low bits break ties, so that no direction is favoured.
            (value + below(&mut self.rng, noise) as i32, self.rng.next_u32())
        })
    }
}

/// It stops on a board that is not 4x4, or has walls.
impl Player for SimulatedPlayer {
    fn choose(&mut self, _: Rules, board: &Board) -> Option<Direction> {
        Some(self.slide(Board4::try_from(*board).ok()?)?.0)
    }
}

/// The mean over the cells where a 2 may come, of the best next move. People do not plan for 4s.
fn evaluate_with_lookahead(heuristic: &Heuristic, after: Board4) -> i32 {
    let spawned = after.empty_cells().filter_map(|at| after.with_tile(at, Tile::TWO).ok());
    let best = |board: Board4| {
        let values = board.slide_all().into_iter().flatten().map(|(it, _)| heuristic.evaluate(it));
        i64::from(values.max().unwrap_or_else(|| heuristic.evaluate(board) + LOST))
    };
    // A slide always leaves an empty cell.
    (spawned.map(best).sum::<i64>() / after.empty_cells().len() as i64) as i32
}

fn below(rng: &mut ChaCha8Rng, limit: u32) -> u32 {
    ((u64::from(rng.next_u32()) * u64::from(limit)) >> 32) as u32
}
