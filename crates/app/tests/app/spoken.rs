//! What a screen reader says as each screen changes.

use crate::driver::{Driver, sized};

/// In a classic game, with a lost 3x3 one behind it.
fn spoken_after(keys: &str) -> (Driver, String) {
    let mut driver = Driver::playing(sized("3", 42)).played_out();
    driver.wait(1_000);
    driver.send(app::protocol::Event::Link("seed=42".into()));
    driver.keys(keys);
    let spoken = driver.view().announcement();
    (driver, spoken)
}

#[test]
fn play_has_its_last_move() {
    assert!(spoken_after("left down").1.starts_with("Down."));
}

#[test]
fn game_over_has_its_announcement_and_the_button_with_the_focus() {
    let driver = Driver::playing(sized("3", 42)).played_out().after("tab");
    let announcement = driver.view().announcement();
    let result = format!("Game over\nA new record!\nScore: {}\nYour first", driver.play().score);
    assert!(announcement.contains(&result) && announcement.ends_with("\nUndo"), "{announcement}");
}

#[test]
fn a_list_has_the_selected_row() {
    let (driver, spoken) = spoken_after("left g down");
    let lost = driver.games().remove(1).game;
    let row = format!("31 Jan 2027, 12:00, Score: {}, Top tile: 32, 3x3, over", lost.score());
    assert!(spoken.contains(&format!("2 / 2\n{row}")), "{spoken:?}");
}

#[test]
fn a_replay_has_the_position_that_is_watched() {
    let (_, spoken) = spoken_after("g tab enter right");
    assert!(spoken.contains("Moves: 1 / "), "{spoken:?}");
}

#[test]
fn a_review_has_the_move_its_grade_and_the_advice() {
    let (driver, spoken) = spoken_after("g tab tab enter enter home down");
    let moments = driver.moments().tabs;
    for text in [&driver.heading(), moments[0].label, "of games"] {
        assert!(spoken.contains(text), "{text}: {spoken:?}");
    }
}

#[test]
fn the_statistics_have_their_totals() {
    let (_, stats) = spoken_after("t right");
    assert!(stats.contains("Games finished: 1"), "{stats:?}");
}
