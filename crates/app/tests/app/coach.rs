use app::protocol::Event;
use app::runtime::Workers;
use engine::Direction;
use solver::Grade;

use crate::driver::{Driver, given, tiny};

#[test]
fn the_first_hint_asks_and_marks_the_game_only_if_agreed() {
    let mut driver = Driver::classic().after("left i esc");
    assert!(!driver.play().assisted && driver.play().hint.is_none());
    driver.keys("i enter");
    assert!(driver.play().hint.is_some() && driver.games()[0].meta.assisted);
    driver.keys("down");
    assert_eq!(driver.play().hint, None);
    driver.keys("i");
    assert!(driver.title().is_none() && driver.play().hint.is_some());
}

#[test]
fn a_hint_compares_all_four_directions() {
    let driver = Driver::playing(given("2 4 8 / 16 32 64 / 0 0 0")).after("i");
    let hint = driver.play().hint.unwrap();
    assert_eq!(hint.best(), Direction::Down);
    assert_eq!(hint.moves.map(|(_, it)| Some(it?.grade)), [Some(Grade::Best), None, None, None]);
}

#[test]
fn play_goes_on_during_a_search_and_ends_it() {
    let mut driver = Driver::playing(given("2 2 0 / 0 0 0 / 0 0 4"));
    driver.keys_only("i");
    assert_eq!(driver.status(), "Thinking…");
    driver.keys("left");
    assert_eq!((driver.play().moves, driver.play().hint), (1, None));
}

#[test]
fn autoplay_keeps_its_pace_and_can_be_sped_up() {
    let mut driver = Driver::classic().after("p enter");
    driver.wait(1_900);
    assert_eq!(driver.play().moves, 8);
    driver.keys("+ + +");
    driver.wait(1_000);
    assert!((66..=70).contains(&driver.play().moves), "{}", driver.play().moves);
}

#[test]
fn any_key_takes_the_game_back_and_does_nothing_else() {
    for key in ["left", "z", "q", "esc", "x", "p"] {
        let mut driver = Driver::classic().after("p enter");
        driver.wait(600);
        let board = driver.board();
        driver.keys(key);
        driver.wait(2_000);
        assert!(driver.status() == "Your move." && !driver.has_quit(), "{key}");
        assert_eq!(driver.board(), board, "{key}");
    }
}

#[test]
fn autoplay_stops_at_the_end_and_claims_no_record() {
    let mut driver = Driver::playing(tiny(3)).after("p enter");
    driver.wait(60_000);
    assert_eq!((driver.banner(), driver.play().banner.unwrap().note), (Some("Game over"), None));
    assert_eq!(driver.next_wake(), None);
}

#[test]
fn equal_moves_are_called_equal() {
    let driver = Driver::playing(given("0 0 0 / 0 2 0 / 0 0 0")).after("i");
    assert_eq!(driver.status(), "All four moves are equally good.");
    let driver = Driver::playing(given("2 0 / 0 0")).after("i");
    let status = driver.status();
    assert!(status.contains(" are equally good. For the coach, the chance"), "{status}");
}

#[test]
fn hints_that_are_left_on_come_for_every_position_and_outlast_a_restart() {
    let mut driver = Driver::classic().after("u esc left");
    assert!(driver.play().hint.is_none() && !driver.play().assisted);
    for keys in ["u enter", "down", "z", "g esc"] {
        driver.keys(keys);
        assert!(driver.play().hint.is_some() && driver.play().assisted, "{keys}");
    }
    let mut again = driver.another(None);
    again.send(Event::Tick);
    assert!(again.play().hint.is_some());
    again.keys("u right");
    assert_eq!(again.play().hint, None);
}

#[test]
fn closing_a_review_stops_its_search() {
    let mut driver = Driver::classic().after(&"left down right up ".repeat(10));
    driver.keys_only("r");
    assert!(driver.is_in_progress());
    assert!(driver.scripted.session.workers().work());
    driver.keys_only("esc");
    assert!(!driver.scripted.session.workers().work());
}

#[test]
fn autoplay_waits_while_a_notice_hides_the_board() {
    let mut driver = Driver::classic().after("p enter");
    driver.send(Event::Notice("a word".into()));
    let moves = driver.play().moves;
    driver.wait(2_000);
    assert_eq!(driver.play().moves, moves);
    driver.keys("enter");
    driver.wait(1_000);
    assert!(driver.play().moves > moves);
}

#[test]
fn the_speed_of_autoplay_does_not_carry_into_the_next_game() {
    let mut driver = Driver::classic().after("+");
    let first = driver.status();
    driver.keys("+ + + left n enter +");
    assert!(first.contains("speed") && driver.status() == first, "{}", driver.status());
}

#[test]
fn autoplay_hands_the_game_back_at_the_chosen_tile_and_goes_on_if_asked_again() {
    let game = given("256 128 64 32 / 2 4 8 16 / 0 0 0 0 / 0 0 0 0");
    let mut driver = Driver::with_settings("stop-autoplay-at = 512", game).after("p");
    assert!(driver.status().starts_with("Autoplay until 512"), "{}", driver.status());
    driver.wait(60_000);
    let top = |driver: &Driver| driver.board().max_tile().unwrap().value();
    assert_eq!((top(&driver), &*driver.status()), (512, "Your move."));
    driver.keys("z");
    assert_eq!(top(&driver), 256);
    driver.keys("y p");
    driver.wait(2_000);
    assert!(driver.status().starts_with("Autoplay, "), "{}", driver.status());
}

#[test]
fn the_question_before_autoplay_offers_the_tile_to_stop_at() {
    let driver = Driver::classic().after("p up right right right enter");
    assert!(driver.status().starts_with("Autoplay until 2048"), "{}", driver.status());
}
