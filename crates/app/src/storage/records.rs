//! Keeps the records file in step with the games, which are the truth.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, PoisonError};

use super::backend::Lock;
use super::format::{self, MAX_FILE_LEN};
use super::game_files::{self, GameFile};
use super::{Backend, Store, sealed};
use crate::Trouble;
use crate::library::{Catalog, Entry, Stamp};

pub const RECORDS: &str = "records.2048";

/// What reading the catalog may change. Any change needs the [lock](Store::lock_records).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Repairs {
    writes_records: bool,
    /// Whether damaged files are set aside, so that the troubles have to be told.
    sets_aside: bool,
}

impl Repairs {
    const NONE: Self = Self { writes_records: false, sets_aside: false };
}

/// The records as they were last decoded. Thousands of entries are then held once, however often
/// and by whomever they are read.
#[derive(Clone, Debug, Default)]
pub struct Decoded(Arc<Mutex<Option<Known>>>);

#[derive(Debug)]
struct Known {
    /// It spares reading the file. One that is too new to have any is told by its content.
    stamp: Option<Stamp>,
    content: Stamp,
    catalog: Catalog,
}

impl Decoded {
    fn get_if(&self, is_current: impl FnOnce(&Known) -> bool) -> Option<Catalog> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.as_ref().filter(|known| is_current(known)).map(|known| known.catalog.clone())
    }

    fn set(&self, stamp: Option<Stamp>, content: Stamp, catalog: &Catalog) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(Known { stamp, content, catalog: catalog.clone() });
    }
}

impl<B: Backend> Store<B> {
    /// Every stored game, as the files now stand. This changes nothing.
    pub fn catalog(&self) -> (Catalog, Vec<Trouble>) {
        self.read_catalog(Repairs::NONE)
    }

    /// The records as last written, which is quick and may be behind.
    pub fn stored_catalog(&self) -> Catalog {
        self.records_as_written().unwrap_or_default()
    }

    /// As [`Self::catalog`], but it sets damaged files aside.
    pub fn list(&self) -> (Catalog, Vec<Trouble>) {
        self.repair(Repairs { writes_records: false, sets_aside: true })
    }

    /// As [`Self::list`], but it writes the records too.
    pub fn refresh(&self) -> (Catalog, Vec<Trouble>) {
        self.repair(Repairs { writes_records: true, sets_aside: true })
    }

    /// Writes the records. For when there is nobody left to tell of a damaged file.
    pub fn write_records(&self) {
        self.repair(Repairs { writes_records: true, sets_aside: false });
    }

    pub(super) fn lock_records(&self) -> Result<Lock, Trouble> {
        self.lock_briefly(RECORDS)
    }

    /// For a file that others hold only while they change it.
    pub(super) fn lock_briefly(&self, name: &str) -> Result<Lock, Trouble> {
        // Only a few seconds, since the holder may be a stopped process.
        self.backend.lock(name, std::time::Duration::from_secs(5)).map_err(
            |trouble| match trouble {
                Trouble::InUse => Trouble::Write {
                    file: self.backend.place(name),
                    cause: ErrorKind::ResourceBusy.to_string(),
                },
                trouble => trouble,
            },
        )
    }

    pub(super) fn records_as_written(&self) -> Result<Catalog, Trouble> {
        let stamp = self.backend.stamp(RECORDS);
        if let Some(known) = self.decoded.get_if(|known| stamp.is_some() && known.stamp == stamp) {
            return Ok(known);
        }
        let bytes = self.backend.read(RECORDS, MAX_FILE_LEN)?;
        let content = Stamp::of(&bytes);
        let catalog = match self.decoded.get_if(|known| known.content == content) {
            Some(known) => known,
            None => format::decode_catalog(&bytes)
                .map_err(|error| error.in_file(self.backend.place(RECORDS)))?,
        };
        self.decoded.set(stamp, content, &catalog);
        Ok(catalog)
    }

    /// The caller has the lock. Records from a newer release are left as they are.
    pub(super) fn put_records(&self, catalog: &Catalog) -> Result<(), Trouble> {
        if let Err(newer @ Trouble::Newer { .. }) = self.records_as_written() {
            return Err(newer);
        }
        let bytes = format::encode_catalog(catalog);
        self.backend
            .write(RECORDS, &bytes)
            .inspect(|()| self.decoded.set(None, Stamp::of(&bytes), catalog))
    }

    /// Makes what repairs it can get the lock for.
    fn repair(&self, repairs: Repairs) -> (Catalog, Vec<Trouble>) {
        self.join_conflict_copies();
        // Before the first move there is nothing to keep, and no folder is made for a lock.
        let is_empty = self.backend.read(RECORDS, 0) == Err(Trouble::Missing)
            && game_files::list(&self.backend).is_ok_and(|games| games.is_empty());
        let lock = (!is_empty).then(|| self.lock_records().ok()).flatten();
        self.read_catalog(if lock.is_some() { repairs } else { Repairs::NONE })
    }

    fn read_catalog(&self, repairs: Repairs) -> (Catalog, Vec<Trouble>) {
        let (backend, mut troubles) = (&self.backend, Vec::new());
        let mut report = |name: &str, trouble| {
            let trouble = if repairs.sets_aside {
                sealed::set_aside(backend, name, trouble)
            } else {
                trouble
            };
            let is_out_of_the_way = matches!(trouble, Trouble::Missing | Trouble::SetAside { .. });
            troubles.extend(trouble.unless_missing());
            is_out_of_the_way
        };
        let (mut catalog, may_write) = match self.records_as_written() {
            Ok(catalog) => (catalog, true),
            Err(trouble) => (Catalog::default(), report(RECORDS, trouble)),
        };
        let has_changed = scan(backend, &mut catalog, |name, trouble| _ = report(name, trouble));
        if has_changed && may_write && repairs.writes_records {
            // Nothing is lost if this fails: the next scan finds the same in the games.
            let _ = self.put_records(&catalog);
        }
        if repairs.sets_aside {
            backend.sweep("");
            backend.sweep(game_files::GAMES);
        }
        (catalog, troubles)
    }
}

/// Reads the games whose files have changed. Returns whether the catalog has.
fn scan(
    backend: &impl Backend,
    catalog: &mut Catalog,
    mut report: impl FnMut(&str, Trouble),
) -> bool {
    let Ok(games) = game_files::list(backend).map_err(|trouble| report(game_files::GAMES, trouble))
    else {
        return false;
    };
    let (mut present, mut has_changed) = (Vec::new(), false);
    // They come in order of id, so rebuilding from thousands of games only ever appends.
    for (id, name) in games {
        let stamp = backend.stamp(&name);
        if stamp.is_none() || catalog.get(id).and_then(|entry| entry.stamp) != stamp {
            let read =
                GameFile::read(backend, id, name.to_string()).and_then(|file| file.decode(backend));
            let Ok(stored) = read.map_err(|trouble| report(&name, trouble)) else { continue };
            has_changed |= catalog
                .put(Entry { summary: stored.summary(), stamp: stamp.or(Some(Stamp::UNSURE)) });
        }
        present.push(id);
    }
    let listed = catalog.entries().filter(|entry| entry.stamp.is_some());
    let gone: Vec<_> = listed
        .map(|entry| entry.summary.meta.id)
        .filter(|id| present.binary_search(id).is_err())
        .collect();
    gone.iter().for_each(|&id| catalog.mark_gone(id));
    has_changed || !gone.is_empty()
}
