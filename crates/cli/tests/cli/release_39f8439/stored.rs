//! A data folder of format 2, and the export that was made of it.

use std::fs;
use std::path::{Path, PathBuf};

use app::library::{GameId, Source};
use app::storage::Store;
use app::storage::backend::Folder;
use serde_json::{Value, json};

use crate::program::Player;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/tests/fixtures").join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

#[test]
fn the_data_folder_opens_whole() {
    let player = Player::new();
    copy(&fixture("format-2"), player.folder());
    assert_whole(&player);
    // Its kept review is of another release, which is not damage.
    assert_eq!(player.json("review 46f5fcded5f1 --depth 1", "").len(), 38);
    assert!(!player.folder().join("damaged").exists());
}

#[test]
fn the_export_imports_whole() {
    let player = Player::new();
    player.write("all.zip", fs::read(fixture("format-2.zip")).unwrap());
    player.text("import all.zip", "");
    assert_whole(&player);
}

fn assert_whole(player: &Player) {
    assert_games(player);
    assert_records(player);
    let store = Store::new(Folder::at(player.folder()));
    assert_eq!(store.catalog().1, []);
    assert_marks(&store);
    assert_journal(&store);
    let settings = format!("{:?}", store.settings(&app::commands()));
    assert!(settings.contains("Light") && settings.contains("Fast"), "{settings}");
}

/// The fields of each line that a command prints.
fn table(player: &Player, command: &str, fields: &str) -> Value {
    let row = |line: &Value| fields.split(' ').map(|field| line[field].clone()).collect::<Value>();
    player.json(command, "").iter().map(row).collect()
}

fn assert_games(player: &Player) {
    assert_eq!(
        table(player, "games", "id name assisted daily splits seed score moves"),
        json!([
            ["5a81796c4133", null, true, null, {}, "5100568095712395056", 4, 1],
            ["dc6cdfb73597", null, true, null, {}, "0", 4, 2],
            ["46f5fcded5f1", null, false, null, {"32": 0}, "5", 220, 38],
            ["33f988a48fb7", null, false, "2026-12-27", {"128": 2, "256": 3}, "20261227", 2980, 237],
            ["a5a2cfd4a74c", null, false, null, {"8": 1}, "42", 16, 7],
            ["357da7b3598b", "存档 two", false, null, {"8": 1}, "42", 16, 6],
        ])
    );
    let games = table(player, "games", "board replay");
    let imported = json!([[0, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [4, 2, 0, 0]]);
    assert_eq!(games[1], json!([imported, "r2.mwoAAAEBAAAAAAAAAAAAAAAAAAACBkFBS0WXAg"]));
    assert_eq!(games[4], json!([[[2, 8, 4], [4, 2, 2]], "r1.ShkGKgc2Lt-WhEk"]));
}

/// One of the two finished games of 3x3 was deleted, and the other's loss was undone.
fn assert_records(player: &Player) {
    let fields = "size four_percent chain best_score best_score_without_undo games unfinished";
    assert_eq!(
        table(player, "stats", fields),
        json!([
            ["3x2", 25, true, 28, 28, 0, 1],
            ["3x3", 10, false, 228, 228, 2, 0],
            ["4x4", 10, false, 2980, 2980, 0, 1],
        ])
    );
}

fn assert_marks(store: &Store<Folder>) {
    let read = |id| store.read_game(GameId::parse(id).unwrap()).unwrap();
    for (id, source, keeps_hints, undos_used, undos_left, redos) in [
        ("5a81796c4133", Source::Followed, true, 1, 1, 1),
        ("dc6cdfb73597", Source::Imported, false, 0, 2, 0),
        ("46f5fcded5f1", Source::Here, false, 1, 9, 1),
        ("a5a2cfd4a74c", Source::Here, false, 5, 7, 2),
    ] {
        let (meta, game) = (read(id).meta, read(id).game);
        assert_eq!((meta.source, meta.keeps_hints), (source, keeps_hints), "{id}");
        let history = (meta.undos_used, game.undos_left(), game.redo_moves().len());
        assert_eq!(history, (undos_used, undos_left, redos), "{id}");
    }
    assert_eq!(read("357da7b3598b").meta.copy_of, GameId::parse("a5a2cfd4a74c"));
    let daily = read("33f988a48fb7").meta;
    assert!(daily.run.is_on() && daily.offset == Some(jiff::tz::Offset::UTC));
}

fn assert_journal(store: &Store<Folder>) {
    let (journal, trouble) = store.journal(None);
    let mut notes: Vec<_> = (journal.notes.iter())
        .map(|it| (it.accuracy.map(|it| it.0), it.reasons.values().sum::<u32>()))
        .collect();
    notes.sort();
    let card = journal.deck.0.iter().find(|card| card.puzzle.board.size().area() == 9).unwrap();
    assert_eq!(notes, [(Some(55509), 1), (Some(57233), 12)]);
    assert_eq!(format!("{:#}", card.puzzle.board), "2 . 2 / 8 32 8 / 2 16 2");
    assert_eq!((card.streak, card.due.as_second()), (0, 1_798_369_824));
    assert_eq!((journal.deck.0.len(), trouble), (9, None));
}
