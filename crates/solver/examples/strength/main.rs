//! Measures the solver. Each table in docs/solver.md is one of these.
//!
//!     cargo run --release -p solver --example strength -- --depth 2 --games 1000

mod blame;
mod boards;
mod bots;
mod chances;
mod exact;

mod games;
mod ladder;
mod plot;
mod samples;
mod walls;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::{Parser, ValueEnum, value_parser};
use engine::{Game, Rules, Size};
use solver::{Depth, Level, Solver};

use bots::Bot;

/// Plays the seeds from 0 up. A time is CPU time.
#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_value_t = Table::Games)]
    table: Table,
    /// Games to play, from each start or by each player
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(2..))]
    games: u64,
    /// Unset, the default depth for each board
    #[arg(long)]
    depth: Option<u32>,
    /// Use this file, not the embedded weights
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Follow this endgame table. It can be given more than once
    #[arg(long = "table")]
    tables: Vec<PathBuf>,
    /// Advise this level. `chances` then lets its model play the boards out
    #[arg(long, default_value = "coach", conflicts_with_all = ["weights", "hand_written"])]
    level: Level,
    /// Use no weights
    #[arg(long, conflicts_with = "weights")]
    hand_written: bool,
    #[arg(long, default_value = "4x4")]
    size: Size,
    #[arg(long, default_value_t = 10)]
    four_percent: u32,
    #[arg(long)]
    chain: bool,
    /// Let a simple bot play the games, not the solver
    #[arg(long)]
    bot: Option<Bot>,
    /// Stop each game after this many moves
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    max_moves: u64,
    /// Review each of the games at the default depth, and print the grades
    #[arg(long)]
    review: bool,
    /// How often `chances` and `blame` play each board out
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(2..))]
    playouts: u32,
    /// Where `chances` keeps its boards and how they went, as JSON. It goes on from this file, to
    /// which you can add boards. They hold for as long as the solver chooses the same moves
    #[arg(long)]
    rates: Option<PathBuf>,
    /// Where `chances` and `exact` draw their calibration plot, as SVG
    #[arg(long)]
    plot: Option<PathBuf>,
    /// Games to play at once. It changes no result
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    threads: u16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// The mean score of whole games, and the tiles reached
    Games,

    /// Score, grades and chances beside perfect play, on up to nine cells
    Exact,
    /// The chances beside what happens when the solver plays on
    Chances,
    /// The risk that is stated for blamed early moves, beside how often the game is then lost
    Blame,
    /// The accuracy of weaker and stronger players beside their scores
    Ladder,
    /// The formations in which games are lost
    Walls,
}

/// What every table is measured with.
struct Bench {
    solver: Solver,
    rules: Rules,
    depth: Option<Depth>,
    options: Options,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let rules = Rules::default().with_size(options.size).with_chain(options.chain);
    let rules = rules.with_four_percent(options.four_percent)?;
    let mut solver = match &options.weights {
        Some(path) => Solver::from_bytes(&fs::read(path)?)?,
        None if options.hand_written => Solver::hand_written(),
        None => Solver::for_level(options.level),
    };
    for path in &options.tables {
        solver = solver.with_table(fs::read(path)?)?;
    }
    // Unpacks the weights before any clock starts.
    solver.hint(rules, Game::with_rules(rules, 0).board(), Depth::MIN);
    let bench = Bench { solver, rules, depth: options.depth.map(Depth::new).transpose()?, options };
    match bench.options.table {
        Table::Games => games::print(&bench),

        Table::Exact => exact::print(&bench)?,
        Table::Chances => chances::print(&bench)?,
        Table::Blame => blame::print(&bench),
        Table::Walls => walls::print(&bench),
        Table::Ladder => ladder::print(&bench),
    }
    Ok(())
}
