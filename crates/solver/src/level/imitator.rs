//! The model of a player at each level.

use engine::{Board, Board4, Direction, Rules, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Level;
use super::habits::Habits;
use crate::Player;

/// Below the liking of any board that has a move.
const LOST: i32 = -100_000;
/// With more empty cells than this, nobody thinks about where the new tile will come.
const CROWDED: usize = 6;

/// How a player of one level plays.
#[derive(Clone, Copy, Debug)]
struct Manner {
    /// Those of the average player. Each game has its own, from half to one and a half times these.
    habits: Habits,
    /// The most by which a move is misjudged.
    noise: u32,
    /// How many moves in 1,000 are made at random.
    slips: u32,
    /// On how many crowded boards in 100 it looks past the new tile to its own next move.
    care: u32,
}

impl Manner {
    fn of(level: Level) -> Option<Self> {
        let habits = Habits { room: 500, pairs: 500, order: 10, merging: 4, corner: 10 };
        match level {
            Level::Beginner => Some(Self { habits, noise: 3200, slips: 65, care: 0 }),
            Level::Regular => Some(Self { habits, noise: 400, slips: 12, care: 10 }),
            Level::Strong => {
                let habits = Habits { merging: 5, corner: 7, ..habits };
                Some(Self { habits, noise: 50, slips: 1, care: 100 })
            }
            Level::Coach => None,
        }
    }
}

/// Plays one game of classic 4x4 as a person of some level might.
#[derive(Clone, Debug)]
pub struct Imitator {
    manner: Manner,
    random: ChaCha8Rng,
}

impl Imitator {
    /// The seed chooses its habits and its slips. `None` for the coach, which imitates nobody.
    pub fn new(level: Level, seed: u64) -> Option<Self> {
        let mut manner = Manner::of(level)?;
        // A game's spawns have the same seed, with zeros for the rest of their key.
        let mut key = [1; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut random = ChaCha8Rng::from_seed(key);
        let Habits { room, pairs, order, merging, corner } = &mut manner.habits;
        for weight in [room, pairs, order, merging, corner] {
            *weight = *weight * (50 + below(&mut random, 101) as i32) / 100;
        }
        Some(Self { manner, random })
    }

    /// Its move, and the board after that slide. `None` when no move is left.
    #[inline]
    pub fn slide(&mut self, board: Board4) -> Option<(Direction, Board4)> {
        let Manner { habits, noise, slips, care } = self.manner;
        let is_slip = below(&mut self.random, 1000) < slips;
        let is_careful =
            below(&mut self.random, 100) < care && board.empty_cells().len() <= CROWDED;
        let legal = (Direction::ALL.into_iter().zip(board.slide_all()))
            .filter_map(|(direction, slide)| Some((direction, slide?.0)));
        legal.max_by_key(|&(_, after)| {
            let liking = match (is_slip, is_careful) {
                (true, _) => 0,
                (false, true) => liking_a_move_later(&habits, after),
                (false, false) => habits.liking(after),
            };
            // The low bits break ties, so that no direction is favoured.
            (liking + below(&mut self.random, noise) as i32, self.random.next_u32())
        })
    }
}

/// It stops on a board that is not 4x4.
impl Player for Imitator {
    fn choose(&mut self, _: Rules, board: &Board) -> Option<Direction> {
        Some(self.slide(Board4::try_from(*board).ok()?)?.0)
    }
}

/// The mean over the cells where a 2 may come, of the best next move. People do not plan for 4s.
fn liking_a_move_later(habits: &Habits, after: Board4) -> i32 {
    let spawned = after.empty_cells().filter_map(|at| after.with_tile(at, Tile::TWO).ok());
    let best = |board: Board4| {
        let likings = board.slide_all().into_iter().flatten().map(|(it, _)| habits.liking(it));
        i64::from(likings.max().unwrap_or_else(|| habits.liking(board) + LOST))
    };
    // A slide always leaves an empty cell.
    (spawned.map(best).sum::<i64>() / after.empty_cells().len() as i64) as i32
}

#[inline]
fn below(random: &mut ChaCha8Rng, limit: u32) -> u32 {
    ((u64::from(random.next_u32()) * u64::from(limit)) >> 32) as u32
}
