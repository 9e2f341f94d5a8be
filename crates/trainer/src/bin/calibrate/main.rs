//! Trains the chance network for a file of weights, and adds it to the file. See docs/training.md.

mod fit;
mod learner;
mod rollouts;
mod scramble;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use engine::Board;
use solver::internals::{
    Chances, Large, Moves, Network, Reader, Small, Table, WIDTH, decode, with_chances,
};
use solver::{Level, Solver};
use trainer::program::{self, RulesOptions, Threads, read_table, read_weights, write_file};
use trainer::sampler::Dealer;

use learner::Student;
use rollouts::{Rung, Trials};

/// For each move at the default depth, the moves on each rung.
const LADDER: [(Rung, usize); 3] = [(Rung::DepthOne, 60), (Rung::DepthTwo, 30), (Rung::Real, 1)];
/// A level's model is quick enough to play them all.
const MODEL: [(Rung, usize); 1] = [(Rung::Real, 90)];

/// Lets the solver play on from tidy and spoiled positions, and gives a file of weights a network
/// that has learned how often it makes the goal. The file then has chances only under this chance of a
/// 4. The same options give the same file.
#[derive(Parser)]
struct Options {
    /// The file, which is rewritten
    weights: PathBuf,
    #[command(flatten)]
    rules: RulesOptions,
    /// Follow this endgame table, as the solver that uses the weights will. It can be given more than once
    #[arg(long = "table")]
    tables: Vec<PathBuf>,
    /// Moves to play at the default depth. 90 times as many are played at depths 1 and 2, or by a
    /// level's model. On 4x4, each 100,000 take 200 MB
    #[arg(long, default_value_t = 300_000, value_parser = value_parser!(u32).range(1..))]
    moves: u32,
    /// Seed of the positions and the spawns
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

fn main() -> ExitCode {
    program::run(calibrate)
}

fn calibrate(options: Options) -> Result<()> {
    options.threads.start()?;
    let rules = options.rules.rules()?;
    let (mut solver, network) = read_weights(&options.weights, |bytes| {
        let (solver, network) = (Solver::from_bytes(bytes)?, decode(bytes)?);
        ensure!(network.is_encodable(), "these weights are too old to be given chances");
        Ok((solver, network))
    })?;
    let mut walls = Vec::new();
    for path in &options.tables {
        solver = read_table(path, |bytes| {
            walls.push(Table::decode(bytes.clone())?.wall().tiles().into());
            Ok(solver.with_table(bytes)?)
        })?;
    }
    solver.check_rules(rules)?;
    let chances = match Small::new(rules) {
        Some(moves) => learn(&solver, &walls, &network, moves, &options),
        None => learn(&solver, &walls, &network, Large(rules), &options),
    };
    write_file(&options.weights, |file| file.write_all(&with_chances(&network, &chances)))?;
    match chances.highest_goal {
        0 => eprintln!("too few moves were played for any goal to have chances"),
        goal => eprintln!("goals up to {} have chances", 1_u64 << goal),
    }
    Ok(())
}

fn learn<M: Moves>(
    solver: &Solver,
    walls: &[Board],
    network: &Network,
    moves: M,
    options: &Options,
) -> Chances {
    let (design, size, mut trials) = (network.design(), moves.rules().size(), Vec::new());
    let ladder: &[_] = if design.level == Level::Coach { &LADDER } else { &MODEL };
    for &(rung, times) in ladder {
        let total = times * options.moves as usize;
        eprintln!("playing {total} moves");
        let played = rayon::broadcast(|thread| {
            // No round of training has these numbers.
            let dealer = Dealer::new(options.seed, u32::MAX - rung as u32, thread.index());
            let mut player = Trials { solver, network, walls, moves, dealer };
            player.run(rung, total.div_ceil(thread.num_threads()))
        });
        trials.extend(played.into_iter().flatten());
    }
    let boards = trials.iter().map(|trial| trial.steps.len()).sum();
    eprintln!("learning from {} trials", trials.len());
    let chances = Chances {
        four_percent: moves.rules().four_percent(),
        highest_goal: fit::highest_goal(&trials, design.least_goal()),
        rows: vec![[0.0; WIDTH]; Chances::rows(size)],
    };
    let mut dealer = Dealer::new(options.seed, u32::MAX - LADDER.len() as u32, 0);
    let mut student =
        Student::new(Reader::new::<M>(size, design.least_goal()), chances, &mut dealer);
    fit::fit::<M>(&mut student, &trials, boards, &mut dealer);
    student.finish()
}
