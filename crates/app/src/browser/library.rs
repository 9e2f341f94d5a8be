//! Records, named saves, settings and downloads.

use super::{Browser, Store, game_id, game_key};
use crate::effect::{Done, LibraryJob};
use crate::records::{Catalog, Entry, Stamp};
use crate::settings::{self, Change, Settings};
use crate::stored::{SaveName, StoredGame};
use crate::{Trouble, format};

const RECORDS: &str = "records.2048";
const SETTINGS: &str = "settings.toml";

impl<B: Browser> Store<B> {
    pub fn run_library_job(&self, job: LibraryJob) -> Done {
        match job {
            LibraryJob::Refresh(then) => {
                let (catalog, troubles) = self.refresh();
                Done::Refreshed { catalog, troubles, then }
            }
            LibraryJob::SaveAs { game, name, replace } => {
                Done::Saved(self.save_as(&game, &name, replace).map(|()| name))
            }
            LibraryJob::DeleteSave(id) => {
                // Its bests go into the records first.
                self.refresh();
                Done::Deleted(self.remove(&game_key(id)))
            }
            LibraryJob::ChangeSetting(change) => Done::SettingChanged(self.change_setting(change)),
            LibraryJob::Screenshot { picture, automatic } => {
                let name = format!("2048-{}.png", picture.score);
                Done::Screenshot { automatic, result: self.download(name, &picture.to_png()) }
            }
            LibraryJob::ExportReplay { id, replay } => {
                Done::Exported(self.download(format!("{id}.txt"), (replay + "\n").as_bytes()))
            }
        }
    }

    /// The records, brought up to date with the games.
    pub(super) fn refresh(&self) -> (Catalog, Vec<Trouble>) {
        let keys = match self.browser.keys() {
            Ok(keys) => keys,
            Err(cause) => {
                return (Catalog::default(), vec![Trouble::Read { file: "games".into(), cause }]);
            }
        };
        let read = self.read(RECORDS, format::decode_catalog);
        let writable = matches!(read, Ok(_) | Err(Trouble::Missing | Trouble::SetAside { .. }));
        let mut troubles = Vec::from_iter(read.clone().err().filter(|it| *it != Trouble::Missing));
        let before = read.unwrap_or_default();
        let mut catalog = before.clone();
        before.entries().for_each(|entry| catalog.mark_gone(entry.summary.meta.id));
        for (key, id) in keys.iter().filter_map(|key| Some((key, game_id(key)?))) {
            let stamp = self.bytes(key).ok().and_then(|bytes| stamp(&bytes));
            match before.get(id).filter(|entry| stamp.is_some() && entry.stamp == stamp) {
                Some(unchanged) => catalog.put(unchanged.clone()),
                None => match self.read(key, format::decode_game) {
                    Ok(stored) => catalog.put(Entry { summary: stored.summary(), stamp }),
                    Err(trouble) => troubles.push(trouble),
                },
            }
        }
        if writable && catalog != before {
            // Nothing is lost if this fails: the next refresh finds the same in the games.
            let _ = self.write(RECORDS, &format::encode_catalog(&catalog));
        }
        (catalog, troubles)
    }

    fn save_as(&self, game: &StoredGame, name: &SaveName, replace: bool) -> Result<(), Trouble> {
        let old = self.refresh().0.save_named(name).map(|old| old.meta.id);
        if old.is_some() && !replace {
            return Err(Trouble::NameTaken(name.clone()));
        }
        self.write(&game_key(game.meta.id), &format::encode_game(game))?;
        old.map_or(Ok(()), |old| self.remove(&game_key(old)))
    }

    pub(super) fn settings(&self) -> (Settings, Option<Trouble>) {
        let (settings, mistake) = settings::parse(&self.settings_text());
        (settings, mistake.map(|mistake| Trouble::Settings { file: SETTINGS.into(), mistake }))
    }

    fn change_setting(&self, change: Change) -> Result<(), Trouble> {
        let text = settings::edited(&self.settings_text(), change);
        let text = text.map_err(|mistake| Trouble::Settings { file: SETTINGS.into(), mistake })?;
        self.write(SETTINGS, text.as_bytes())
    }

    fn settings_text(&self) -> String {
        String::from_utf8_lossy(&self.bytes(SETTINGS).unwrap_or_default()).into_owned()
    }

    fn download(&self, file: String, bytes: &[u8]) -> Result<String, Trouble> {
        match self.browser.download(&file, bytes) {
            Ok(()) => Ok(file),
            Err(cause) => Err(Trouble::Write { file, cause }),
        }
    }
}

/// A browser keeps no time of change, so a checksum stands in. It leaves out the file's own,
/// with which every whole file sums to the same.
fn stamp(bytes: &[u8]) -> Option<Stamp> {
    let (body, own) = bytes.split_last_chunk()?;
    let modified = u64::from(crc32fast::hash(body)) << 32 | u64::from(u32::from_le_bytes(*own));
    Some(Stamp { modified, len: bytes.len() as u64 })
}
