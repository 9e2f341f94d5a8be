use std::path::{Path, PathBuf};

use super::{Failure, files};
use crate::Trouble;
use crate::format::{self, FormatError};
use crate::stored::{GameId, StoredGame};
use crate::text::Language;

/// The data folder, and where each thing is in it. Nothing is created until it is written.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: impl AsRef<Path>) -> Self {
        // Absolute, so that the player can find what a message names.
        Self(std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into()))
    }

    /// The platform's usual folder.
    pub fn usual(text: Language) -> Result<Self, Failure> {
        let base =
            directories::BaseDirs::new().ok_or(Failure::Other(text.no_data_folder().into()))?;
        Ok(Self(base.data_dir().join("game2048")))
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn games(&self) -> PathBuf {
        self.join("games")
    }

    pub(super) fn game(&self, id: GameId) -> PathBuf {
        self.games().join(format!("{id}.2048"))
    }

    /// Reads a game, and changes nothing. A copied file goes by its name, not the id inside it.
    pub fn read_game(&self, id: GameId) -> Result<StoredGame, Trouble> {
        let mut stored = read(&self.game(id), format::decode_game)?;
        if stored.meta.id != id {
            (stored.meta.copy_of, stored.meta.id) = (Some(stored.meta.family()), id);
        }
        Ok(stored)
    }

    /// Moves the file at `path` away if `trouble` says that it is damaged.
    pub(super) fn set_aside(&self, path: &Path, trouble: Trouble) -> Trouble {
        let Trouble::Damaged { file } = &trouble else { return trouble };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Ok((target, _)) = files::create_unique(&self.join("damaged"), &stem, "2048") else {
            return trouble;
        };
        match std::fs::rename(path, &target) {
            Ok(()) => Trouble::SetAside { file: file.clone(), moved_to: files::name(&target) },
            Err(_) => {
                // The empty file that held the name.
                let _ = std::fs::remove_file(target);
                trouble
            }
        }
    }
}

pub(super) fn read<T>(
    path: &Path,
    decode: fn(&[u8]) -> Result<T, FormatError>,
) -> Result<T, Trouble> {
    decode(&files::read(path, format::MAX_FILE_LEN)?)
        .map_err(|error| error.in_file(files::name(path)))
}
