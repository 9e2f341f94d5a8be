//! Simple players to measure against.

use clap::ValueEnum;
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::Player;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Bot {
    /// Any legal move
    Random,
    /// The first legal move of left, up, right and down
    Corner,
    /// The move with the most points, and as `corner` between equals
    Greedy,
}

impl Bot {
    pub fn player(self, seed: u64) -> impl Player {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        move |rules: Rules, board: &Board| {
            let legal = [Down, Right, Up, Left].into_iter();
            let legal = legal.filter_map(|to| Some((to, rules.slide(board, to)?.1)));
            let chosen = legal.max_by_key(|&(_, points)| match self {
                Self::Random => random.next_u64(),
                Self::Corner => 0,
                Self::Greedy => points,
            });
            chosen.map(|(direction, _)| direction)
        }
    }
}
