//! Where the bytes are kept. A back end knows nothing of what they mean.

mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;

use std::fmt::Debug;
use std::time::Duration;

pub use browser::{Browser, BrowserKeys};
pub use memory::Memory;
#[cfg(not(target_arch = "wasm32"))]
pub use {files::replace_file, folder::Folder};

use crate::{Result, StoreError};

/// Held until it is dropped, or the process ends in any way.
pub type Lock = Box<dyn Debug + Send>;

/// Tells whether a file has changed since it was last read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    pub modified: u64,
    pub len: u64,
}

impl FileStamp {
    /// The stamp of a file that exists, but must be read again. No stored game is empty.
    pub(crate) const UNKNOWN: Self = Self { modified: 0, len: 0 };

    /// A stamp from a file's bytes, where there is no time to go by.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        // A sealed file's own checksum is kept apart: with it, all such files sum to the same.
        let (body, own) = bytes.split_last_chunk().unwrap_or((bytes, &[0; 4]));
        let modified = u64::from(crc32fast::hash(body)) << 32 | u64::from(u32::from_le_bytes(*own));
        Self { modified, len: bytes.len() as u64 }
    }
}

/// Files by name, such as `games/0123456789ab.2048`.
pub trait Backend {
    /// Whether people and other programs can put files there too.
    const IS_SHARED: bool = true;

    /// The names within a folder, without the folder's own. One that does not exist has none.
    fn names(&self, folder: &str) -> Result<Vec<String>>;

    /// Fails with [`StoreError::Missing`] if there is no such file.
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>>;

    /// Leaves the file either as it was or whole.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Succeeds if there is no such file.
    fn remove(&self, name: &str) -> Result<()>;

    /// Gives the player a new file, and overwrites none. Returns where it went.
    fn save_for_player(&self, folder: &str, name: &str, bytes: &[u8]) -> Result<String>;

    /// As [`Self::write`] for each, in no particular order.
    fn write_many(&self, files: &[(String, Vec<u8>)]) -> Result<()> {
        files.iter().try_for_each(|(name, bytes)| self.write(name, bytes))
    }

    /// If it is cut short, the file may be left under both names.
    fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.write(to, &self.read(from, usize::MAX)?)?;
        self.remove(from)
    }

    /// The most bytes that cached reviews may take, where all that is stored has little room.
    fn room_for_reviews(&self) -> Option<u64> {
        None
    }

    /// Where a file is, for the player to read.
    fn display_path(&self, name: &str) -> String {
        name.into()
    }

    /// Changes whenever the file does. `None` if that cannot be promised.
    fn stamp(&self, name: &str) -> Option<FileStamp> {
        self.read(name, usize::MAX).ok().map(|bytes| FileStamp::of(&bytes))
    }

    /// Keeps other programs from a file, or fails with [`StoreError::InUse`] once `timeout` is over.
    /// A back end can do without, since no write goes over a change that has not been seen.
    fn lock(&self, _name: &str, _timeout: Duration) -> Result<Lock> {
        Ok(Box::new(()))
    }

    /// Removes what writes that were cut short have left in a folder.
    fn remove_stale_temporaries(&self, _folder: &str) {}
}

/// For back ends that have the bytes before they know their number.
fn limited(limit: usize, name: &str, bytes: Option<Vec<u8>>) -> Result<Vec<u8>> {
    match bytes.ok_or(StoreError::Missing)? {
        bytes if bytes.len() > limit => Err(StoreError::TooLarge { file: name.into(), limit }),
        bytes => Ok(bytes),
    }
}
