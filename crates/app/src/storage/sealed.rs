//! Reading a `.2048` file, and what is done with one that is damaged.

use super::Backend;
use super::format::{FormatError, MAX_FILE_LEN};
use crate::Trouble;

pub fn read<T>(
    backend: &impl Backend,
    name: &str,
    decode: fn(&[u8]) -> Result<T, FormatError>,
) -> Result<T, Trouble> {
    decode(&backend.read(name, MAX_FILE_LEN)?).map_err(|error| error.in_file(backend.place(name)))
}

/// Moves the file to `damaged/` if `trouble` says that it is damaged, and says how that went.
pub fn set_aside(backend: &impl Backend, name: &str, trouble: Trouble) -> Trouble {
    let Trouble::Damaged { file } = &trouble else { return trouble };
    let moved = backend.read(name, MAX_FILE_LEN).and_then(|bytes| {
        // The checksum keeps it from an earlier one of the same name.
        let own_name = name.rsplit('/').next().unwrap_or(name);
        let aside = format!("damaged/{:08x}-{own_name}", crc32fast::hash(&bytes));
        backend.write(&aside, &bytes)?;
        backend.remove(name)?;
        Ok(Trouble::SetAside { file: file.clone(), moved_to: backend.place(&aside) })
    });
    moved.unwrap_or(trouble)
}
