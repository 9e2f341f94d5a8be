//! Makes an export: a zip of the data folder's files, which any computer or browser can take in.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::bookmark::LAST;
use super::coaching::JOURNAL;
use super::export::COMMENT;
use super::records::RECORDS;
use super::settings::{self, SETTINGS};
use super::{Backend, Store, format, game_files};
use crate::Trouble;
use crate::library::{Entry, Stamp, StoredGame};

/// An export's zip, and what is to be said of it.
#[derive(Debug)]
pub struct Exported {
    pub zip: Vec<u8>,
    pub games: usize,
    /// What had to be left out.
    pub troubles: Vec<Trouble>,
}

impl<B: Backend> Store<B> {
    /// `open` are games in play, which may be ahead of their files.
    pub fn export(&self, open: &[StoredGame]) -> Exported {
        self.join_conflict_copies();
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
        Exported { zip: zip.finish().expect("a Vec takes any bytes").into_inner(), games, troubles }
    }
}
