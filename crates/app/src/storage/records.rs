//! Keeps the records file in step with the games, which are the truth.

use std::io::ErrorKind;
use std::time::Duration;

use super::backend::Lock;
use super::game_files::{self, GameFile};
use super::{Backend, format, sealed};
use crate::Trouble;
use crate::library::{Catalog, Entry, Stamp};

const RECORDS: &str = "records.2048";

/// What reading the catalog may change. All but `None` need the [`lock`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repairs {
    None,
    /// Writes the records.
    Records,
    /// Also sets damaged files aside, so the troubles have to be told.
    All,
}

pub fn lock(backend: &impl Backend) -> Result<Lock, Trouble> {
    // Only a few seconds, since the holder may be a stopped process.
    backend.lock(RECORDS, Duration::from_secs(5)).map_err(|trouble| match trouble {
        Trouble::InUse => Trouble::Write {
            file: backend.place(RECORDS),
            cause: ErrorKind::ResourceBusy.to_string(),
        },
        trouble => trouble,
    })
}

pub fn as_written(backend: &impl Backend) -> Result<Catalog, Trouble> {
    sealed::read(backend, RECORDS, format::decode_catalog)
}

/// Makes what repairs it can get the lock for.
pub fn refresh(backend: &impl Backend, repairs: Repairs) -> (Catalog, Vec<Trouble>) {
    // Before the first move there is nothing to keep, and no folder is made for a lock.
    let is_empty = backend.read(RECORDS, 0) == Err(Trouble::Missing)
        && game_files::list(backend).is_ok_and(|games| games.is_empty());
    let lock = (!is_empty).then(|| lock(backend).ok()).flatten();
    read(backend, if lock.is_some() { repairs } else { Repairs::None })
}

pub fn read(backend: &impl Backend, repairs: Repairs) -> (Catalog, Vec<Trouble>) {
    let mut troubles = Vec::new();
    let mut report = |name: &str, trouble| {
        let is_repairing = repairs == Repairs::All;
        let trouble =
            if is_repairing { sealed::set_aside(backend, name, trouble) } else { trouble };
        let is_out_of_the_way = matches!(trouble, Trouble::Missing | Trouble::SetAside { .. });
        troubles.extend(trouble.unless_missing());
        is_out_of_the_way
    };
    let (mut catalog, may_write) = match as_written(backend) {
        Ok(catalog) => (catalog, true),
        Err(trouble) => (Catalog::default(), report(RECORDS, trouble)),
    };
    let has_changed = scan(backend, &mut catalog, |name, trouble| _ = report(name, trouble));
    if has_changed && may_write && repairs != Repairs::None {
        // Nothing is lost if this fails: the next scan finds the same in the games.
        let _ = backend.write(RECORDS, &format::encode_catalog(&catalog));
    }
    if repairs == Repairs::All {
        backend.sweep(game_files::GAMES);
    }
    (catalog, troubles)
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
                GameFile::read(backend, id, name.clone()).and_then(|file| file.decode(backend));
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
