//! Trains the chance network for a file of weights, and adds it to the file.
//! See docs/reference/training.md.

mod fit;
mod learner;
mod rollouts;
mod scramble;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use engine::Board;
use solver::internals::{
    ChanceNetwork, FeatureExtractor, LargeMoves, Moves, Network, SmallMoves, Table, WIDTH, decode,
    with_chances,
};
use solver::{Level, Solver};
use trainer::program::{RulesOptions, Threads, read_table, read_weights, write_file};
use trainer::sampler::Sampler;

use learner::ChanceLearner;
use rollouts::{RolloutGenerator, Tier};

/// For each move at the default depth, the moves on each tier.
const COACH_TIERS: [(Tier, usize); 3] =
    [(Tier::DepthOne, 60), (Tier::DepthTwo, 30), (Tier::Full, 1)];
/// A simulated player is quick enough to play them all.
const LEVEL_TIERS: [(Tier, usize); 1] = [(Tier::Full, 90)];

/// Lets the solver play on from tidy and disordered positions, and gives a file of weights a
/// network that has learned how often it makes the goal. The file then has chances only under this
/// chance of a 4. The same options give the same file.
#[derive(Parser)]
struct Options {
    /// The file, which is rewritten
    weights: PathBuf,
    #[command(flatten)]
    rules: RulesOptions,
    /// Follow this endgame table, as the solver that uses the weights will. It can be repeated
    #[arg(long = "table")]
    tables: Vec<PathBuf>,
    /// Moves to play at the default depth. 90 times as many are played at depths 1 and 2, or by a
    /// simulated player. On 4x4, each 100,000 take 200 MB
    #[arg(long, default_value_t = 300_000, value_parser = value_parser!(u32).range(1..))]
    moves: u32,
    /// Seed of the positions and the spawns
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

fn main() -> Result<()> {
    let options = Options::parse();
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
    let chances = match SmallMoves::new(rules) {
        Some(moves) => learn(&solver, &walls, &network, moves, &options),
        None => learn(&solver, &walls, &network, LargeMoves(rules), &options),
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
) -> ChanceNetwork {
    let (spec, size, mut rollouts) = (network.spec(), moves.rules().size(), Vec::new());
    let tiers: &[_] = if spec.level == Level::Coach { &COACH_TIERS } else { &LEVEL_TIERS };
    for &(tier, times) in tiers {
        let total = times * options.moves as usize;
        eprintln!("playing {total} moves");
        let played = rayon::broadcast(|thread| {
            // No round of training has these numbers.
            let sampler = Sampler::new(options.seed, u32::MAX - tier as u32, thread.index());
            let mut player = RolloutGenerator { solver, network, walls, moves, sampler };
            player.run(tier, total.div_ceil(thread.num_threads()))
        });
        rollouts.extend(played.into_iter().flatten());
    }
    let boards = rollouts.iter().map(|rollout| rollout.steps.len()).sum();
    eprintln!("learning from {} rollouts", rollouts.len());
    let chances = ChanceNetwork {
        four_percent: moves.rules().four_percent(),
        highest_goal: fit::highest_goal(&rollouts, spec.min_goal()),
        rows: vec![[0.0; WIDTH]; ChanceNetwork::rows(size)],
    };
    let mut sampler = Sampler::new(options.seed, u32::MAX - COACH_TIERS.len() as u32, 0);
    let extractor = FeatureExtractor::new::<M>(size, spec.min_goal());
    let mut learner = ChanceLearner::new(extractor, chances, &mut sampler);
    fit::fit::<M>(&mut learner, &rollouts, boards, &mut sampler);
    learner.finish()
}
