//! Short ways to fill a store, and to carry one to another.

use std::cell::Cell;
use std::io::{Cursor, Write};

use engine::{Game, Key, Rules};
use jiff::{SignedDuration, Timestamp};
use solver::{Level, Reason};
use store::backend::Memory;
use store::journal::{Fraction, JournalEntry, Puzzle, ReviewNote};
use store::{
    Backend, Export, GameId, HighScores, ImportReport, SaveName, Store, StoreError, StoredGame,
    format,
};
use zip::write::{SimpleFileOptions, ZipWriter};

/// A second later at each call. Each test has a thread of its own.
pub fn now() -> Timestamp {
    thread_local!(static SECONDS: Cell<i64> = const { Cell::new(0) });
    Timestamp::constant(1_800_403_200, 0)
        + SignedDuration::from_secs(SECONDS.replace(SECONDS.get() + 1))
}

pub fn store(memory: &Memory) -> Store<Memory> {
    Store::new(memory.clone())
}

/// The game after these keys, pressed in one sitting. Blocked moves are passed over.
pub fn play(mut stored: StoredGame, keys: &str) -> StoredGame {
    let writer = now().as_second() as u32;
    for key in engine::parse_moves(keys).unwrap() {
        let has_changed = match key {
            Key::Move(direction) => stored.game.apply(direction).moved(),
            Key::Undo => stored.game.undo(),
            Key::Redo => stored.game.redo(),
        };
        if has_changed {
            stored.meta.undos_used += u64::from(key == Key::Undo);
            stored.note_change(writer, now());
        }
    }
    stored
}

pub fn game(id: u64, seed: u64, keys: &str) -> StoredGame {
    play(StoredGame::new(GameId::from_bits(id), Game::new(seed), now()), keys)
}

pub fn save(game: &StoredGame, name: &str) -> StoredGame {
    let id = GameId::from_bits(now().as_second() as u64);
    game.clone().into_copy(id, SaveName::new(name).ok(), now())
}

pub fn put(backend: &impl Backend, stored: &StoredGame) {
    backend.write(&format!("games/{}.2048", stored.meta.id), &format::encode_game(stored)).unwrap();
}

pub fn review(backend: &(impl Backend + Clone), game: &StoredGame, mistakes: Vec<Puzzle>) {
    let (meta, moves) = (&game.meta, game.game.move_count());
    let note = ReviewNote {
        id: meta.id,
        rules: game.game.rules().into(),
        played: meta.updated,
        level: Level::ALL[moves as usize % 4],
        accuracy: Some(Fraction(moves as u16)).filter(|_| !meta.assisted),
        reasons: [(Reason::LeavesCorner, moves as u32)].into(),
    };
    let entry = JournalEntry::Reviewed { note, mistakes, at: now() };
    Store::new(backend.clone()).change_journal(|journal| journal.apply(entry));
}

pub fn holding<'a>(games: impl IntoIterator<Item = &'a StoredGame>) -> Memory {
    let memory = Memory::default();
    games.into_iter().for_each(|game| put(&memory, game));
    memory
}

pub fn copy_of(memory: &Memory) -> Memory {
    let copy = Memory::default();
    memory.files().iter().for_each(|(name, bytes)| copy.write(name, bytes).unwrap());
    copy
}

/// In order of id.
pub fn games(memory: &Memory) -> Vec<StoredGame> {
    let (catalog, errors) = store(memory).catalog();
    assert_eq!(errors, []);
    catalog.present().map(|game| store(memory).read_game(game.meta.id).unwrap()).collect()
}

/// Under the classic rules.
pub fn high_scores(backend: &(impl Backend + Clone)) -> HighScores {
    Store::new(backend.clone()).catalog().0.high_scores(Rules::default().into(), None)
}

pub fn move_counts(memory: &Memory) -> Vec<u64> {
    let mut counts: Vec<_> = games(memory).iter().map(|it| it.game.move_count()).collect();
    counts.sort();
    counts
}

pub fn names(memory: &Memory) -> Vec<String> {
    let names = games(memory).into_iter().filter_map(|game| game.meta.name);
    let mut names: Vec<_> = names.map(|name| name.to_string()).collect();
    names.sort();
    names
}

pub fn export(memory: &Memory) -> Vec<u8> {
    store(memory).export(&[], now()).bytes
}

pub fn import(zip: &[u8], backend: impl Backend) -> Result<ImportReport, StoreError> {
    let (export, store) = (Export::from_zip("all.zip", zip)?, Store::new(backend));
    let mut importer = store.importer(now())?;
    let report = importer.add_export(&export, |_| ())?;
    importer.finish().map(|()| report)
}

/// The games that were added, updated and known.
pub fn carry(from: &Memory, to: &Memory) -> [usize; 3] {
    let ImportReport { added, updated, known, .. } = import(&export(from), to.clone()).unwrap();
    [added, updated, known]
}

pub fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn unzipped(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let indexes = 0..zip.len();
    let file = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        std::io::copy(&mut entry, &mut bytes).unwrap();
        (String::from_utf8(entry.name_raw().into()).unwrap(), bytes)
    };
    indexes.map(file).collect()
}

/// Counts its reads, and changes nothing more after so many changes, as if the program were killed.
#[derive(Debug)]
pub struct Metered {
    pub memory: Memory,
    pub changes_left: Cell<usize>,
    pub reads: Cell<usize>,
}

impl Metered {
    pub fn new(memory: &Memory, changes: usize) -> Self {
        Self { memory: memory.clone(), changes_left: changes.into(), reads: 0.into() }
    }

    fn change(&self, name: &str) -> Result<(), StoreError> {
        let left = self.changes_left.get().checked_sub(1);
        self.changes_left
            .set(left.ok_or(StoreError::Write { file: name.into(), cause: "killed".into() })?);
        Ok(())
    }
}

impl Backend for Metered {
    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.memory.names(folder).inspect(|names| self.reads.update(|it| it + names.len()))
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, StoreError> {
        self.reads.update(|it| it + 1);
        self.memory.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.change(name).and_then(|()| self.memory.write(name, bytes))
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.change(name).and_then(|()| self.memory.remove(name))
    }

    fn save_for_player(&self, folder: &str, name: &str, it: &[u8]) -> Result<String, StoreError> {
        self.memory.save_for_player(folder, name, it)
    }
}
