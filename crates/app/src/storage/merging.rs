//! Taking in an export: all of it or none, with nothing lost on either side and nothing doubled.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::bookmark::LAST;
use super::coaching::JOURNAL;
use super::format::{self, MAX_FILE_LEN};
use super::records::RECORDS;
use super::settings::{self, SETTINGS};
use super::{Archive, Backend, Store, game_files, sealed};
use crate::Trouble;
use crate::library::{Catalog, GameId, Merged, SaveName, StoredGame, Summary};
use crate::prefs::{Bindable, file};

/// The files to write, by name.
type Writes = BTreeMap<String, Vec<u8>>;

impl<B: Backend> Store<B> {
    /// `commands` are those that settings may give keys to.
    pub fn merge(&self, archive: &Archive, commands: &[Bindable]) -> Result<Merged, Trouble> {
        let _locks = [self.lock_records()?, self.lock_briefly(JOURNAL)?];
        // What cannot be read cannot be merged with, and must not be written over.
        let written = or_none(self.records_as_written())?;
        let (mut catalog, _) = self.catalog();
        let mut games = Games::new(self, &catalog)?;
        archive.games.iter().try_for_each(|(summary, bytes)| games.take(summary, bytes))?;
        let Games { mut writes, merged, .. } = games;

        let before = catalog.clone();
        archive.records.entries().for_each(|entry| catalog.put_records(&entry.summary));
        if catalog != before || written.is_none() {
            writes.insert(RECORDS.into(), format::encode_catalog(&catalog));
        }
        let ours = or_none(sealed::read(&self.backend, JOURNAL, format::decode_journal))?
            .unwrap_or_default();
        let journal = ours.clone().merged(&archive.journal);
        writes
            .extend((journal != ours).then(|| (JOURNAL.into(), format::encode_journal(&journal))));
        if let Some(theirs) = &archive.settings {
            let ours = or_none(settings::text(&self.backend))?;
            let text = file::merged(ours.as_deref(), theirs, commands);
            writes.extend(text.map(|text| (SETTINGS.into(), text.into_bytes())));
        }
        let last = or_none(sealed::read(&self.backend, LAST, format::decode_last));
        if matches!(last, Ok(None | Some(None))) && archive.last.is_some() {
            writes.insert(LAST.into(), format::encode_last(archive.last));
        }
        self.write_all_or_none(&writes).map(|()| merged)
    }

    fn write_all_or_none(&self, writes: &Writes) -> Result<(), Trouble> {
        let old = |name| or_none(self.backend.read(name, MAX_FILE_LEN)).map(|old| (old, name));
        let mut order = writes.keys().map(|name| old(name)).collect::<Result<Vec<_>, _>>()?;
        // New files first. If room runs out, their going makes room to put back the rest.
        order.sort_by_key(|(old, _)| old.is_some());
        for (count, (_, name)) in order.iter().enumerate() {
            if let Err(trouble) = self.backend.write(name, &writes[*name]) {
                for (old, name) in &order[..count] {
                    // If this fails too, the file has all that it had, and more.
                    let _ = old.as_ref().map_or_else(
                        || self.backend.remove(name),
                        |old| self.backend.write(name, old),
                    );
                }
                return Err(trouble);
            }
        }
        Ok(())
    }
}

fn or_none<T>(read: Result<T, Trouble>) -> Result<Option<T>, Trouble> {
    read.map(Some).or_else(|trouble| trouble.unless_missing().map_or(Ok(None), Err))
}

/// Works out what each game of an export comes to, and writes nothing.
struct Games<'a, B> {
    store: &'a Store<B>,
    /// The games that were here, by how they began. Two histories of one game begin alike.
    kin: BTreeMap<Beginning, Vec<&'a Summary>>,
    ids: BTreeSet<GameId>,
    names: HashSet<SaveName>,
    writes: Writes,
    merged: Merged,
}

type Beginning = (u64, Option<i64>, bool);

fn beginning(Summary { seed, meta, .. }: &Summary) -> Beginning {
    // Another program's game is dated by its import, which differs from computer to computer.
    let started =
        (meta.source != crate::library::Source::Imported).then(|| meta.started.as_millisecond());
    (if started.is_some() { *seed } else { meta.family().bits() }, started, meta.name.is_some())
}

impl<'a, B: Backend> Games<'a, B> {
    fn new(store: &'a Store<B>, catalog: &'a Catalog) -> Result<Self, Trouble> {
        let mut kin = BTreeMap::<_, Vec<_>>::new();
        catalog.present().for_each(|game| kin.entry(beginning(game)).or_default().push(game));
        let ids = game_files::list(&store.backend)?.into_iter().map(|(id, _)| id).collect();
        let names = catalog.present().filter_map(|game| game.meta.name.clone()).collect();
        Ok(Self { store, kin, ids, names, writes: Writes::new(), merged: Merged::default() })
    }

    fn take(&mut self, summary: &Summary, bytes: &[u8]) -> Result<(), Trouble> {
        let id = summary.meta.id;
        let mut theirs = format::decode_game(bytes).map_err(|it| it.in_file(id.to_string()))?;
        // Under an id of its own it is a game of its own, unless it is here under another.
        let is_taken = self.ids.contains(&id);
        let could_be_it =
            |it: &&&Summary| is_taken || (it.moves, it.board) == (summary.moves, summary.board);
        let kin = self.kin.get(&beginning(summary)).into_iter().flatten().filter(could_be_it);
        let mut kin: Vec<_> = kin.map(|it| it.meta.id).filter(|&other| other != id).collect();
        kin.splice(..0, is_taken.then_some(id));
        let mut behind = None;
        for other in kin {
            // An id that this import has given out has no file yet.
            let Some(file) = or_none(game_files::find(&self.store.backend, other))? else {
                continue;
            };
            let Ok(ours) = file.decode(&self.store.backend) else { continue };
            if ours.holds(&theirs.game)
                && (other == id || is_taken || theirs.meta.name == ours.meta.name)
            {
                self.merged.known += 1;
                return Ok(());
            } else if goes_on_from(&theirs, &ours)
                && is_taken
                && !self.writes.contains_key(&file.name)
            {
                behind = behind.or(Some((file.name, ours.meta)));
            }
        }
        let name = if let Some((name, ours)) = behind {
            (theirs.meta.id, theirs.meta.copy_of) = (ours.id, ours.copy_of);
            self.merged.extended += 1;
            name
        } else {
            self.make_room_for(&mut theirs);
            self.merged.added += 1;
            game_files::usual_name(theirs.meta.id)
        };
        self.writes.insert(name, format::encode_game(&theirs));
        Ok(())
    }

    fn make_room_for(&mut self, StoredGame { meta, .. }: &mut StoredGame) {
        let family = meta.family();
        while !self.ids.insert(meta.id) {
            (meta.id, meta.copy_of) = (GameId::made_from(&meta.id.to_string()), Some(family));
        }
        meta.name = meta.name.take().map(|name| name.or_numbered(|it| self.names.contains(it)));
        self.names.extend(meta.name.clone());
    }
}

/// Whether putting `theirs` in the place of `ours` loses no move and no mark.
fn goes_on_from(theirs: &StoredGame, ours: &StoredGame) -> bool {
    theirs.holds(&ours.game)
        && (theirs.meta.name.is_none() && ours.meta.name.is_none())
        && theirs.meta.assisted >= ours.meta.assisted
        && theirs.meta.undos_used >= ours.meta.undos_used
}
