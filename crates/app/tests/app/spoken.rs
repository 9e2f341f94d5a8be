//! Every screen, as a screen reader gets it.

use app::protocol::Spoken;
use app::text::Language;
use engine::Game;

use crate::driver::{Driver, after, sized};

/// In a classic game, with a lost 3x3 one behind it.
fn spoken_after(keys: &str) -> (Driver, Spoken) {
    let mut driver = Driver::playing(sized("3", 42));
    driver.play_to_the_end();
    driver.wait(1_000);
    driver.send(app::protocol::Event::Link("seed=42".into()));
    driver.keys(keys);
    let spoken = driver.view().spoken();
    (driver, spoken)
}

#[test]
fn play_has_its_board_its_figures_and_its_last_move() {
    let (_, spoken) = spoken_after("left down");
    let game = after(Game::new(42), "LD");
    assert_eq!(spoken.board, Language::ENGLISH.spoken_board(game.board()));
    assert_eq!(spoken.score, format!("Score: {}, Moves: 2", game.score()));
    assert!(spoken.announcement.starts_with("Down."), "{spoken:?}");
    assert!(spoken.details.contains("Undos left: 2"), "{spoken:?}");
}

#[test]
fn game_over_has_its_announcement_and_the_button_with_the_focus() {
    let mut driver = Driver::playing(sized("3", 42));
    driver.play_to_the_end();
    driver.keys("tab");
    let announcement = driver.view().spoken().announcement;
    let result = format!("Game over\nA new record!\nScore: {}\nYour first", driver.play().score);
    assert!(announcement.contains(&result) && announcement.ends_with("\nUndo"), "{announcement}");
}

#[test]
fn a_list_has_the_selected_row_and_its_board() {
    let (driver, spoken) = spoken_after("left g down");
    let lost = driver.games().remove(1).game;
    let row = format!("31 Jan 2027, 12:00, Score: {}, Top tile: 32, 3x3, over", lost.score());
    assert!(spoken.announcement.contains(&format!("2 / 2\n{row}")), "{spoken:?}");
    assert_eq!(spoken.board, Language::ENGLISH.spoken_board(lost.board()));
}

#[test]
fn a_replay_has_the_position_that_is_watched() {
    let (_, spoken) = spoken_after("g tab enter right");
    assert_eq!(spoken.board, Language::ENGLISH.spoken_board(after(sized("3", 42), "D").board()));
    assert!(spoken.announcement.contains("Moves: 1 / "), "{spoken:?}");
}

#[test]
fn a_review_has_the_move_its_grade_and_the_advice() {
    let (driver, spoken) = spoken_after("g tab tab enter enter home down");
    let moments = driver.moments().tabs;
    assert_eq!(spoken.board, Language::ENGLISH.spoken_board(&driver.pictured()));
    for text in [&driver.heading(), moments[0].label, "of games"] {
        assert!(spoken.announcement.contains(text), "{text}: {spoken:?}");
    }
    assert!(
        moments.iter().all(|it| spoken.details.contains(&Language::ENGLISH.move_number(it.number)))
    );
}

#[test]
fn the_help_and_the_statistics_have_their_tables_and_no_board() {
    let (_, help) = spoken_after("f1");
    assert!(help.board.is_empty() && help.details.contains("Undo: Z, Backspace"), "{help:?}");
    let (_, stats) = spoken_after("t right");
    assert!(stats.announcement.contains("Games finished: 1"), "{stats:?}");
    assert!(stats.details.contains("Best games\n1: Score: "), "{stats:?}");
}
