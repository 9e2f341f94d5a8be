use engine::{Game, Key, parse_moves};
use jiff::Timestamp;

use super::*;

/// Seed 42 after these keys, a second apart.
fn played(id: u64, keys: &str) -> StoredGame {
    let mut stored = StoredGame::new(GameId::from_bits(id), Game::new(42), Timestamp::UNIX_EPOCH);
    for key in parse_moves(keys).unwrap() {
        match key {
            Key::Move(direction) => assert!(stored.game.apply(direction).moved()),
            Key::Undo => stored.meta.undos_used += u64::from(stored.game.undo()),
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
fn of_two_versions_each_stays_that_has_a_move_of_its_own() {
    for (mine, theirs, keep) in [
        ("LDR", "LDR", Keep::Theirs),
        ("LDR", "LDRUL", Keep::Theirs),
        ("LDR", "LDR undo U", Keep::Theirs),
        ("LDR", "LD", Keep::Mine),
        ("LDR", "LDU", Keep::Both),
        ("LDRU", "LDR", Keep::Mine),
        ("LDR undo U", "LDR", Keep::Mine),
        ("LDRU", "LDRL", Keep::Both),
        ("LDRU", "LDRUL", Keep::Both),
        ("LDR undo redo undo redo", "LDRU", Keep::Theirs),
    ] {
        let kept = Keep::choose(&played(1, mine), &played(1, "LDR"), &played(1, theirs));
        assert_eq!(kept, keep, "{mine} and {theirs}");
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
