use std::io::{Cursor, Write};

use jiff::Timestamp;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::COMMENT;
use crate::store::{JOURNAL, LAST, RECORDS, SETTINGS, game_files, sealed};
use crate::{Backend, Store, StoreError, StoredGame, format};

#[derive(Debug)]
pub struct ExportZip {
    pub bytes: Vec<u8>,
    pub games: usize,
    /// What had to be left out, and the copies of files that were merged first.
    pub errors: Vec<StoreError>,
}

impl<B: Backend> Store<B> {
    /// `open` are games in play, which may be ahead of their files.
    pub fn export(&self, open: &[StoredGame], now: Timestamp) -> ExportZip {
        let mut errors = self.merge_copies(now);
        let (mut catalog, unreadable) = self.catalog();
        errors.extend(unreadable);
        for game in open {
            if !catalog.is_deleted_as(game.meta.id, game) {
                catalog.put(game.summary());
            }
        }
        let game = |id| {
            let in_play = open.iter().find(|game| game.meta.id == id).cloned();
            let game = in_play.map_or_else(|| self.read_game(id), Ok);
            (game_files::usual_name(id), game.map(|game| format::encode_game(&game)))
        };
        let journal = sealed::read(&self.backend, JOURNAL, format::decode_journal).map(|mut it| {
            it.forget_times_of_deleted(&catalog);
            format::encode_journal(&it)
        });
        let last = sealed::read(&self.backend, LAST, format::decode_last);
        let others = [
            (RECORDS.into(), Ok(format::encode_catalog(&catalog))),
            (JOURNAL.into(), journal),
            (LAST.into(), last.map(format::encode_last)),
            (SETTINGS.into(), self.read_settings().map(String::into_bytes)),
        ];

        let (mut zip, mut files, mut games) = (ZipWriter::new(Cursor::new(Vec::new())), 0, 0);
        for (name, bytes) in catalog.present().map(|it| game(it.meta.id)).chain(others) {
            let Ok(bytes) = bytes.map_err(|error| errors.extend(error.unless_missing())) else {
                continue;
            };
            (files, games) = (files + 1, games + usize::from(name.starts_with(game_files::GAMES)));
            zip.start_file(name, SimpleFileOptions::default()).expect("each name is used once");
            zip.write_all(&bytes).expect("a Vec takes any bytes");
        }
        zip.set_comment(format!("{COMMENT}{files}")).expect("it is short");
        let bytes = zip.finish().expect("a Vec takes any bytes").into_inner();
        ExportZip { bytes, games, errors }
    }
}
