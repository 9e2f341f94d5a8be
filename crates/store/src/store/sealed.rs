//! Reading a `.2048` file, and moving one out of the way.

use crate::backend::FileStamp;
use crate::format::{FormatError, MAX_FILE_LEN};
use crate::{Backend, Result, StoreError};

type Decode<T> = fn(&[u8]) -> Result<T, FormatError>;

pub fn read<T>(backend: &impl Backend, name: &str, decode: Decode<T>) -> Result<T> {
    let bytes = backend.read(name, MAX_FILE_LEN)?;
    decode(&bytes).map_err(|error| error.in_file(backend.display_path(name)))
}

/// As [`read`], but a damaged file is quarantined.
pub fn open<T>(backend: &impl Backend, name: &str, decode: Decode<T>) -> Result<T> {
    read(backend, name, decode).map_err(|error| quarantine(backend, name, error))
}

/// Moves the file to `damaged/` if `error` says that it is damaged, and says how that went.
pub fn quarantine(backend: &impl Backend, name: &str, error: StoreError) -> StoreError {
    let StoreError::Damaged { file } = &error else { return error };
    let moved = move_into(backend, name, "damaged");
    moved.map(|moved_to| StoreError::Quarantined { file: file.clone(), moved_to }).unwrap_or(error)
}

/// Returns where it went. A checksum keeps it from an earlier file of the same name.
pub fn move_into(backend: &impl Backend, name: &str, folder: &str) -> Result<String> {
    let bytes = backend.read(name, MAX_FILE_LEN)?;
    let checksum = FileStamp::of(&bytes).modified >> 32;
    let to = format!("{folder}/{checksum:08x}-{}", name.rsplit('/').next().unwrap_or(name));
    backend.rename(name, &to).map(|()| backend.display_path(&to))
}
