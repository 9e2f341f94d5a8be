//! An export: a zip of the data folder's files, which any computer or browser can take in.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::bookmark::LAST;
use super::coaching::JOURNAL;
use super::format::{self, FormatError, MAX_FILE_LEN};
use super::records::RECORDS;
use super::settings::{self, SETTINGS};
use super::{Backend, Store, encoding, game_files};
use crate::Trouble;
use crate::chars::printable;
use crate::coach::Journal;
use crate::library::{Catalog, Entry, GameId, Stamp, StoredGame, Summary};

/// The most bytes of an export, packed or unpacked.
const MAX_LEN: usize = 1 << 30;

/// The zip's comment is this and the number of its files, since no checksum covers their names.
const COMMENT: &str = "game2048 export, files: ";

/// The most bytes that are read of a person's file of this name.
pub fn file_limit(name: &str) -> usize {
    let is_zip = name.trim().trim_end_matches(['"', '\'']).to_lowercase().ends_with(".zip");
    if is_zip { MAX_LEN } else { MAX_FILE_LEN }
}

/// An export, of which every part has been checked.
#[derive(Debug, Default)]
pub struct Archive {
    /// With the bytes of each, which take far less room than a game that has been played through.
    pub(super) games: Vec<(Summary, Vec<u8>)>,
    pub(super) records: Catalog,
    pub(super) journal: Journal,
    pub(super) settings: Option<String>,
    pub(super) last: Option<GameId>,
}

impl Archive {
    pub fn looks_like_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    /// An entry's name says only what it is, and never where it is written. So an export that has
    /// been unpacked and zipped again, or a zip of a data folder, reads the same.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Trouble> {
        let damaged = || Trouble::Damaged { file: file.into() };
        let too_large = || Trouble::TooLarge { file: file.into(), limit: MAX_LEN };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.decompressed_size().is_some_and(|size| size > MAX_LEN as u128) {
            return Err(too_large());
        }
        let (mut archive, mut room, mut is_ours) = (Self::default(), MAX_LEN, false);
        let comment = String::from_utf8_lossy(zip.comment()).into_owned();
        let mut owed =
            comment.strip_prefix(COMMENT).and_then(|count| count.parse().ok()).unwrap_or(0_usize);
        for index in 0..zip.len() {
            let unreadable = |error: zip::result::ZipError| Trouble::Read {
                file: file.into(),
                cause: error.to_string(),
            };
            let entry = zip.by_index(index).map_err(unreadable)?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            let Some(part) = Part::named(&name) else { continue };
            let (place, mut bytes) = (format!("{file}: {}", printable(&name)), Vec::new());
            // The sizes that a zip states may be false.
            let read = entry.take(part.limit() as u64 + 1).read_to_end(&mut bytes);
            match read.map_err(|_| Trouble::Damaged { file: place.clone() })? {
                len if len > part.limit() => {
                    return Err(Trouble::TooLarge { file: place, limit: part.limit() });
                }
                len => room = room.checked_sub(len).ok_or_else(too_large)?,
            }
            archive.take(part, bytes, &place)?;
            is_ours |= part != Part::Settings;
            owed = owed.saturating_sub(1);
        }
        if owed > 0 {
            return Err(damaged());
        }
        if is_ours { Ok(archive) } else { Err(Trouble::NotAnExport { file: file.into() }) }
    }

    fn take(&mut self, part: Part, bytes: Vec<u8>, place: &str) -> Result<(), Trouble> {
        let wrong = |error: FormatError| error.in_file(place.into());
        match part {
            Part::Game => {
                self.games.push((format::decode_game(&bytes).map_err(wrong)?.summary(), bytes));
            }
            Part::Records => self.records = format::decode_catalog(&bytes).map_err(wrong)?,
            Part::Journal => self.journal = format::decode_journal(&bytes).map_err(wrong)?,
            Part::Last => self.last = format::decode_last(&bytes).map_err(wrong)?,
            Part::Settings => self.settings = Some(encoding::decode(&bytes, place)?),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Game,
    Records,
    Journal,
    Last,
    Settings,
}

impl Part {
    fn named(name: &str) -> Option<Self> {
        let mut parts = name.rsplit(['/', '\\']);
        Some(match (parts.next()?, parts.next()) {
            (name, Some(game_files::GAMES)) if game_files::is_a_game(name) => Self::Game,
            (RECORDS, _) => Self::Records,
            (JOURNAL, _) => Self::Journal,
            (LAST, _) => Self::Last,
            (SETTINGS, _) => Self::Settings,
            _ => return None,
        })
    }

    fn limit(self) -> usize {
        if self == Self::Settings { settings::LIMIT } else { MAX_FILE_LEN }
    }
}

/// An export, and what is to be said of it.
#[derive(Debug)]
pub struct Export {
    pub zip: Vec<u8>,
    pub games: usize,
    /// What had to be left out.
    pub troubles: Vec<Trouble>,
}

impl<B: Backend> Store<B> {
    /// Changes nothing. `open` are games in play, which may be ahead of their files.
    pub fn export(&self, open: &[StoredGame]) -> Export {
        let ((mut catalog, mut troubles), mut zip) =
            (self.catalog(), ZipWriter::new(Cursor::new(Vec::new())));
        let mut files = 0;
        let mut add = |name: &str, bytes: &[u8]| {
            files += 1;
            let added =
                zip.start_file(name, SimpleFileOptions::default()).map(|()| zip.write_all(bytes));
            added.expect("each name is used once").expect("a Vec takes any bytes");
        };
        for game in open {
            catalog.put(Entry { summary: game.summary(), stamp: Some(Stamp::UNSURE) });
        }
        let mut games = 0;
        for id in catalog.present().map(|game| game.meta.id) {
            let in_play = open.iter().find(|game| game.meta.id == id).cloned();
            match in_play.map_or_else(|| self.read_game(id), Ok) {
                Ok(game) => {
                    add(&game_files::usual_name(id), &format::encode_game(&game));
                    games += 1;
                }
                Err(trouble) => troubles.extend(trouble.unless_missing()),
            }
        }
        add(RECORDS, &format::encode_catalog(&catalog));
        let journal = super::sealed::read(&self.backend, JOURNAL, format::decode_journal);
        let last = super::sealed::read(&self.backend, LAST, format::decode_last);
        for (name, bytes) in [
            (JOURNAL, journal.map(|journal| format::encode_journal(&journal))),
            (LAST, last.map(format::encode_last)),
            (SETTINGS, settings::text(&self.backend).map(String::into_bytes)),
        ] {
            bytes.map_or_else(|it| troubles.extend(it.unless_missing()), |bytes| add(name, &bytes));
        }
        zip.set_comment(format!("{COMMENT}{files}")).expect("it is short");
        Export { zip: zip.finish().expect("a Vec takes any bytes").into_inner(), games, troubles }
    }
}
