//! Cuts an endgame table down to the boards that games reach most often.
//! See docs/reference/endgames.md.

mod visits;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use engine::{Board4, Rules};
use rustc_hash::FxHashSet;
use solver::internals::Table;
use trainer::program::{read_table, write_file};

/// Keeps the boards of a table that a game by that table reaches most often.
#[derive(Parser)]
struct Options {
    /// A table from `tabulate`
    whole: PathBuf,
    /// Where to write the smaller one
    out: PathBuf,
    /// Keep about this many boards after their slides, at about two bytes each
    #[arg(long, default_value_t = 500_000)]
    keep: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let table = read_table(&options.whole, |bytes| Ok(Table::decode(bytes)?))?;
    let mut visited = visits::of(&table, Rules::default().with_four_percent(table.four_percent())?);
    visited.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));

    let (mut kept, mut boards) = (FxHashSet::default(), visited.iter());
    while kept.len() < options.keep
        && let Some((board, _)) = boards.next()
    {
        let slides = board.slide_all().into_iter().flatten();
        let standing = slides.filter(|(after, _)| table.wall().is_intact(board, after));
        kept.extend(standing.filter_map(|(after, _)| table.entry(&after)));
    }
    let visits = |boards: &[(Board4, f32)]| boards.iter().map(|it| f64::from(it.1)).sum::<f64>();
    let (count, left_out) = (visited.len() - boards.len(), visits(boards.as_slice()));
    let percent = 100.0 * left_out / visits(&visited);
    eprintln!("kept {count} boards, and left out {percent:.2}% of the visits");
    write_file(&options.out, |file| file.write_all(&table.with_only(kept)))
}
