//! What a new player sees: the board, its buttons, the menu and a new game.

use app::protocol::{Block, Capabilities, Event, Input, Screen, Target};
use engine::{Direction, Game};

use crate::driver::{Driver, given, sized};

#[test]
fn a_newcomer_gets_a_line_and_a_cue_for_their_input_until_their_first_merge() {
    let mut driver = Driver::in_browser(Game::new(42));
    assert!(driver.title().is_none() && driver.status().starts_with("Press an arrow key"));
    driver.send(Event::Touched);
    while driver.play().score == 0 {
        let cue = driver.play().cue.unwrap();
        assert!(cue.is_swipe && driver.status().starts_with("Swipe"));
        driver.send(Event::Swipe(cue.direction));
    }
    assert!(driver.play().moves <= 3);
    let again = driver.another(Game::new(7));
    driver.keys("z");
    assert_eq!((driver.play().cue, again.play().cue), (None, None));
}

#[test]
fn the_cue_stops_moving_so_that_a_forgotten_page_sleeps() {
    let mut driver = Driver::in_browser(Game::new(42));
    assert!(driver.view().is_animating());
    driver.scripted.skip(std::time::Duration::from_secs(61));
    assert_eq!((driver.next_wake(), driver.view().is_animating()), (None, false));
}

#[test]
fn a_touch_screen_names_no_key_until_one_is_pressed() {
    let mut driver = Driver::in_browser(Game::new(42)).after("f1");
    assert!(format!("{:?}", driver.table(None)).contains("F1"));
    driver.send(Event::Touched);
    assert!(!driver.words(|_| true).contains("key"));
    assert!(driver.page().blocks().all(|it| matches!(it, Block::Text(_))));
}

#[test]
fn each_tool_keeps_its_place_whatever_happens() {
    let mut driver = Driver::in_browser(given("1024 1024 / 8 16"));
    let to_the_end = "left down right up ".repeat(20);
    for keys in ["", "left", "z", "y", &to_the_end] {
        driver.keys(keys);
        let Screen::Play(play) = driver.view().screen else { panic!() };
        let labels = Vec::from_iter(play.tools.iter().map(|it| &*it.label));
        assert_eq!(labels, ["Hint", "Undo", "Redo", "New game", "Mute", "Menu"]);
        assert_eq!(play.tools[2].is_enabled, keys == "z");
    }
    assert!(driver.play().banner.unwrap().result.is_some());
}

#[test]
fn the_menu_has_six_entries_and_the_daily_game_is_two_taps_away() {
    let mut driver = Driver::in_browser(Game::new(42));
    driver.press("Menu");
    assert_eq!(driver.labels(), ["Play", "Daily game", "Learn", "My games", "Settings", "Help"]);
    assert_eq!(driver.dialog().facts[0].label, "Moves");
    driver.press("Daily game");
    assert_eq!((driver.board(), driver.title()), (*Game::new(20_270_131).board(), None));
}

/// Presses each button of the menu on top, and checks that Back undoes just that.
fn walk(path: &[&str], capabilities: Capabilities, opened: &mut Vec<String>) {
    let at_the_menu = || {
        let mut driver = Driver::on(capabilities, Game::new(42)).after("left down m");
        path.iter().for_each(|label| driver.press(label));
        driver
    };
    let menu = at_the_menu();
    for label in menu.labels() {
        let mut driver = at_the_menu();
        driver.press(&label);
        if driver.view().depth == 0 {
            continue;
        }
        opened.push(label.clone());
        assert_eq!(driver.view().depth, path.len() + 2, "{label}");
        if path.is_empty() && ["Play", "Learn", "My games"].contains(&label.as_str()) {
            walk(&[&label], capabilities, opened);
        }
        driver.send(Event::Back);
        assert_eq!(driver.title(), menu.title(), "{label}");
        (0..=path.len() + 1).for_each(|_| driver.send(Event::Back));
        assert_eq!((driver.view().depth, driver.play().moves, driver.has_quit()), (0, 2, false));
    }
}

#[test]
fn back_undoes_one_step_from_whatever_a_menu_opens() {
    for capabilities in [Capabilities::WEB, Capabilities::TERMINAL] {
        let mut opened = Vec::new();
        walk(&[], capabilities, &mut opened);
        for label in ["Settings", "New game", "Share", "Review", "Statistics", "Deleted games"] {
            assert!(opened.contains(&label.into()), "{label} in {opened:?}");
        }
    }
}

#[test]
fn a_dialog_that_acts_on_the_game_closes_the_menus_under_it() {
    let mut driver = Driver::in_browser(Game::new(42));
    driver.choose("Autoplay");
    driver.press("Autoplay");
    assert!(driver.title().is_none() && driver.play().tools.contains(&"Stop".into()));
    driver.press("Stop");
    driver.choose("Save game");
    driver.keys("a enter");
    assert_eq!((driver.title(), &*driver.status()), (None, "Saved as \"a\"."));
}

#[test]
fn new_game_is_one_tap_even_if_doubled_and_undo_goes_back() {
    let mut driver = Driver::in_browser(sized("5", 3));
    driver.play_until(8, 0);
    let (left, rules) = (driver.board(), driver.play().rules);
    (0..2).for_each(|_| driver.press("New game"));
    assert_eq!((driver.title(), driver.play().moves, driver.play().rules), (None, 0, rules));
    assert!(driver.status().contains("Undo goes back"));
    driver.wait(600);
    driver.press("Undo");
    assert_eq!((driver.board(), driver.games().len()), (left, 1));
}

#[test]
fn undo_after_new_game_goes_back_to_the_game_that_was_left_and_not_the_newest() {
    let mut driver = Driver::in_browser(sized("5", 3)).after("left");
    let older = driver.board();
    driver.wait(1_000);
    driver.keys("n enter left down g down enter");
    assert_eq!(driver.board(), older);
    driver.press("New game");
    driver.wait(600);
    driver.press("Undo");
    assert_eq!(driver.board(), older);
}

#[test]
fn sizes_are_pictures_and_the_other_rules_are_collapsed_until_they_are_used() {
    let mut driver = Driver::in_browser(Game::new(42));
    driver.press("New game");
    let fields = driver.dialog().fields;
    assert_eq!(fields.len(), 2);
    assert!(fields.iter().all(|it| matches!(it.input, Input::Pictures { .. })));
    driver.send(Event::Click(Target::Pick { field: 1, index: 2 }));
    driver.press("More rules");
    driver.send(Event::Click(Target::Step { field: 3, by: 1 }));
    driver.press("Start");
    assert_eq!(driver.play().rules, "5x5, chain");
    driver.send(Event::Swipe(Direction::Left));
    driver.keys("n");
    assert_eq!(driver.dialog().fields.len(), 9);
}
