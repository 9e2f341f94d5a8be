use app::prefs::{Chord, Key};
use app::protocol::Event;
use engine::Game;

use crate::driver::{Driver, after, given, tiny};

#[test]
fn arrows_wasd_and_hjkl_move_alike_in_any_case() {
    let expected = after(Game::new(42), "UDLR");
    let arrows = Driver::classic().after("up down left right");
    assert_eq!(arrows.board(), *expected.board());
    for letters in ["wsad", "WSAD", "kjhl", "KJHL", "ｗｓａｄ"] {
        let mut driver = Driver::classic();
        for c in letters.chars() {
            let (key, shift) = (Key::Char(c), c.is_uppercase());
            driver.send(Event::Key(Chord { key, ctrl: false, shift }));
        }
        assert_eq!(driver.board(), *expected.board(), "{letters}");
    }
}

#[test]
fn fifty_keys_in_one_instant_are_fifty_moves() {
    let mut expected = Game::new(5);
    let mut driver = Driver::playing(expected.clone());
    for turn in 0..50 {
        let legal: Vec<_> = expected.board().legal_moves().collect();
        let direction = legal[turn % legal.len()];
        expected.apply(direction);
        driver.send(Event::Key(Key::Arrow(direction).into()));
    }
    assert_eq!((driver.play().moves, driver.board()), (50, *expected.board()));
}

#[test]
fn a_tile_glides_to_its_cell_and_then_pops() {
    let mut driver = Driver::playing(given("2 0 0 2 / 0 0 0 0")).after("left");
    assert_eq!((driver.play().score, driver.play().gain), (4, Some(4)));
    driver.wait(50);
    let sliding = driver.play().board.sprites()[1];
    assert!(sliding.col > 0.0 && sliding.col < 3.0, "{sliding:?}");
    driver.wait(100);
    let scales: Vec<_> = driver.play().board.sprites().iter().map(|it| it.scale).collect();
    assert!(scales[0] > 1.0 && scales[1] < 1.0, "{scales:?}");
    driver.wait(51);
    assert!(!driver.view().is_animating());
}

#[test]
fn the_clock_stops_after_a_minute_idle_and_then_nothing_wakes() {
    let mut driver = Driver::classic();
    assert_eq!(driver.next_wake(), None);
    driver.keys("left");
    driver.wait(600_000);
    assert_eq!((driver.play().time.as_str(), driver.next_wake()), ("1:00", None));
    driver.keys("down");
    driver.wait(5_000);
    assert_eq!(driver.play().time, "1:05");
}

#[test]
fn a_resumed_game_keeps_its_undo_redo_and_time() {
    let mut first = Driver::classic().after("left down right up");
    let latest = first.board();
    first.wait(7_000);
    first.keys("z backspace q");
    assert!(first.has_quit());

    let mut second = first.another(None);
    let play = second.play();
    assert_eq!((play.moves, play.undos_left, play.time.as_str()), (2, Some(2), "0:07"));
    assert_eq!(second.title(), None);
    second.keys("y y");
    assert_eq!(second.board(), latest);
}

#[test]
fn no_game_is_listed_before_the_first_move_unless_the_board_was_given() {
    assert_eq!(Driver::classic().games().len(), 0);
    let stored = Driver::playing(given("2 2 / 0 0")).games();
    assert!(stored[0].meta.assisted);
}

#[test]
fn a_failed_write_is_shown_and_tried_again_while_play_goes_on() {
    let mut driver = Driver::classic();
    driver.memory.set_full(true);
    driver.keys("left down");
    let status = driver.view().status.unwrap();
    assert!(status.is_warning && status.text.contains("no room"), "{status:?}");
    driver.memory.set_full(false);
    driver.wait(2_000);
    assert!(!driver.view().status.unwrap().is_warning);
    assert_eq!(driver.games()[0].game.move_count(), 2);
}

#[test]
fn a_game_that_was_left_unsaved_is_written_later_or_given_as_a_replay() {
    let mut driver = Driver::classic();
    driver.memory.set_full(true);
    driver.keys("left n enter");
    let left = after(Game::new(42), "L");
    let warning = driver.scripted.session.app().unsaved_warning();
    assert!(warning.unwrap().contains(&left.replay().to_string()));
    driver.memory.set_full(false);
    driver.keys("q");
    assert_eq!(driver.scripted.session.app().unsaved_warning(), None);
    assert_eq!(&driver.games()[0].game, &left);
}

#[test]
fn a_game_that_cannot_be_written_is_not_said_to_be_lost_unless_it_was_played() {
    let first = Driver::classic().after("left q");
    first.memory.set_full(true);
    for (keys, is_lost) in [("q", false), ("down q", true)] {
        let driver = first.another(None).after(keys);
        assert_eq!(driver.scripted.session.app().unsaved_warning().is_some(), is_lost);
    }
}

#[test]
fn the_largest_tile_has_no_next_goal() {
    let driver = Driver::playing(given("281474976710656 0 / 0 0"));
    assert!(driver.status().contains("largest"));
}

#[test]
fn after_a_loss_new_game_opens_its_form_and_play_again_keeps_the_rules() {
    let mut driver = Driver::playing(tiny(1)).played_out().after("n");
    assert_eq!(driver.title(), Some("New game"));
    driver.keys("esc");
    driver.press("Play again");
    assert_eq!((driver.title(), driver.banner(), driver.play().score), (None, None, 0));
    assert_eq!(driver.board().size(), tiny(1).board().size());
}
