use engine::Game;
use jiff::Timestamp;
use store::StoredGame;

use super::*;

/// Seed 42 after these moves, a second apart.
fn played(moves: &str) -> StoredGame {
    let mut stored = StoredGame::new(GameId::from_bits(1), Game::new(42), Timestamp::UNIX_EPOCH);
    for (second, letter) in (1..).zip(moves.chars()) {
        assert!(stored.game.apply(letter.to_string().parse().unwrap()).moved());
        stored.note_change(0, Timestamp::from_second(second).unwrap());
    }
    stored
}

#[test]
fn a_noted_change_outlasts_an_older_catalog_and_is_replaced_by_a_later_one() {
    let mut library = Library::default();
    library.note(played("LDR").summary());
    for (on_file, listed) in [("L", 3), ("LDRUL", 5), ("LD", 2)] {
        let mut catalog = Catalog::default();
        catalog.put(played(on_file).summary());
        library.replace_catalog(catalog);
        assert_eq!(library.catalog().newest_first()[0].moves, listed);
    }
}
