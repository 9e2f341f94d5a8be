//! One suite for the store, run over each back end.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use store::backend::{Browser, BrowserKeys, Folder, Memory};
use store::{Backend, GameId, GameWrite, Store, StoreError, StoredGame, WriteError, format};

use crate::formats::with_version;
use crate::support::{high_scores, now, play, review, save};

/// A browser's keys, one of which is another page's.
#[derive(Clone)]
struct Keys(Rc<RefCell<BTreeMap<String, String>>>);

impl Browser for Keys {
    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().keys().cloned().chain(["games/other.2048".into()]).collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }

    fn download(&self, name: &str, _: &[u8]) -> Result<(), String> {
        self.set(name, "downloaded")
    }
}

macro_rules! on_every_backend {
    ($($test:ident,)*) => {
        mod on_every_backend {$(
        #[test]
            fn $test() {
                let dir = tempfile::tempdir().unwrap();
                super::$test(super::Folder::at(dir.path().join("data")));
                super::$test(super::BrowserKeys(super::Keys(Default::default())));
                super::$test(super::Memory::default());
            }
        )*}
    };
}

on_every_backend! {
    a_written_game_is_listed_read_and_resumed,
    no_write_goes_over_a_change_that_it_has_not_seen,
    the_game_played_last_is_bookmarked,
    an_unplayed_game_is_bookmarked_until_another_is_played,
    each_damaged_file_is_quarantined_and_reported,
    files_from_a_newer_release_are_left_as_they_are,
    a_copy_under_a_name_of_its_own_is_a_game_of_its_own,
    a_name_is_taken_once_and_a_deleted_save_keeps_its_record,
    an_undone_loss_is_remembered,
    settings_are_read_in_utf_16_and_refused_past_their_limit,
    a_screenshot_says_where_it_went,
}

const FILE: &str = "games/0000000000ab.2048";

fn game(id: u64, moves: &str) -> StoredGame {
    crate::support::game(id, 42, moves)
}

fn write(
    store: &mut Store<impl Backend>,
    game: &StoredGame,
    base: Option<&StoredGame>,
) -> Result<(), WriteError> {
    let (game, base) = (Arc::new(game.clone()), base.cloned().map(Arc::new));
    store.write(&GameWrite { game, base, bookmark: true })
}

/// A store that has written one game, to [`FILE`], and its records.
fn begun<B: Backend + Clone>(backend: &B) -> (Store<B>, StoredGame) {
    let (mut store, game) = (Store::new(backend.clone()), game(0xab, "LDRULD"));
    write(&mut store, &game, None).unwrap();
    store.save_records();
    (store, game)
}

fn listed(store: &Store<impl Backend>) -> Vec<u64> {
    let (catalog, errors) = store.refresh(now());
    assert_eq!(errors, []);
    let mut moves: Vec<_> = catalog.newest_first().iter().map(|game| game.moves).collect();
    moves.sort();
    moves
}

fn a_written_game_is_listed_read_and_resumed(backend: impl Backend + Clone) {
    let empty = Store::new(backend.clone());
    assert!(empty.bookmark(&mut Vec::new()).is_first_run && listed(&empty).is_empty());
    let (store, game) = begun(&backend);
    drop(store);
    let mut next = Store::new(backend);
    let bookmark = next.bookmark(&mut Vec::new());
    assert_eq!((bookmark.last, bookmark.is_first_run), (Some(game.meta.id), false));
    assert_eq!(next.stored_catalog().newest_first(), [&game.summary()]);
    assert_eq!(next.resume(game.meta.id), Ok(game));
    assert_eq!(next.resume(GameId::from_bits(1)), Err(StoreError::Missing));
}

fn no_write_goes_over_a_change_that_it_has_not_seen(backend: impl Backend + Clone) {
    let ((mut store, base), theirs, mine) =
        (begun(&backend), game(0xab, "LDRULDRU"), game(0xab, "LDRULDU"));
    backend.write(FILE, &format::encode_game(&theirs)).unwrap();
    for base in [Some(&base), None] {
        let changed = WriteError::Changed(Box::new(theirs.clone()));
        assert_eq!(write(&mut store, &mine, base), Err(changed));
    }
    assert_eq!(listed(&store), [8]);
    write(&mut store, &mine, Some(&theirs)).unwrap();
    assert_eq!(listed(&store), [7]);
}

fn the_game_played_last_is_bookmarked(backend: impl Backend + Clone) {
    let (mut first, begun_first) = begun(&backend);
    write(&mut Store::new(backend), &game(2, "L"), None).unwrap();
    write(&mut first, &game(0xab, "LDRULDR"), Some(&begun_first)).unwrap();
    assert_eq!(first.bookmark(&mut Vec::new()).last, Some(begun_first.meta.id));
}

fn an_unplayed_game_is_bookmarked_until_another_is_played(backend: impl Backend + Clone) {
    let ((mut store, played), unplayed) = (begun(&backend), game(2, ""));
    store.keep_unplayed(&unplayed);
    assert_eq!(store.bookmark(&mut Vec::new()).unplayed, Some(unplayed));
    assert_eq!(listed(&store), [6]);
    write(&mut store, &played, Some(&played)).unwrap();
    assert_eq!(store.bookmark(&mut Vec::new()).unplayed, None);
}

fn each_damaged_file_is_quarantined_and_reported(backend: impl Backend + Clone) {
    let (store, game) = begun(&backend);
    for (count, name) in (1..).zip(["last.2048", "unplayed.2048", "records.2048", FILE]) {
        backend.write(name, name.as_bytes()).unwrap();
        let mut errors = Vec::new();
        assert_eq!(store.bookmark(&mut errors).last, (name != FILE).then_some(game.meta.id));
        errors.extend(store.refresh(now()).1);
        let [StoreError::Quarantined { file, .. }] = &errors[..] else { panic!("{errors:?}") };
        assert_eq!(*file, backend.display_path(name));
        let aside = backend.names("damaged").unwrap();
        let holds_it =
            |file| backend.read(&format!("damaged/{file}"), 100).unwrap() == name.as_bytes();
        assert!(aside.len() == count && aside.iter().any(holds_it));
    }
}

fn files_from_a_newer_release_are_left_as_they_are(backend: impl Backend + Clone) {
    let (mut store, base) = begun(&backend);
    store.keep_unplayed(&game(2, ""));
    let read = || {
        [FILE, "records.2048", "last.2048", "unplayed.2048"]
            .map(|it| (it, backend.read(it, 1000).unwrap()))
    };
    read().iter().for_each(|(name, bytes)| backend.write(name, &with_version(bytes, 5)).unwrap());
    let (newer, mut errors) = (read(), Vec::new());
    store.bookmark(&mut errors);
    assert_eq!(write(&mut store, &game(0xab, "LDRULDR"), Some(&base)), Err(WriteError::Taken));
    write(&mut store, &game(3, "L"), None).unwrap();
    store.keep_unplayed(&game(4, ""));
    errors.extend(store.refresh(now()).1);
    assert!(errors.len() == 4 && errors.iter().all(|it| matches!(it, StoreError::Newer { .. })));
    assert_eq!(read(), newer);
}

fn a_copy_under_a_name_of_its_own_is_a_game_of_its_own(backend: impl Backend + Clone) {
    let (mut store, original) = begun(&backend);
    for (name, moves) in [
        ("mine (1).2048", "L"),
        ("0000000000CD.2048", "LD"),
        ("我的.2048", "LDR"),
        (".hidden.2048", "LDRU"),
    ] {
        backend.write(&format!("games/{name}"), &format::encode_game(&game(0xab, moves))).unwrap();
    }
    assert_eq!(listed(&store), [1, 2, 3, 6]);
    let catalog = store.catalog().0;
    assert_eq!(catalog.stats(original.game.rules().into()).unfinished, 1);
    for copy in catalog.newest_first().into_iter().filter(|game| game.moves < 6) {
        let base = store.resume(copy.meta.id).unwrap();
        let played = play(base.clone(), &"LDRULDRULDRU"[copy.moves as usize..][..8]);
        write(&mut store, &played, Some(&base)).unwrap();
    }
    assert_eq!(listed(&store), [6, 9, 10, 11]);
}

fn a_name_is_taken_once_and_a_deleted_save_keeps_its_record(backend: impl Backend + Clone) {
    let store = Store::new(backend);
    let (short, long) = (save(&game(1, "L"), "one"), save(&game(2, "LDRULDRU"), "one"));
    store.save_as(&short, false, now()).unwrap();
    assert_eq!(store.save_as(&long, false, now()), Err(StoreError::NameTaken("one".into())));
    store.save_as(&long, true, now()).unwrap();
    store.delete(long.meta.id, now()).unwrap();
    let deleted = store.deleted(now()).into_iter().map(|game| game.summary);
    assert_eq!(Vec::from_iter(deleted), [short.summary(), long.summary()]);
    store.empty_trash().unwrap();
    assert_eq!(listed(&store), [0; 0]);
    assert_eq!(high_scores(store.backend()).score, long.game.score());
}

fn an_undone_loss_is_remembered(backend: impl Backend + Clone) {
    let (mut store, base) = begun(&backend);
    let mut undone = base.clone();
    undone.meta.loss_undone = true;
    write(&mut store, &undone, Some(&base)).unwrap();
    assert_eq!(store.refresh(now()).0.stats(base.game.rules().into()).games(), 1);
    assert_eq!(store.read_game(base.meta.id), Ok(undone));
}

fn settings_are_read_in_utf_16_and_refused_past_their_limit<B: Backend + Clone>(backend: B) {
    let store = Store::new(backend.clone());
    // Nobody else writes to a browser's keys.
    if B::IS_SHARED {
        let text: Vec<_> =
            "\u{feff}theme = 'retro'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        backend.write("settings.toml", &text).unwrap();
        assert_eq!(store.read_settings().unwrap(), "theme = 'retro'\r\n");
        backend.write("settings.toml", b"# one\n# caf\xe9\n").unwrap();
        assert!(matches!(store.read_settings(), Err(StoreError::NotText { line: 2, .. })));
    }
    backend.write("settings.toml", &vec![b' '; (1 << 20) + 1]).unwrap();
    assert!(matches!(store.read_settings(), Err(StoreError::TooLarge { .. })));
}

fn a_screenshot_says_where_it_went(backend: impl Backend + Clone) {
    assert!(backend.save_for_player("screenshots", "a.png", b"png").unwrap().ends_with("a.png"));
}

#[test]
fn a_browser_drops_its_oldest_reviews_before_they_crowd_out_games() {
    let store = Store::new(BrowserKeys(Keys(Rc::default())));
    let games = [1, 2, 3, 4, 5].map(|id| game(id, "L"));
    for game in &games {
        review(store.backend(), game, Vec::new());
        store.cache_review(game.meta.id, &"x".repeat(300_000));
    }
    let are_cached = games.map(|game| store.cached_review::<String>(game.meta.id).is_some());
    assert_eq!(are_cached, [false, false, true, true, true]);
}
