//! Cuts an endgame table down to the boards that games reach most often. See docs/endgames.md.

mod visits;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use engine::{Board4, Rules};
use rustc_hash::FxHashSet;
use solver::internals::Table;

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

fn main() -> ExitCode {
    match abridge(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn abridge(options: &Options) -> Result<(), Box<dyn Error>> {
    let named = |path: &PathBuf, error: &dyn Error| format!("{}: {error}", path.display());
    let whole = fs::read(&options.whole).map_err(|error| named(&options.whole, &error))?;
    let table = Table::decode(whole).map_err(|error| named(&options.whole, &error))?;
    let mut visited = visits::of(&table, Rules::default().with_four_percent(table.four_percent())?);
    visited.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));

    let (mut kept, mut boards) = (FxHashSet::default(), visited.iter());
    while kept.len() < options.keep
        && let Some((board, _)) = boards.next()
    {
        let slides = board.slide_all().into_iter().flatten();
        let standing = slides.filter(|(after, _)| table.wall().stands(board, after));
        kept.extend(standing.filter_map(|(after, _)| table.entry(&after)));
    }
    let visits = |boards: &[(Board4, f32)]| boards.iter().map(|it| f64::from(it.1)).sum::<f64>();
    let (count, left_out) = (visited.len() - boards.len(), visits(boards.as_slice()));
    eprintln!(
        "kept {count} boards, and left out {:.2}% of the visits",
        100.0 * left_out / visits(&visited)
    );
    Ok(fs::write(&options.out, table.with_only(kept)).map_err(|it| named(&options.out, &it))?)
}
