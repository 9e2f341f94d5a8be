//! Solves a formation exactly, and writes its endgame table. See docs/reference/endgames.md.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::{Parser, value_parser};
use engine::{Board4, Rules};
use solver::internals::{LayerSolver, Numbering, SolvedLayer, encode_table};
use trainer::program::{Threads, write_file};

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

fn main() -> Result<()> {
    let options = Options::parse();
    options.threads.start()?;
    let numbering = Numbering::try_from(options.wall)?;
    let rules = Rules::default().with_four_percent(options.four_percent.into())?;
    write_file(&options.out, |file| {
        // Beside the table, since the system's temporary folder may be in memory.
        let folder = tempfile::tempdir_in(std::path::absolute(&options.out)?.with_file_name(""))?;
        let mut failure = Ok(());
        let entries = (solve(&numbering, rules, folder.path())?.into_iter().rev())
            .map_while(|(first, path)| {
                let stored = fs::read(path).map_err(|error| failure = Err(error)).ok()?;
                Some((0..stored.len() / ENTRY).map(move |n| entry(first, stored.as_chunks().0[n])))
            })
            .flatten();
        let bytes = encode_table(&numbering, options.four_percent, entries);
        failure?;
        eprintln!("writing {} bytes to {}", bytes.len(), options.out.display());
        file.write_all(&bytes)
    })
}

/// On disk, an entry is its board's offset in the layer, and then its chance.
const ENTRY: usize = 6;

fn entry(first_number: u64, [offset @ .., low, high]: [u8; ENTRY]) -> (u64, u16) {
    (first_number + u64::from(u32::from_le_bytes(offset)), u16::from_le_bytes([low, high]))
}

/// Writes each layer's entries to a file in `folder`. Returns those files from the last layer back,
/// each with the number of its layer's first board.
fn solve(numbering: &Numbering, rules: Rules, folder: &Path) -> io::Result<Vec<(u64, PathBuf)>> {
    // Chances near the last layer are too low, because a real game could go on past it.
    let target = 1_usize << numbering.wall().target() >> 1;
    let last_kept = target.midpoint(numbering.layers());
    let (start, mut shown, mut kept) = (Instant::now(), 0, Vec::new());
    eprintln!("solving {} boards", numbering.boards());
    let mut next = Some(LayerSolver::new(numbering.clone(), rules));
    while let Some(solving) = next {
        rayon::broadcast(|_| while solving.work() {});
        let (SolvedLayer { layer, chances, is_needed }, below) = solving.finish_layer();
        if layer <= last_kept {
            let (path, mut stored) = (folder.join(layer.to_string()), Vec::new());
            for ((offset, chance), _) in (0_u32..).zip(chances).zip(is_needed).filter(|it| it.1) {
                stored.extend(offset.to_le_bytes().into_iter().chain(chance.to_le_bytes()));
            }
            fs::write(&path, stored)?;
            kept.push((numbering.numbers(layer).start, path));
        }
        let percent = below.as_ref().map_or(100, LayerSolver::percent);
        if percent / 5 > shown / 5 {
            eprintln!("{percent}% after {} s", start.elapsed().as_secs());
        }
        (next, shown) = (below, percent);
    }
    Ok(kept)
}
