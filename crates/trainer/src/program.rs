//! Options and files.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use engine::{Rules, RulesError, Size};

#[derive(Args, Debug)]
pub struct RulesOptions {
    /// The board
    #[arg(long, default_value = "4x4")]
    size: Size,
    /// Go on merging until the board stops changing
    #[arg(long)]
    chain: bool,
    /// The chance of a 4
    #[arg(long, default_value_t = 10)]
    four_percent: u32,
}

impl RulesOptions {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::default().with_size(self.size).with_chain(self.chain);
        rules.with_four_percent(self.four_percent)
    }
}

#[derive(Args, Debug)]
pub struct Threads {
    /// Threads that work at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
}

impl Threads {
    /// Starts rayon's global pool.
    pub fn start(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.threads.into()).build_global()?)
    }
}

/// Does something with a file, and names the file in any error.
pub fn with_path<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().with_context(|| path.display().to_string())
}

/// Reads a weights file, and hands its bytes to `decode`.
pub fn read_weights<T>(path: &Path, decode: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    with_path(path, || decode(&solver::read_weights(File::open(path)?)??))
}

/// Reads an endgame table, and hands its bytes to `decode`.
pub fn read_table<T>(path: &Path, decode: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    with_path(path, || {
        let len = Some(path.metadata()?).filter(|it| it.is_file()).map(|it| it.len());
        decode(solver::read_table(File::open(path)?, len)??)
    })
}

/// Replaces a file only once the new one is complete. The new one is created before `write` is
/// called, so a long computation in there does not end in a folder that cannot be written to.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<()> {
    with_path(path, || {
        ensure!(path.is_file() || !path.exists(), "this is not a regular file");
        let partial = path.with_added_extension("partial");
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
        write(&mut file)?;
        file.into_inner()?.sync_all()?;
        Ok(fs::rename(partial, path)?)
    })
}
