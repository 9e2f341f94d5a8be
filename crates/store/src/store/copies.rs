//! A second version of a file, under a longer name: `journal (conflicted copy).2048` from a sync
//! tool, or `ID - Copy.2048` from a person. The name does not say which, so each is treated alike:
//! it is imported, it is moved to `merged/` and never removed, and the player is told.

use std::time::Duration;

use jiff::Timestamp;

use super::game_files::{self, EXTENSION, GAMES, GameFile};
use super::{JOURNAL, RECORDS, sealed};
use crate::format::MAX_FILE_LEN;
use crate::{Backend, Export, Importer, Store, StoreError};

impl<B: Backend> Store<B> {
    /// Returns what became of each copy. One that cannot be merged stays, and is tried again.
    pub fn merge_copies(&self, now: Timestamp) -> Vec<StoreError> {
        if !B::IS_SHARED {
            return Vec::new();
        }
        let (mut copies, mut names, mut news) = (Export::default(), Vec::new(), Vec::new());
        for name in self.copies() {
            let bytes = self.backend.read(&name, MAX_FILE_LEN);
            let file = self.backend.display_path(&name);
            match bytes.and_then(|bytes| copies.add(bytes).map_err(|error| error.in_file(file))) {
                Ok(()) => names.push(name),
                Err(error) => news.push(error),
            }
        }
        // Play does not wait for an import that is under way.
        let lock =
            (!names.is_empty()).then(|| self.backend.lock(Importer::<B>::LOCK, Duration::ZERO));
        let Some(lock) = lock.filter(|lock| !matches!(lock, Err(StoreError::InUse))) else {
            return news;
        };
        let merged = lock.and_then(|lock| {
            let mut importer = Importer::new(self, lock, now)?;
            let report = importer.add_export(&copies, |_| ())?;
            importer.finish()?;
            let full = || StoreError::DiskFull { file: self.backend.display_path(GAMES) };
            let mut errors = report.errors.into_iter().chain((report.no_room > 0).then(full));
            errors.next().map_or(Ok(()), Err)
        });
        let moved = |name: String| match sealed::move_into(&self.backend, &name, "merged") {
            Ok(moved_to) => StoreError::Merged { file: self.backend.display_path(&name), moved_to },
            Err(error) => error,
        };
        match merged {
            Ok(()) => news.extend(names.into_iter().map(moved)),
            Err(error) => news.push(error),
        }
        news
    }

    fn copies(&self) -> Vec<String> {
        let names = |folder| {
            let names = self.backend.names(folder).unwrap_or_default().into_iter();
            names.filter(|name| game_files::has_our_extension(name))
        };
        let is_copy_of = |name: &str, own: &str| {
            name != own && name.starts_with(own.trim_end_matches(EXTENSION))
        };
        let of_games = names(GAMES).filter(|name| {
            let id = game_files::id_of(name);
            let file = || GameFile::read(&self.backend, id, format!("{GAMES}/{name}"));
            !game_files::is_game_file(name)
                || (!name.starts_with(&id.to_string()) && file().is_ok_and(|it| it.is_copy()))
        });
        let others =
            names("").filter(|name| is_copy_of(name, RECORDS) || is_copy_of(name, JOURNAL));
        of_games.map(|name| format!("{GAMES}/{name}")).chain(others).collect()
    }
}
