//! Keeps the records file in step with the games, which are the truth.

use std::collections::HashSet;
use std::fs::{self, DirEntry, Metadata};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use super::files::{self, Lock};
use super::folder::{self, Folder};
use crate::records::{Catalog, Entry, Stamp};
use crate::stored::GameId;
use crate::{Trouble, format};

/// What bringing the catalog up to date may change on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Upkeep {
    None,
    /// Writes the records. For when there is nobody left to tell of a damaged file.
    Records,
    /// Also sets damaged files aside.
    All,
}

impl Folder {
    /// Every stored game, as the files now stand. This changes nothing on disk.
    pub fn catalog(&self) -> (Catalog, Vec<Trouble>) {
        self.reconcile(Upkeep::None)
    }

    /// The records as last written, which is quick and may be behind.
    pub(super) fn stored_catalog(&self) -> Result<Catalog, Trouble> {
        folder::read(&self.records(), format::decode_catalog)
    }

    pub(super) fn lock_records(&self) -> Result<Lock, Trouble> {
        Lock::soon(&self.records())
    }

    pub(super) fn refresh(&self, upkeep: Upkeep) -> (Catalog, Vec<Trouble>) {
        // Before the first move there is nothing to keep, and no folder is made for it.
        let lock = self.games().exists().then(|| self.lock_records().ok()).flatten();
        self.reconcile(if lock.is_some() { upkeep } else { Upkeep::None })
    }

    /// Any upkeep needs the lock of the records.
    pub(super) fn reconcile(&self, upkeep: Upkeep) -> (Catalog, Vec<Trouble>) {
        let mut troubles = Vec::new();
        let (mut catalog, writable) = match self.stored_catalog() {
            Ok(catalog) => (catalog, true),
            Err(Trouble::Missing) => (Catalog::default(), true),
            Err(trouble) => {
                let trouble = self.tidy(self.records(), trouble, upkeep);
                let out_of_the_way = matches!(trouble, Trouble::SetAside { .. });
                troubles.push(trouble);
                (Catalog::default(), out_of_the_way)
            }
        };
        let changed = self.scan(&mut catalog, &mut troubles, upkeep);
        if changed && writable && upkeep != Upkeep::None {
            // Nothing is lost if this fails: the next scan finds the same in the games.
            let _ = files::replace(&self.records(), &format::encode_catalog(&catalog));
        }
        (catalog, troubles)
    }

    /// Reads the games whose files have changed. Returns whether the catalog has.
    fn scan(&self, catalog: &mut Catalog, troubles: &mut Vec<Trouble>, upkeep: Upkeep) -> bool {
        let listing = match fs::read_dir(self.games()) {
            Ok(listing) => Some(listing),
            Err(error) if files::is_missing(&error) => None,
            Err(error) => {
                troubles.push(files::read_trouble(files::name(&self.games()), &error));
                return false;
            }
        };
        let (mut present, mut read) = (HashSet::new(), Vec::new());
        for file in listing.into_iter().flatten().flatten() {
            let Some(id) = game_id(&file) else {
                if upkeep == Upkeep::All {
                    sweep(&file);
                }
                continue;
            };
            let stamp = file.metadata().ok().and_then(|meta| stamp(&meta));
            if stamp.is_none() || catalog.get(id).and_then(|entry| entry.stamp) != stamp {
                match self.read_game(id) {
                    Ok(game) => read.push(Entry {
                        summary: game.summary(),
                        stamp: stamp.or(Some(Stamp::UNSURE)),
                    }),
                    Err(Trouble::Missing) => continue,
                    Err(trouble) => {
                        troubles.push(self.tidy(self.game(id), trouble, upkeep));
                        continue;
                    }
                }
            }
            present.insert(id);
        }
        let listed = catalog.entries().filter(|entry| entry.stamp.is_some());
        let gone: Vec<_> =
            listed.map(|entry| entry.summary.meta.id).filter(|id| !present.contains(id)).collect();
        let changed = !gone.is_empty() || !read.is_empty();
        gone.into_iter().for_each(|id| catalog.mark_gone(id));
        // In order, so that rebuilding from thousands of games only ever appends.
        read.sort_unstable_by_key(|entry| entry.summary.meta.id);
        read.into_iter().for_each(|entry| catalog.put(entry));
        changed
    }

    fn tidy(&self, path: PathBuf, trouble: Trouble, upkeep: Upkeep) -> Trouble {
        if upkeep == Upkeep::All { self.set_aside(&path, trouble) } else { trouble }
    }

    fn records(&self) -> PathBuf {
        self.join("records.2048")
    }
}

fn game_id(file: &DirEntry) -> Option<GameId> {
    GameId::parse(file.file_name().to_str()?.strip_suffix(".2048")?)
}

fn age(meta: &Metadata) -> Option<Duration> {
    meta.modified().ok()?.elapsed().ok()
}

/// `None` for a file so new that a coarse clock could give its next version the same stamp.
fn stamp(meta: &Metadata) -> Option<Stamp> {
    let modified = meta.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64;
    age(meta)
        .is_none_or(|age| age > Duration::from_secs(2))
        .then_some(Stamp { modified, len: meta.len() })
}

/// Removes the temporary file of a program that was killed as it wrote.
fn sweep(file: &DirEntry) {
    let stale = || file.metadata().is_ok_and(|meta| age(&meta) > Some(Duration::from_secs(3600)));
    if file.file_name().to_string_lossy().starts_with(files::TEMPORARY) && stale() {
        let _ = fs::remove_file(file.path());
    }
}
