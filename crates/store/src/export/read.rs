use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::COMMENT;
use crate::format::{self, FormatError, Kind, MAX_FILE_LEN};
use crate::journal::Journal;
use crate::store::{DELETED, MAX_SETTINGS_LEN, SETTINGS, game_files};
use crate::text::{self, path_name, printable};
use crate::{Catalog, GameId, Result, StoreError, StoredGame, read_limited};

/// All that is whole in a zip or a folder. A file's place in it does not matter, so an export that
/// was unpacked, rearranged or zipped again reads the same, and so does a data folder.
#[derive(Debug, Default)]
pub struct Export {
    /// The files of each id, which take far less room than games that have been played through.
    pub(crate) games: BTreeMap<GameId, Vec<Vec<u8>>>,
    pub(crate) records: Catalog,
    pub(crate) journal: Journal,
    pub(crate) last: Option<GameId>,
    pub settings: Option<String>,
    /// The files that are no part of an export.
    pub(crate) skipped: Vec<String>,
    /// What is wrong with each of the rest that could not be read.
    pub(crate) errors: Vec<StoreError>,
    /// The games that its records list, but for those that it has a file for.
    pub(crate) without_file: BTreeSet<GameId>,
    /// Whether it is a zip that this program wrote.
    pub(super) is_ours: bool,
    /// The ids that its files' names stand for, whole or not.
    named: Vec<GameId>,
    bytes_read: usize,
}

impl Export {
    /// The most bytes of one, packed or unpacked.
    pub(crate) const MAX_LEN: usize = 1 << 30;

    pub(crate) fn is_zip(start: &[u8]) -> bool {
        start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
    }

    pub fn from_zip(file: &str, bytes: &[u8]) -> Result<Self> {
        let damaged = || StoreError::Damaged { file: file.into() };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.decompressed_size().is_some_and(|size| size > Self::MAX_LEN as u128) {
            return Err(StoreError::TooLarge { file: file.into(), limit: Self::MAX_LEN });
        }
        let mut export = Self::default();
        for index in 0..zip.len() {
            let raw = zip.by_index_raw(index).map(|it| (it.name_raw().to_vec(), it.size()));
            let Ok((name, size)) = raw.map_err(|it| export.errors.push(StoreError::read(file, it)))
            else {
                continue;
            };
            let name = String::from_utf8_lossy(&name);
            export.read(file, &name, size, || Ok(zip.by_index(index)?))?;
        }
        let comment = String::from_utf8_lossy(zip.comment());
        let stated = comment.strip_prefix(COMMENT).and_then(|count| count.parse().ok());
        export.is_ours = stated.is_some();
        let found =
            export.named.len() + export.errors.len() + usize::from(export.settings.is_some());
        export.errors.extend((stated > Some(found)).then(damaged));
        export.finish(file)
    }

    pub fn from_folder(folder: &Path) -> Result<Self> {
        let (name, mut export) = (path_name(folder), Self::default());
        // Deep enough for `games/` in a folder that unpacking has put inside another.
        let mut files = Vec::new();
        export.list(folder, 3, &mut files).map_err(|error| StoreError::read(&name, error))?;
        files.sort();
        for path in files {
            let inner = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
            match fs::metadata(&path) {
                // Opening a pipe would wait for its writer.
                Ok(meta) if !meta.is_file() => export.skipped.push(inner.into()),
                meta => export
                    .read(&name, &inner, meta.map_or(1, |it| it.len()), || File::open(&path))?,
            }
        }
        export.finish(&name)
    }

    pub(crate) fn versions_of(&self, ids: &[GameId]) -> impl Iterator<Item = StoredGame> {
        let files = ids.iter().filter_map(|id| self.games.get(id)).flatten();
        files.map(|bytes| format::decode_game(bytes).expect("it was decoded when it was added"))
    }

    /// Takes in a `.2048` file, which says itself what kind it is.
    pub(crate) fn add(&mut self, bytes: Vec<u8>) -> Result<(), FormatError> {
        match Kind::of(&bytes).ok_or(FormatError::Damaged)? {
            Kind::Game => {
                self.games.entry(format::decode_game(&bytes)?.meta.id).or_default().push(bytes);
            }
            Kind::Records => {
                let records = format::decode_catalog(&bytes)?;
                self.without_file.extend(records.present().map(|game| game.meta.id));
                records.records().for_each(|record| self.records.join_record(record));
            }
            Kind::Journal => self.journal.join(&format::decode_journal(&bytes)?),
            Kind::Last => self.last = self.last.or(format::decode_last(&bytes)?),
            // It can be made again.
            Kind::Review => {}
        }
        Ok(())
    }

    /// A folder that is more than `depth` levels down is listed as a file is.
    fn list(&mut self, folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if depth == 1 || !path.is_dir() {
                files.push(path);
            } else if let Err(error) = self.list(&path, depth - 1, files) {
                self.errors.push(StoreError::read(path_name(&path), error));
            }
        }
        Ok(())
    }

    /// Takes in one file of `whole`. It fails only if that has grown too large.
    fn read<R: Read>(
        &mut self,
        whole: &str,
        name: &str,
        size: u64,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<()> {
        let mut parts = name.rsplit(['/', '\\']);
        let (own_name, folder) = (parts.next().unwrap_or(name), parts.next());
        let is_settings = own_name.eq_ignore_ascii_case(SETTINGS) && self.settings.is_none();
        // A data folder has these too. Reviews are made again, and the rest are no games to play.
        let is_spare = matches!(folder, Some("reviews" | "damaged" | "merged" | DELETED))
            || own_name == "unplayed.2048";
        if !is_settings && (is_spare || !game_files::has_our_extension(own_name)) {
            self.skipped.extend((!holds_nothing(own_name, size)).then(|| name.into()));
            return Ok(());
        }
        self.named.extend((!is_settings).then(|| game_files::id_of(own_name)));
        let file = format!("{whole}: {}", printable(name));
        let limit = if is_settings { MAX_SETTINGS_LEN } else { MAX_FILE_LEN };
        let reader = open().map_err(|error| StoreError::read(&file, error));
        let added = reader.and_then(|it| read_limited(it, size, &file, limit)).and_then(|bytes| {
            self.bytes_read += bytes.len();
            match is_settings {
                true => text::decode(&bytes, &file).map(|text| self.settings = Some(text)),
                false => self.add(bytes).map_err(|error| error.in_file(file)),
            }
        });
        // The sizes that a zip states may be false.
        if let Err(StoreError::TooLarge { .. }) = added {
            self.bytes_read += if size > limit as u64 { 0 } else { limit };
        }
        self.errors.extend(added.err());
        match self.bytes_read > Self::MAX_LEN {
            true => Err(StoreError::TooLarge { file: whole.into(), limit: Self::MAX_LEN }),
            false => Ok(()),
        }
    }

    fn finish(mut self, file: &str) -> Result<Self> {
        if self.named.is_empty() {
            return Err(self.errors.pop().unwrap_or(StoreError::NotAnExport { file: file.into() }));
        }
        self.named.iter().chain(self.games.keys()).for_each(|id| _ = self.without_file.remove(id));
        Ok(self)
    }
}

/// Whether it is a folder's own entry, one of our empty locks, or a file manager's note to itself.
fn holds_nothing(name: &str, size: u64) -> bool {
    ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
        || name.starts_with("._")
        || (name.ends_with(".lock") && size == 0)
}
