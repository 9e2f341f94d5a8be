//! A person's own file or folder. It is known by its first bytes, and not by its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::format::{self, Kind, MAX_FILE_LEN};
use crate::text::path_name;
use crate::{Export, Result, StoreError, StoredGame};

#[derive(Debug)]
pub enum ImportFile {
    Export(Box<Export>),
    Game(Box<StoredGame>),
    /// It is in none of the store's formats.
    Other(Vec<u8>),
}

impl ImportFile {
    /// The most bytes that are read of a file, given its first four.
    pub fn limit(start: &[u8]) -> usize {
        if Export::is_zip(start) { Export::MAX_LEN } else { MAX_FILE_LEN }
    }

    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self::Export(Box::new(Export::from_folder(path)?)));
        }
        let name = path_name(path);
        let file = File::open(path).map_err(|error| StoreError::read(&name, error))?;
        Self::read(&file, file.metadata().map_or(0, |meta| meta.len()), &name)
    }

    /// `size` is as for [`read_limited`].
    pub fn read(mut reader: impl Read, size: u64, name: &str) -> Result<Self> {
        let mut start = Vec::new();
        (&mut reader).take(4).read_to_end(&mut start).map_err(|it| StoreError::read(name, it))?;
        let bytes = read_limited(start.chain(reader), size, name, Self::limit(&start))?;
        Ok(if Export::is_zip(&bytes) {
            Self::Export(Box::new(Export::from_zip(name, &bytes)?))
        } else if Kind::of(&bytes) == Some(Kind::Game) {
            Self::Game(Box::new(format::decode_game(&bytes).map_err(|it| it.in_file(name.into()))?))
        } else {
            Self::Other(bytes)
        })
    }
}

/// Reads at most `limit` bytes, and none at all if the `size` that the file is said to have is more.
/// That is 0 where it is not known.
pub fn read_limited(reader: impl Read, size: u64, file: &str, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size <= limit as u64 {
        let read = reader.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes);
        if read.map_err(|error| StoreError::read(file, error))? <= limit {
            return Ok(bytes);
        }
    }
    Err(StoreError::TooLarge { file: file.into(), limit })
}
