//! All that has been learned, to go on from: a magic number, a checksum of the design, the rounds
//! done, and every `f32`.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use solver::internals::Design;

use crate::learner::Learner;

const MAGIC: [u8; 8] = *b"2048ckp2";

/// Replaces the file only once the new one is whole.
pub fn save(path: &Path, learner: &Learner, rounds: u32) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let mut file = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
    file.write_all(&MAGIC)?;
    file.write_all(&design_checksum(learner))?;
    file.write_all(&rounds.to_le_bytes())?;
    for number in learner.state().flatten() {
        file.write_all(&number.get().to_le_bytes())?;
    }
    file.into_inner()?.sync_all()?;
    fs::rename(partial, path)
}

/// Returns the rounds done.
pub fn load(path: &Path, learner: &Learner) -> io::Result<u32> {
    let mut file = BufReader::with_capacity(1 << 20, File::open(path)?);
    if read(&mut file)? != MAGIC {
        return Err(io::Error::new(ErrorKind::InvalidData, "this is not a checkpoint"));
    }
    if read(&mut file)? != design_checksum(learner) {
        return Err(io::Error::new(
            ErrorKind::InvalidData,
            "this is a checkpoint of other rules, shapes, horizon or softness",
        ));
    }
    let rounds = u32::from_le_bytes(read(&mut file)?);
    for number in learner.state().flatten() {
        number.set(f32::from_le_bytes(read(&mut file)?));
    }
    Ok(rounds)
}

fn design_checksum(learner: &Learner) -> [u8; 4] {
    let Design { size, chain, horizon, softness, shapes, .. } = &learner.design;
    let words = format!("{size} {chain} {horizon} {softness} {shapes:?}");
    crc32fast::hash(words.as_bytes()).to_le_bytes()
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
