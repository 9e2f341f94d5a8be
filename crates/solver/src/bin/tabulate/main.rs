//! Solves a formation exactly, and writes its endgame table. See docs/endgames.md.

mod solve;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, value_parser};
use engine::{Board4, Rules};
use solver::internals::{Numbering, encode_table};

/// Finds the best chance of making a wall's smallest tile again, next to the first, from every board
/// that has that wall. `game2048 hint`, `auto` and `review` take the result as `--table`.
#[derive(Parser)]
struct Options {
    /// Where to write the table
    out: PathBuf,
    /// A 4x4 board of the tiles that stay where they are
    #[arg(long, default_value = "16384 8192 4096 0 / 512 1024 2048 0 / 0 0 0 0 / 0 0 0 0")]
    wall: Board4,
    /// The chance of a 4. The table serves no other
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(..=100))]
    four_percent: u8,
    /// Threads that solve at once. It changes no result
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
}

fn main() -> ExitCode {
    match tabulate(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn tabulate(options: &Options) -> Result<(), Box<dyn Error>> {
    let numbering = Numbering::try_from(options.wall)?;
    let rules = Rules::default().with_four_percent(options.four_percent.into())?;
    let named = |error: io::Error| format!("{}: {error}", options.out.display());
    // A folder that cannot be written to is found out before the work, not after it.
    let partial = options.out.with_added_extension("partial");
    let mut file = File::create(&partial).map_err(named)?;

    let (start, total, mut shown) = (Instant::now(), numbering.boards(), 0);
    eprintln!("solving {total} boards");
    let layers = solve::solve(&numbering, rules, options.threads, |done| {
        let percent = 100 * u64::from(done) / u64::from(total);
        if percent >= shown + 5 || (percent == 100 && shown < 100) {
            eprintln!("{percent}% after {} s", start.elapsed().as_secs());
            shown = percent;
        }
    });
    let bytes = encode_table(&numbering, options.four_percent, layers.into_iter().flatten());
    file.write_all(&bytes).map_err(named)?;
    drop(file);
    fs::rename(partial, &options.out).map_err(named)?;
    eprintln!("wrote {} bytes to {}", bytes.len(), options.out.display());
    Ok(())
}
