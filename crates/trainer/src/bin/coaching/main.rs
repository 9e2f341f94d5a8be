//! Measures the levels and the review, for the tables in docs/reference/coach.md.

mod advice;
mod chances;
mod moments;
mod reviews;

use clap::{Parser, ValueEnum};
use engine::{Game, Rules};
use solver::Player;
use trainer::bots::Bot;

/// Each player plays the seeds from 0 up to this.
const GAMES: u64 = 300;
/// The bots that stand in for people.
const LEARNERS: [Bot; 3] = [Bot::Corner, Bot::Snake, Bot::RoomAndOrder];

/// Measures the levels and the review on classic 4x4.
#[derive(Parser)]
struct Options {
    table: Table,
}

#[derive(Clone, ValueEnum)]
enum Table {
    /// What simple bots gain from each level's advice
    Advice,
    /// Each level's chances beside what its simulated player achieves
    Chances,
    /// The accuracy of each player, and the reasons for each level's mistakes
    Reviews,
    /// What the key moments really cost, over whole games
    Moments,
}

fn main() {
    match Options::parse().table {
        Table::Advice => advice::print(),
        Table::Chances => chances::print(),
        Table::Reviews => reviews::print(),
        Table::Moments => moments::print(),
    }
}

fn whole_game(seed: u64, player: impl Player) -> Game {
    trainer::games::new_game(Rules::default(), seed, player, u64::MAX)
}
