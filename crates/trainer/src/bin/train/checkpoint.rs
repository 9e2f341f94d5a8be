//! The state of a run, to resume from: a magic number, a checksum of the design, the rounds done,
//! and every `f32`.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use solver::internals::NetworkSpec;

use crate::learner::ValueLearner;

const MAGIC: [u8; 8] = *b"2048ckp2";

pub fn save(file: &mut impl Write, learner: &ValueLearner, rounds: u32) -> io::Result<()> {
    file.write_all(&MAGIC)?;
    file.write_all(&spec_checksum(learner))?;
    file.write_all(&rounds.to_le_bytes())?;
    learner.state().flatten().try_for_each(|number| file.write_all(&number.get().to_le_bytes()))
}

/// Returns the rounds done.
pub fn load(path: &Path, learner: &ValueLearner) -> Result<u32> {
    let mut file = BufReader::with_capacity(1 << 20, File::open(path)?);
    ensure!(read(&mut file)? == MAGIC, "this is not a checkpoint");
    let fits = read(&mut file)? == spec_checksum(learner);
    ensure!(fits, "this is a checkpoint of other rules, shapes, horizon or softness");
    let rounds = u32::from_le_bytes(read(&mut file)?);
    for number in learner.state().flatten() {
        number.set(f32::from_le_bytes(read(&mut file)?));
    }
    Ok(rounds)
}

fn spec_checksum(learner: &ValueLearner) -> [u8; 4] {
    let NetworkSpec { size, chain, horizon, softness, shapes, .. } = &learner.spec;
    // Stored checkpoints depend on this text, including the `Debug` form of the shapes.
    let words = format!("{size} {chain} {horizon} {softness} {shapes:?}");
    crc32fast::hash(words.as_bytes()).to_le_bytes()
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
