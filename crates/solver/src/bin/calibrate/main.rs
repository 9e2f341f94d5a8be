//! Trains the chance network for a file of weights, and adds it to the file. See docs/training.md.

#[path = "../train/dealer.rs"]
mod dealer;
mod fit;
mod scramble;
mod student;
mod trials;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, thread};

use clap::{Parser, value_parser};
use engine::{Board, Rules, Size};
use solver::internals::{
    Chances, Large, Moves, Network, Reader, Small, Table, WIDTH, decode, with_chances,
};
use solver::{Level, Solver};

use dealer::Dealer;
use student::Student;
use trials::{Rung, Trials};

/// For each move at the default depth, the moves on each rung.
const LADDER: [(Rung, usize); 3] = [(Rung::DepthOne, 60), (Rung::DepthTwo, 30), (Rung::Real, 1)];
/// A level's model is quick enough to play them all.
const MODEL: [(Rung, usize); 1] = [(Rung::Real, 90)];

/// Lets the solver play on from tidy and spoiled positions, and gives a file of weights a network
/// that has learned how often it makes the goal. The same options give the same file.
#[derive(Parser)]
struct Options {
    /// The file, which is rewritten
    weights: PathBuf,
    /// The board
    #[arg(long, default_value = "4x4")]
    size: Size,
    /// Go on merging until the board stops changing
    #[arg(long)]
    chain: bool,
    /// The chance of a 4. Under any other, the solver will give no chances
    #[arg(long, default_value_t = 10)]
    four_percent: u32,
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
    /// Threads that play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
}

fn main() -> ExitCode {
    let options = Options::parse();
    match calibrate(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}: {error}", options.weights.display());
            ExitCode::FAILURE
        }
    }
}

fn calibrate(options: &Options) -> Result<(), Box<dyn Error>> {
    let rules = Rules::default().with_size(options.size).with_chain(options.chain);
    let (rules, bytes) =
        (rules.with_four_percent(options.four_percent)?, fs::read(&options.weights)?);
    let (mut solver, mut walls) = (Solver::from_bytes(&bytes)?, Vec::new());
    for path in &options.tables {
        let table = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        walls.push(Table::decode(table.clone())?.wall().tiles().into());
        solver = solver.with_table(table)?;
    }
    solver.check_rules(rules)?;
    let network = &decode(&bytes)?;
    if !network.is_encodable() {
        return Err("these weights are too old to be given chances: train new ones".into());
    }
    let chances = match Small::new(rules) {
        Some(moves) => learn((&solver, &walls), network, moves, options),
        None => learn((&solver, &walls), network, Large(rules), options),
    };
    let partial = options.weights.with_added_extension("partial");
    fs::write(&partial, with_chances(network, &chances))?;
    fs::rename(partial, &options.weights)?;
    match chances.highest_goal {
        0 => eprintln!("too few moves were played for any goal to have chances"),
        goal => eprintln!("goals up to {} have chances", 1_u64 << goal),
    }
    Ok(())
}

fn learn<M: Moves>(
    (solver, walls): (&Solver, &[Board]),
    network: &Network,
    moves: M,
    options: &Options,
) -> Chances {
    let (design, size, mut trials) = (network.design(), options.size, Vec::new());
    let ladder: &[_] = if design.level == Level::Coach { &LADDER } else { &MODEL };
    for &(rung, times) in ladder {
        let (total, threads) = (times * options.moves as usize, usize::from(options.threads));
        eprintln!("playing {total} moves");
        thread::scope(|scope| {
            let start = |thread| {
                // No round of training has these numbers.
                let dealer = Dealer::new(options.seed, u32::MAX - rung as u32, thread);
                let mut trials = Trials { solver, network, walls, moves, dealer };
                scope.spawn(move || trials.run(rung, total.div_ceil(threads)))
            };
            for thread in Vec::from_iter((0..options.threads).map(start)) {
                trials.extend(thread.join().expect("a thread panicked"));
            }
        });
    }
    let boards = trials.iter().map(|trial| trial.steps.len()).sum();
    eprintln!("learning from {} trials", trials.len());
    let chances = Chances {
        four_percent: options.four_percent,
        highest_goal: fit::highest_goal(&trials, design.least_goal()),
        rows: vec![[0.0; WIDTH]; Chances::rows(size)],
    };
    let mut dealer = Dealer::new(options.seed, u32::MAX - LADDER.len() as u32, 0);
    let mut student =
        Student::new(Reader::new::<M>(size, design.least_goal()), chances, &mut dealer);
    fit::fit::<M>(&mut student, &trials, boards, &mut dealer);
    student.finish()
}
