//! Solves a formation exactly, and writes its endgame table. See docs/reference/endgames.md.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::{Parser, value_parser};
use engine::{Board4, Rules};
use solver::internals::{LayerSolver, Numbering, SolvedLayer, encode_table};
use trainer::program::{self, Threads, write_file};

/// Finds the best chance of making a wall's smallest tile again, next to the first, from every
/// board that has that wall. `game2048 hint`, `auto` and `review` take the result as `--table`.
#[derive(Parser)]
#[command(mut_arg("threads", |threads| threads.default_value("2")))]
struct Options {
    /// Where to write the table
    out: PathBuf,
    /// A 4x4 board of the tiles that stay where they are
    #[arg(long, default_value = "16384 8192 4096 0 / 512 1024 2048 0 / 0 0 0 0 / 0 0 0 0")]
    wall: Board4,
    /// The chance of a 4. The table serves no other
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(..=100))]
    four_percent: u8,
    #[command(flatten)]
    threads: Threads,
}

fn main() -> ExitCode {
    program::run(tabulate)
}

fn tabulate(options: Options) -> Result<()> {
    options.threads.start()?;
    let numbering = Numbering::try_from(options.wall)?;
    let rules = Rules::default().with_four_percent(options.four_percent.into())?;
    write_file(&options.out, |file| {
        let bytes = encode_table(&numbering, options.four_percent, solve(&numbering, rules));
        eprintln!("writing {} bytes to {}", bytes.len(), options.out.display());
        file.write_all(&bytes)
    })
}

/// The number and the chance of each board that belongs in the table, in order.
fn solve(numbering: &Numbering, rules: Rules) -> impl Iterator<Item = (u32, u16)> {
    // Chances near the last layer are too low, because a real game could go on past it.
    let target = 1_usize << numbering.wall().target() >> 1;
    let last_kept = target.midpoint(numbering.layers());
    let (start, mut shown, mut kept) = (Instant::now(), 0, Vec::<Vec<_>>::new());
    eprintln!("solving {} boards", numbering.boards());
    let mut next = Some(LayerSolver::new(numbering.clone(), rules));
    while let Some(solving) = next {
        rayon::broadcast(|_| while solving.work() {});
        let (SolvedLayer { layer, chances, is_needed }, below) = solving.finish_layer();
        if layer <= last_kept {
            let all = numbering.numbers(layer).zip(chances).zip(is_needed);
            kept.push(all.filter_map(|(entry, is_needed)| is_needed.then_some(entry)).collect());
        }
        let percent = below.as_ref().map_or(100, LayerSolver::percent);
        if percent / 5 > shown / 5 {
            eprintln!("{percent}% after {} s", start.elapsed().as_secs());
        }
        (next, shown) = (below, percent);
    }
    kept.into_iter().rev().flatten()
}
