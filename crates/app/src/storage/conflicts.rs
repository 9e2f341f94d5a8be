//! When a file has changed on two computers, a sync tool keeps one version under the file's name
//! and the other under a longer one, such as `journal (conflicted copy).2048`. Such conflict copies
//! are imported like the files of an export, and then removed.

use super::coaching::JOURNAL;
use super::format::{self, MAX_FILE_LEN};
use super::records::RECORDS;
use super::{Backend, Export, Importer, Store, game_files};

impl<B: Backend> Store<B> {
    /// A copy that cannot be read or joined stays where it is, and is tried again the next time.
    pub fn join_conflict_copies(&self) {
        let (mut copies, mut names, mut ids) = (Export::default(), Vec::new(), Vec::new());
        let read = |name: &str| self.backend.read(name, MAX_FILE_LEN).ok();
        let games = game_files::list(&self.backend).unwrap_or_default().into_iter();
        for (id, name) in games.filter(|(id, name)| **name != game_files::usual_name(*id)) {
            // A file that a person has given a name of their own is a game of its own.
            let is_copy = |bytes: &Vec<u8>| {
                let inner = format::decode_game(bytes).map(|game| game.meta.id);
                inner.is_ok_and(|inner| inner != id && name.contains(&inner.to_string()))
            };
            if read(&name).filter(is_copy).is_some_and(|bytes| copies.add(&name, bytes).is_ok()) {
                names.push(name.into());
                ids.push(id);
            }
        }
        for name in self.backend.names("").unwrap_or_default() {
            let is_copy_of =
                |own: &str| name != own && name.starts_with(own.trim_end_matches(".2048"));
            let is_copy =
                game_files::is_stored_file(&name) && [RECORDS, JOURNAL].into_iter().any(is_copy_of);
            if is_copy && read(&name).is_some_and(|bytes| copies.add(&name, bytes).is_ok()) {
                names.push(name);
            }
        }
        if !names.is_empty()
            && Importer::new(self, &ids).and_then(|mut it| it.export(&copies, &[])).is_ok()
        {
            names.iter().for_each(|name| _ = self.backend.remove(name));
        }
    }
}
