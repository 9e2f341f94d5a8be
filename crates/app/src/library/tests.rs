use engine::{Game, Key, parse_moves};
use jiff::Timestamp;

use super::*;

/// Seed 42 after these keys, a second apart.
fn played(id: u64, keys: &str) -> StoredGame {
    let mut stored = StoredGame::new(GameId::from_bits(id), Game::new(42), Timestamp::UNIX_EPOCH);
    for key in parse_moves(keys).unwrap() {
        match key {
            Key::Move(direction) => assert!(stored.game.apply(direction).moved()),
            Key::Undo => {
                assert!(stored.game.undo());
                stored.undone.note(&stored.game);
                stored.meta.undos_used += 1;
            }
            Key::Redo => assert!(stored.game.redo()),
        }
        stored.raise_bests();
        stored.meta.updated += std::time::Duration::from_secs(1);
    }
    stored
}

fn catalog(games: &[StoredGame]) -> Catalog {
    games.iter().map(|it| Entry { summary: it.summary(), stamp: Some(Stamp::UNSURE) }).collect()
}

#[test]
fn two_versions_fork_only_if_each_has_a_move_that_the_other_never_had() {
    for (a, b, joined) in [
        ("LDR", "LDR", Some("LDR")),
        ("LDR", "LDRUL", Some("LDRUL")),
        ("LDR", "LDR undo", Some("LDR undo")),
        ("LDR", "LDR undo undo UL", Some("LUL")),
        ("LDR undo", "LDR undo redo", Some("LDR")),
        ("LDR undo", "LDRU", Some("LDRU")),
        ("LDRL undo", "LDRU", Some("LDRU")),
        ("LDR undo redo undo redo", "LDRU", Some("LDRU")),
        ("LDR", "LDU", None),
        ("LDRU", "LDRL", None),
        ("LDRU", "LDR undo U", None),
        // It has made undos enough to have taken the R back, but they were of another move.
        ("LDR", "LDU undo redo undo redo", None),
        // The R was made again after the other side saw it undone.
        ("LDR undo redo", "LDR undo U", None),
    ] {
        let (first, second) = (played(1, a), played(1, b));
        let result = first.join(&second);
        assert_eq!(result, second.join(&first), "{a} and {b}");
        assert_eq!(
            result.map(|it| it.game),
            joined.map(|keys| played(1, keys).game),
            "{a} and {b}"
        );
    }
}

#[test]
fn a_noted_change_outlasts_an_older_catalog_and_gives_way_to_a_later_one() {
    let mut library = Library::default();
    library.note(played(1, "LDR").summary());
    for (on_file, listed) in [("L", 3), ("LDRUL", 5), ("LD", 2)] {
        library.replace_catalog(catalog(&[played(1, on_file)]));
        assert_eq!(library.catalog().newest_first()[0].moves, listed);
    }
}

#[test]
fn a_record_beats_every_other_game_and_is_unassisted() {
    let (short, long) = (played(1, "LDRUL"), played(2, "LDRULDRULD"));
    let library = Library::new(catalog(&[short.clone(), long.clone()]));
    assert_eq!(library.record(long.game.rules().into()).score, long.game.score());
    assert!(library.is_record(&Finish::from(&long)) && !library.is_record(&Finish::from(&short)));
    assert!(!library.is_record(&Finish { assisted: true, ..Finish::from(&long) }));
}
