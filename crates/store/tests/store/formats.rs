//! What each release stored. The fixtures are as it wrote them, and are never to be regenerated.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use engine::Game;
use solver::Level;
use store::backend::Memory;
use store::format::{self, FormatError};
use store::{Backend, GameId, Provenance, StoredGame};

use crate::support::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn folder(name: &str) -> Memory {
    let memory = Memory::default();
    for inner in ["", "games/", "deleted/", "reviews/"] {
        for file in fs::read_dir(fixture(name).join(inner)).into_iter().flatten().flatten() {
            let name = format!("{inner}{}", file.file_name().display());
            fs::read(file.path()).iter().for_each(|bytes| memory.write(&name, bytes).unwrap());
        }
    }
    memory
}

/// The folder, an import of the export that was made of it, and that again in today's formats.
fn every_way(name: &str) -> [Memory; 3] {
    let (imported, rewritten) = (Memory::default(), Memory::default());
    let zip =
        fs::read(fixture(&format!("{name}.zip"))).unwrap_or_else(|_| zipped(folder(name).files()));
    assert_eq!(import(&zip, imported.clone()).unwrap().errors, []);
    carry(&folder(name), &rewritten);
    assert_eq!(store(&folder(name)).refresh(now()).1, []);
    [folder(name), imported, rewritten]
}

/// Each game's name, seed, moves, score and whether it is assisted, newest first.
fn listed(memory: &Memory) -> String {
    let row = |it: &store::Summary| {
        let name = it.meta.name.as_ref().map_or("-", |name| name.as_str());
        format!("{name} {} {} {} {}", it.seed, it.moves, it.score, it.meta.assisted)
    };
    Vec::from_iter(store(memory).catalog().0.newest_first().into_iter().map(row)).join(", ")
}

/// For each set of rules: the best score, that without undo, and the finished and unfinished games.
fn records(memory: &Memory) -> Vec<(u64, u64, usize, usize)> {
    let catalog = store(memory).catalog().0;
    let stats = catalog.rule_sets().into_iter().map(|rules| catalog.stats(rules));
    let stats = stats.map(|it| (it.high_scores, it.games(), it.unfinished));
    stats.map(|(best, games, left)| (best.score, best.without_undo, games, left)).collect()
}

fn read(memory: &Memory, id: &str) -> StoredGame {
    store(memory).read_game(GameId::parse(id).unwrap()).unwrap()
}

pub fn with_version(bytes: &[u8], version: u32) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    bytes[8..12].copy_from_slice(&version.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn format_1_opens_whole() {
    for memory in every_way("format-1") {
        assert_eq!(listed(&memory), "- 42 25 124 true, 存档 one 42 19 100 false, - 3 7 16 false");
        let last = store(&memory).bookmark(&mut Vec::new()).last.unwrap();
        let game = store(&memory).read_game(last).unwrap().game;
        assert_eq!((game.move_count(), game.undos_left()), (25, 8));
        assert!(game.redo_moves().len() > 0);
        let rules = store(&memory).catalog().0.newest_first()[2].rules;
        assert_eq!((rules.four_percent(), rules.chain(), rules.target().value()), (25, true, 64));
        assert!(records(&memory).iter().any(|it| (it.0, it.1) == (100, 32)));
    }
}

#[test]
fn format_2_opens_whole() {
    for memory in every_way("format-2") {
        assert_eq!(
            listed(&memory),
            "- 5100568095712395056 1 4 true, - 0 2 4 true, - 5 38 220 false, \
             - 20261227 237 2980 false, - 42 7 16 false, 存档 two 42 6 16 false"
        );
        // One of the two finished games of 3x3 was deleted, and the other's loss was undone.
        assert_eq!(records(&memory), [(28, 28, 0, 1), (228, 228, 2, 0), (2980, 2980, 0, 1)]);
        for (id, provenance, keeps_hints, history) in [
            ("5a81796c4133", Provenance::Followed, true, (1, 1, 1)),
            ("dc6cdfb73597", Provenance::Imported, false, (0, 2, 0)),
            ("46f5fcded5f1", Provenance::Here, false, (1, 9, 1)),
            ("a5a2cfd4a74c", Provenance::Here, false, (5, 7, 2)),
        ] {
            let StoredGame { meta, game, .. } = read(&memory, id);
            assert_eq!((meta.provenance, meta.keeps_hints), (provenance, keeps_hints), "{id}");
            let found = (meta.undos_used, game.undos_left(), game.redo_moves().len());
            assert_eq!(found, history, "{id}");
        }
        let replays =
            ["dc6cdfb73597", "a5a2cfd4a74c"].map(|id| read(&memory, id).game.replay().to_string());
        assert_eq!(replays, ["r2.mwoAAAEBAAAAAAAAAAAAAAAAAAACBkFBS0WXAg", "r1.ShkGKgc2Lt-WhEk"]);
        assert_eq!(read(&memory, "357da7b3598b").meta.copy_of, GameId::parse("a5a2cfd4a74c"));
        let daily = read(&memory, "33f988a48fb7").meta;
        assert_eq!(store(&memory).catalog().0.daily("2026-12-27".parse().unwrap()), Some(daily.id));
        assert!(daily.run.is_on() && daily.offset == Some(jiff::tz::Offset::UTC));
        let splits = daily.run.splits.iter().map(|it| (it.tile.value(), it.millis));
        assert!(splits.eq([(128, 2), (256, 3)]));

        let journal = store(&memory).journal().0;
        let notes =
            journal.notes.iter().map(|it| (it.accuracy.unwrap().0, it.reasons.values().sum()));
        assert_eq!(BTreeMap::<_, u32>::from_iter(notes), [(55509, 1), (57233, 12)].into());
        let card = journal.deck.0.iter().find(|card| card.puzzle.board.size().area() == 9).unwrap();
        assert_eq!(format!("{:#}", card.puzzle.board), "2 . 2 / 8 32 8 / 2 16 2");
        assert_eq!((card.streak, card.due.as_second()), (0, 1_798_369_824));
        assert_eq!(journal.deck.0.len(), 9);
    }
}

#[test]
fn format_3_opens_whole() {
    for memory in every_way("format-3") {
        assert_eq!(
            listed(&memory),
            "- 7 220 2620 false, - 20270102 8 24 false, - 42 54 404 false, 存档 three 42 6 8 false, \
             - 987654321987 14 56 false"
        );
        assert_eq!(records(&memory), [(2620, 2620, 1, 3)]);
        let journal = store(&memory).journal().0;
        assert!(matches!(&journal.notes[..], [note] if note.level == Level::Beginner));
        assert!(matches!(&journal.deck.0[..], [card, ..] if card.puzzle.level == Level::Beginner));
    }
}

#[test]
fn a_save_that_format_3_deleted_can_be_restored_and_leaves_the_records_file() {
    let memory = folder("format-3");
    let has_name = || memory.files()["records.2048"].windows(10).any(|it| it == b"top secret");
    assert!(has_name() && store(&memory).bookmark(&mut Vec::new()).unplayed.is_some());
    store(&memory).refresh(now());
    assert!(!has_name());
    let deleted = store(&memory).deleted(now()).remove(0);
    store(&memory).restore(deleted.deletion, now()).unwrap();
    assert_eq!(names(&memory), ["top secret", "存档 three"]);
}

#[test]
fn a_game_of_format_3_still_knows_which_moves_it_undid() {
    let stored = format::decode_game(&fs::read(fixture("format-3-undone.2048")).unwrap()).unwrap();
    assert_eq!(stored.game.replay(), game(0, 42, "LDUL").game.replay());
    for (moves, is_behind) in [("LDR", true), ("LDRU", true), ("LDRUL", false)] {
        let mut other = game(stored.meta.id.bits(), 42, moves);
        other.version = Default::default();
        // With an empty map at its end, it is a file of format 3 in which nothing was undone.
        let other = format::decode_game(&with_version(&format::encode_game(&other), 3)).unwrap();
        assert_eq!(stored.join(&other).map(|it| it.game), is_behind.then(|| stored.game.clone()));
    }
}

#[test]
fn a_payload_that_is_wrong_under_a_good_checksum_never_gives_an_impossible_game() {
    let whole = format::encode_game(&game(1, 42, "LDRULD undo"));
    for (at, byte) in
        (12..whole.len() - 4).flat_map(|at| [0, 1, 0x7f, 0xfc, 0xfd].map(|it| (at, it)))
    {
        let mut bytes = whole.clone();
        bytes[at] = byte;
        for version in 1..=4 {
            let read = format::decode_game(&with_version(&bytes, version)).map(|it| it.game);
            let is_real =
                |game: &Game| Game::from_replay(&game.replay()).unwrap().board() == game.board();
            assert!(read.map_or_else(|error| error == FormatError::Damaged, |game| is_real(&game)));
        }
    }
}
