use engine::Game;
use jiff::Timestamp;
use store::StoredGame;

use super::*;

/// Seed 42 after these moves, a second apart.
fn played(id: u64, moves: &str) -> StoredGame {
    let mut stored = StoredGame::new(GameId::from_bits(id), Game::new(42), Timestamp::UNIX_EPOCH);
    for (second, letter) in (1..).zip(moves.chars()) {
        assert!(stored.game.apply(letter.to_string().parse().unwrap()).moved());
        stored.note_change(0, Timestamp::from_second(second).unwrap());
    }
    stored
}

fn catalog(games: &[StoredGame]) -> Catalog {
    let mut catalog = Catalog::default();
    games.iter().for_each(|game| catalog.put(game.summary()));
    catalog
}

#[test]
fn a_noted_change_outlasts_an_older_catalog_and_is_replaced_by_a_later_one() {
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
    assert_eq!(library.high_scores(long.game.rules().into()).score, long.game.score());
    assert!(library.is_record(&GameResult::from(&long)));
    assert!(!library.is_record(&GameResult::from(&short)));
    assert!(!library.is_record(&GameResult { assisted: true, ..GameResult::from(&long) }));
}
