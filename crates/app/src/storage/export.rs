//! Reads an export: the files of a data folder, as a zip or unpacked.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use zip::ZipArchive;

use super::format::{self, FormatError, Kind, MAX_FILE_LEN};
use super::settings::{self, SETTINGS};
use super::{encoding, game_files};
use crate::Trouble;
use crate::chars::printable;
use crate::coach::Journal;
use crate::library::{Catalog, GameId};

/// The zip's comment is this and the number of its files, since no checksum covers their names.
pub(super) const COMMENT: &str = "game2048 export, files: ";

/// What an export holds, of which every part has been checked. A file's place in it does not
/// matter, so one that was unpacked, rearranged or zipped again reads the same.
#[derive(Debug, Default)]
pub struct Export {
    /// The files of each family, which take far less room than games that have been played through.
    pub(super) games: BTreeMap<GameId, Vec<Vec<u8>>>,
    pub(super) records: Catalog,
    pub(super) journal: Journal,
    pub(super) settings: Option<String>,
    pub(super) last: Option<GameId>,
    pub(super) passed_over: Vec<String>,
    /// How many `.2048` files it has, and how many bytes have been read.
    stored_files: usize,
    len: usize,
}

impl Export {
    /// The most bytes of one, packed or unpacked.
    pub(super) const MAX_LEN: usize = 1 << 30;

    pub fn is_zip(start: &[u8]) -> bool {
        start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
    }

    pub fn from_zip(file: &str, bytes: &[u8]) -> Result<Self, Trouble> {
        let damaged = || Trouble::Damaged { file: file.into() };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.decompressed_size().is_some_and(|size| size > Self::MAX_LEN as u128) {
            return Err(Trouble::TooLarge { file: file.into(), limit: Self::MAX_LEN });
        }
        let mut export = Self::default();
        for index in 0..zip.len() {
            let entry = zip.by_index(index);
            let entry =
                entry.map_err(|it| Trouble::Read { file: file.into(), cause: it.to_string() })?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            export.read(file, &name, |place, limit| {
                // The sizes that a zip states may be false.
                let mut bytes = Vec::new();
                let read = entry.take(limit).read_to_end(&mut bytes);
                read.map(|_| bytes).map_err(|_| Trouble::Damaged { file: place })
            })?;
        }
        let comment = String::from_utf8_lossy(zip.comment());
        let stated = comment.strip_prefix(COMMENT).and_then(|count| count.parse().ok());
        if stated > Some(export.stored_files + usize::from(export.settings.is_some())) {
            return Err(damaged());
        }
        export.if_ours(file)
    }

    /// `files` are all that the folder has, each with its name within it.
    pub fn from_folder(folder: &str, files: Vec<(String, PathBuf)>) -> Result<Self, Trouble> {
        let mut export = Self::default();
        for (name, path) in files {
            // Opening a pipe would wait for its writer.
            if !path.is_file() {
                export.passed_over.push(name);
                continue;
            }
            export.read(folder, &name, |file, limit| {
                let mut bytes = Vec::new();
                let read =
                    std::fs::File::open(path).and_then(|it| it.take(limit).read_to_end(&mut bytes));
                read.map(|_| bytes).map_err(|it| Trouble::Read { file, cause: it.to_string() })
            })?;
        }
        export.if_ours(folder)
    }

    fn if_ours(self, file: &str) -> Result<Self, Trouble> {
        (self.stored_files > 0).then_some(self).ok_or(Trouble::NotAnExport { file: file.into() })
    }

    /// Takes in one file of `whole`. `bytes` gets a name for errors, and the most to read.
    fn read(
        &mut self,
        whole: &str,
        name: &str,
        bytes: impl FnOnce(String, u64) -> Result<Vec<u8>, Trouble>,
    ) -> Result<(), Trouble> {
        let mut parts = name.rsplit(['/', '\\']);
        let (own_name, folder) = (parts.next().unwrap_or(name), parts.next());
        let is_settings = own_name.eq_ignore_ascii_case(SETTINGS) && self.settings.is_none();
        // A data folder has these too. Reviews are made again, and the rest are no games to play.
        let is_spare = matches!(folder, Some("reviews" | "damaged" | super::deleting::DELETED))
            || own_name == "unplayed.2048";
        if !is_settings && (is_spare || !game_files::is_stored_file(own_name)) {
            self.passed_over.extend((!holds_nothing(own_name)).then(|| name.into()));
            return Ok(());
        }
        let place = format!("{whole}: {}", printable(name));
        let limit = if is_settings { settings::LIMIT } else { MAX_FILE_LEN };
        let bytes = bytes(place.clone(), limit as u64 + 1)?;
        self.len += bytes.len();
        if bytes.len() > limit {
            Err(Trouble::TooLarge { file: place, limit })
        } else if self.len > Self::MAX_LEN {
            Err(Trouble::TooLarge { file: whole.into(), limit: Self::MAX_LEN })
        } else if is_settings {
            encoding::decode(&bytes, &place).map(|text| self.settings = Some(text))
        } else {
            self.add(name, bytes).map_err(|error| error.in_file(place))
        }
    }

    /// Takes in a `.2048` file, which says itself what kind it is.
    pub(super) fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FormatError> {
        match Kind::of(&bytes).ok_or(FormatError::Damaged)? {
            Kind::Game => {
                let family = format::decode_game(&bytes)?.meta.family();
                self.games.entry(family).or_default().push(bytes);
            }
            Kind::Records => {
                let mut records = format::decode_catalog(&bytes)?;
                records.join(&self.records);
                self.records = records;
            }
            Kind::Journal => self.journal.join(&format::decode_journal(&bytes)?),
            Kind::Last => self.last = self.last.or(format::decode_last(&bytes)?),
            Kind::Review => self.passed_over.push(name.into()),
        }
        self.stored_files += 1;
        Ok(())
    }
}

/// Whether it is a folder's own entry, one of our empty locks, or a file manager's note to itself.
fn holds_nothing(name: &str) -> bool {
    ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
        || name.starts_with("._")
        || name.ends_with(".lock")
}
