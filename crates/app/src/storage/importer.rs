//! Takes games and exports into the store, with nothing lost on either side and nothing doubled.
//! The rules are those of each value's `join`. This finds the values and stores the results.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use engine::{Board, Game};
use jiff::Timestamp;

use super::backend::Lock;
use super::bookmark::LAST;
use super::changes::Changes;
use super::coaching::JOURNAL;
use super::game_files::{self, GameFile};
use super::records::RECORDS;
use super::settings::{self, SETTINGS};
use super::{Backend, Export, Store, format, or_none, sealed};
use crate::Trouble;
use crate::library::{
    Catalog, Entry, GameId, ImportReport, Imported, Joined, Meta, Novelty, Stamp, StoredGame,
    Summary, join_family,
};
use crate::prefs::{Bindable, file};

/// It reads the store once, so each game costs the same however many there are. Each of its
/// imports is stored whole or not at all, and it is not to be used after one has failed.
#[derive(Debug)]
pub struct Importer<'a, B> {
    store: &'a Store<B>,
    /// That of the records, so that two programs cannot both add a game.
    _lock: Lock,
    catalog: Catalog,
    /// Every game's file, even one that cannot be read.
    files: BTreeMap<GameId, Box<str>>,
    families: BTreeMap<GameId, BTreeSet<GameId>>,
    by_position: BTreeMap<Position, BTreeSet<GameId>>,
    changes: Changes,
    has_new_names: bool,
}

type Position = (u64, u64, Board);

fn position(game: &Summary) -> Position {
    (game.seed, game.moves, game.board)
}

impl<B: Backend> Store<B> {
    pub fn importer(&self) -> Result<Importer<'_, B>, Trouble> {
        self.join_conflict_copies();
        Importer::new(self, &[])
    }
}

impl<'a, B: Backend> Importer<'a, B> {
    /// The files of the games in `ignored` are treated as if they were not there.
    pub(super) fn new(store: &'a Store<B>, ignored: &[GameId]) -> Result<Self, Trouble> {
        let mut importer = Self {
            store,
            _lock: store.lock_records()?,
            catalog: store.catalog().0,
            files: game_files::list(&store.backend)?.into_iter().collect(),
            families: BTreeMap::new(),
            by_position: BTreeMap::new(),
            changes: Changes::default(),
            has_new_names: false,
        };
        for &id in ignored {
            importer.catalog.mark_gone(id);
            importer.files.remove(&id);
        }
        importer.catalog.clone().present().for_each(|game| importer.index(game));
        Ok(importer)
    }

    /// Adds a game that came as moves alone, unless a stored game has them all. It has no marks
    /// to join, so no other game changes.
    pub fn moves(&mut self, game: Game, now: Timestamp) -> Result<Imported, Trouble> {
        let mut stored = StoredGame::imported(game, now);
        let twins = self.by_position.get(&position(&stored.summary())).into_iter().flatten();
        // An earlier import of it may have been played on since.
        let family = self.families.get(&stored.meta.id).into_iter().flatten();
        let mut old = twins.chain(family).filter_map(|&id| self.read(id));
        if let Some(old) = old.find(|old| old.holds(&stored.game)) {
            return Ok(Imported { game: Box::new(old), novelty: Novelty::Known });
        }
        if self.files.contains_key(&stored.meta.id) {
            stored.fork(|id| !self.files.contains_key(&id));
        }
        self.put(&stored);
        self.commit().map(|()| Imported { game: Box::new(stored), novelty: Novelty::Added })
    }

    /// Joins a stored game to any version of it that is here.
    pub fn game(&mut self, stored: StoredGame) -> Result<Imported, Trouble> {
        let arrived = self.join(stored.meta.family(), vec![stored], &Catalog::default());
        self.number_saves();
        self.commit()?;
        let (id, novelty) = *arrived.first().ok_or(Trouble::Missing)?;
        Ok(Imported { game: Box::new(self.read(id).ok_or(Trouble::Missing)?), novelty })
    }

    /// `commands` are those that settings may give keys to.
    pub fn export(
        &mut self,
        export: &Export,
        commands: &[Bindable],
    ) -> Result<ImportReport, Trouble> {
        let (store, backend) = (self.store, &self.store.backend);
        let _lock = store.lock_briefly(JOURNAL)?;
        // What cannot be read cannot be joined, and must not be written over.
        let written = or_none(store.records_as_written())?;
        let mut report = self.games_of(export)?;

        self.catalog.join(&export.records);
        let same = |old: Catalog| {
            old.entries().map(|it| &it.summary).eq(self.catalog.entries().map(|it| &it.summary))
        };
        if !written.is_some_and(same) {
            self.changes.put(RECORDS, format::encode_catalog(&self.catalog));
        }
        let ours =
            or_none(sealed::read(backend, JOURNAL, format::decode_journal))?.unwrap_or_default();
        let mut journal = ours.clone();
        journal.join(&export.journal);
        if journal != ours {
            self.changes.put(JOURNAL, format::encode_journal(&journal));
        }
        if let Some(theirs) = &export.settings
            && let Some(text) = file::with_choices_of(
                or_none(settings::text(backend))?.as_deref(),
                theirs,
                commands,
            )
        {
            self.changes.put(SETTINGS, text.into_bytes());
        }
        let last = or_none(sealed::read(backend, LAST, format::decode_last));
        if matches!(last, Ok(None | Some(None))) && export.last.is_some() {
            self.changes.put(LAST, format::encode_last(export.last));
        }
        let listed = export.records.present();
        report.missing = listed.filter(|game| !self.files.contains_key(&game.meta.id)).count();
        report.passed_over.clone_from(&export.passed_over);
        self.commit().map(|()| report)
    }

    fn games_of(&mut self, export: &Export) -> Result<ImportReport, Trouble> {
        let deleted_there = export.records.entries().filter(|entry| entry.stamp.is_none());
        let families = deleted_there.map(|entry| entry.summary.meta.family());
        let mut report = ImportReport::default();
        for family in families.chain(export.games.keys().copied()).collect::<BTreeSet<_>>() {
            let files = export.games.get(&family).into_iter().flatten();
            let theirs = files.map(|bytes| format::decode_game(bytes)).collect::<Result<_, _>>();
            let theirs = theirs.map_err(|error| error.in_file(family.to_string()))?;
            let arrived = self.join(family, theirs, &export.records);
            arrived.into_iter().for_each(|(_, novelty)| report.count(novelty));
        }
        self.number_saves();
        Ok(report)
    }

    /// Returns the games that `theirs` have become or gone into.
    fn join(
        &mut self,
        family: GameId,
        mut theirs: Vec<StoredGame>,
        their_records: &Catalog,
    ) -> Vec<(GameId, Novelty)> {
        let mut ids = self.families.get(&family).cloned().unwrap_or_default();
        for game in &mut theirs {
            // A file that cannot be read keeps its id, and is left as it is.
            let is_usable = |id| !self.files.contains_key(&id) || self.read(id).is_some();
            if !is_usable(game.meta.id) {
                game.fork(is_usable);
            }
            ids.insert(game.meta.id);
        }
        let ours: Vec<_> = ids.into_iter().filter_map(|id| self.read(id)).collect();
        let versions = ours.iter().cloned().chain(theirs).collect();
        let mut arrived = Vec::new();
        for Joined { mut game, sources } in
            join_family(versions, |id| !self.files.contains_key(&id))
        {
            // Deleting a game and importing an older version of it takes no mark away.
            let records = [&self.catalog, their_records].map(|it| it.get(game.meta.id));
            for deleted in records.into_iter().flatten().filter(|entry| entry.stamp.is_none()) {
                game.meta.take_marks(&deleted.summary.meta);
            }
            let novelty = match sources.iter().find_map(|&at| ours.get(at)) {
                None => Novelty::Added,
                Some(old) if differ_in_name_alone(old, &game) => Novelty::Known,
                Some(_) => Novelty::Updated,
            };
            if novelty != Novelty::Known || sources.iter().any(|&at| at >= ours.len()) {
                arrived.push((game.meta.id, novelty));
            }
            if !ours.contains(&game) {
                self.put(&game);
            }
        }
        arrived
    }

    /// Of several saves with one name the newest keeps it, as it would if it had replaced them.
    fn number_saves(&mut self) {
        if !self.has_new_names {
            return;
        }
        let catalog = self.catalog.clone();
        let saves = catalog.newest_first().into_iter().map(|game| &game.meta);
        let saves: Vec<_> = saves.filter_map(|meta| Some((meta.id, meta.name.clone()?))).collect();
        let mut names: HashSet<_> = saves.iter().map(|(_, name)| name.clone()).collect();
        let mut kept = HashSet::new();
        for (id, name) in saves.into_iter().filter(|(_, name)| !kept.insert(name.clone())) {
            let Some(mut save) = self.read(id) else { continue };
            save.meta.name = Some(name.or_numbered(|name| names.contains(name)));
            names.extend(save.meta.name.clone());
            self.put(&save);
        }
        self.has_new_names = false;
    }

    /// The game as this import has left it so far.
    fn read(&self, id: GameId) -> Option<StoredGame> {
        let (name, backend) = (self.files.get(&id)?, &self.store.backend);
        match self.changes.get(name) {
            Some(bytes) => format::decode_game(bytes).ok(),
            None => GameFile::read(backend, id, name.to_string()).ok()?.decode(backend).ok(),
        }
    }

    fn put(&mut self, game: &StoredGame) {
        let (id, summary) = (game.meta.id, game.summary());
        let name = self.files.entry(id).or_insert_with(|| game_files::usual_name(id).into());
        self.changes.put(name, format::encode_game(game));
        self.has_new_names |= game.meta.name.is_some();
        self.index(&summary);
        self.catalog.put(Entry { summary, stamp: Some(Stamp::UNSURE) });
    }

    fn index(&mut self, game: &Summary) {
        self.families.entry(game.meta.family()).or_default().insert(game.meta.id);
        self.by_position.entry(position(game)).or_default().insert(game.meta.id);
    }

    fn commit(&mut self) -> Result<(), Trouble> {
        std::mem::take(&mut self.changes).write_all_or_none(&self.store.backend)
    }
}

/// Whether they are the same but for the id, and for a number after the name of a save.
fn differ_in_name_alone(a: &StoredGame, b: &StoredGame) -> bool {
    let Meta { id, copy_of, name, .. } = b.meta.clone();
    a.game == b.game && Meta { id, copy_of, name, ..a.meta.clone() } == b.meta
}
