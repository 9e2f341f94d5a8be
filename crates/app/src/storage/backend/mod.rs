//! Where the bytes are kept. A back end knows nothing of what they mean.

mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use browser::{Browser, BrowserKeys};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use memory::Memory;

use crate::Trouble;
use crate::library::Stamp;

/// Held until it is dropped, or the process ends in any way.
pub type Lock = Box<dyn Debug + Send>;

/// What is at a path of the player's own.
#[derive(Debug)]
pub enum Outside {
    File(Vec<u8>),
    /// The files in it, each with its name within the folder.
    Folder(Vec<(String, PathBuf)>),
}

/// Files by name, such as `games/0123456789ab.2048`.
pub trait Backend {
    /// The names within a folder, without the folder's own. One that does not exist has none.
    fn names(&self, folder: &str) -> Result<Vec<String>, Trouble>;

    /// Fails with [`Trouble::Missing`] if there is no such file.
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Trouble>;

    /// Leaves the file either as it was or whole.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Trouble>;

    /// Succeeds if there is no such file.
    fn remove(&self, name: &str) -> Result<(), Trouble>;

    /// Gives the player a new file, and overwrites none. Returns where it went.
    fn hand_over(&self, folder: &str, name: &str, bytes: &[u8]) -> Result<String, Trouble>;

    /// Reads a file or folder of the player's own, by a path as it was typed or dropped on a
    /// terminal. Gives its name too.
    fn read_outside(&self, _path: &Path) -> Result<(String, Outside), Trouble> {
        Err(Trouble::Missing)
    }

    /// The most bytes that kept reviews may take, where all that is stored has little room.
    fn room_for_reviews(&self) -> Option<u64> {
        None
    }

    /// Where a file is, for the player to read.
    fn place(&self, name: &str) -> String {
        name.into()
    }

    /// Changes whenever the file does. `None` if that cannot be promised.
    fn stamp(&self, name: &str) -> Option<Stamp> {
        self.read(name, usize::MAX).ok().map(|bytes| Stamp::of(&bytes))
    }

    /// Keeps other programs from a file, or fails with [`Trouble::InUse`] once `patience` is over.
    /// A back end can do without, since no write goes over a change that has not been seen.
    fn lock(&self, _name: &str, _patience: Duration) -> Result<Lock, Trouble> {
        Ok(Box::new(()))
    }

    /// Removes what writes that were cut short have left in a folder.
    fn sweep(&self, _folder: &str) {}
}

/// For back ends that have the bytes before they know their number.
fn within(limit: usize, name: &str, bytes: Option<Vec<u8>>) -> Result<Vec<u8>, Trouble> {
    match bytes.ok_or(Trouble::Missing)? {
        bytes if bytes.len() > limit => Err(Trouble::TooLarge { file: name.into(), limit }),
        bytes => Ok(bytes),
    }
}
