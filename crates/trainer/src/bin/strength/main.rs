//! Measures the solver, for the tables in docs/reference/solver.md and docs/reference/endgames.md.

mod blame;
mod boards;
mod chances;
mod exact;
mod games;
mod plot;
mod walls;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum, value_parser};
use engine::{Game, Rules};
use rayon::prelude::*;
use solver::{Depth, Solver};
use trainer::bots::Bot;
use trainer::games::reaches;
use trainer::program::{RulesOptions, Threads, read_table, read_weights};

/// Plays the seeds from 0 up. Times are CPU time, and the number of threads changes no result.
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
    #[command(flatten)]
    rules: RulesOptions,
    /// Let a simple bot play the games, not the solver
    #[arg(long)]
    bot: Option<Bot>,
    /// Stop each game after this many moves
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    max_moves: u64,
    /// How often `chances` and `blame` play each board out
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(2..))]
    playouts: u32,
    /// Where `chances` keeps its boards and how they went, as JSON. It resumes from this file, to
    /// which you can add boards. The results stay valid while the solver chooses the same moves
    #[arg(long)]
    rates: Option<PathBuf>,
    /// Where `chances` and `exact` draw their calibration plot, as SVG
    #[arg(long)]
    plot: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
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
    /// The formations in which games are lost
    Walls,
}

/// What every table is measured with.
struct Setup {
    solver: Solver,
    rules: Rules,
    depth: Option<Depth>,
    options: Options,
}

impl Setup {
    /// The result of `work` for each seed, in order.
    fn each_seed<T: Send>(&self, work: impl Fn(u64) -> T + Send + Sync) -> Vec<T> {
        (0..self.options.games).into_par_iter().map(work).collect()
    }

    /// Whether the solver goes on to make the goal of the game's position.
    fn makes_goal(&self, game: Game) -> bool {
        let goal = self.solver.hint(self.rules, game.board(), Depth::MIN).goal();
        reaches(goal, game, self.solver.player(self.depth))
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    options.threads.start()?;
    let rules = options.rules.rules()?;
    let mut solver = match &options.weights {
        Some(path) => read_weights(path, |bytes| Ok(Solver::from_bytes(bytes)?))?,
        None => Solver::embedded(),
    };
    for path in &options.tables {
        solver = read_table(path, |bytes| Ok(solver.with_table(bytes)?))?;
    }
    solver.check_rules(rules)?;
    // Unpacks the weights before any clock starts.
    solver.hint(rules, Game::with_rules(rules, 0).board(), Depth::MIN);
    let setup = Setup { solver, rules, depth: options.depth.map(Depth::new).transpose()?, options };
    match setup.options.table {
        Table::Games => games::print(&setup),
        Table::Exact => exact::print(&setup)?,
        Table::Chances => chances::print(&setup)?,
        Table::Blame => blame::print(&setup),
        Table::Walls => walls::print(&setup),
    }
    Ok(())
}
