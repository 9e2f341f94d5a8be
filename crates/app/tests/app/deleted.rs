//! Deleted games, which are kept for 30 days.

use std::time::Duration;

use app::protocol::{Capabilities, Event};
use engine::Game;
use store::Backend;
use store::backend::Memory;

use crate::driver::{DAY, Driver};

/// With the saves a, b and c, of which c has just been deleted.
fn after_deleting() -> Driver {
    let mut driver = Driver::classic();
    for name in ["a", "b", "c"] {
        driver.wait(1_000);
        driver.save_as(name);
    }
    driver.keys("o");
    driver.press("Delete");
    driver
}

fn later(memory: &Memory, time: Duration) -> Driver {
    let mut driver = Driver::start(memory, Capabilities::WEB, None);
    driver.scripted.skip(time);
    driver.choose("Deleted games");
    driver
}

#[test]
fn a_double_click_deletes_one_game() {
    let mut driver = after_deleting();
    driver.wait(200);
    driver.press("Delete");
    assert_eq!(driver.titles(), ["b", "a"]);
    driver.wait(400);
    driver.press("Delete");
    assert_eq!(driver.titles(), ["a"]);
}

#[test]
fn a_held_key_deletes_one_game() {
    let mut driver = after_deleting();
    for pause in [0, 660].into_iter().chain([30; 50]) {
        driver.wait(pause);
        driver.keys("delete");
    }
    assert_eq!(driver.titles(), ["a"]);
    driver.keys("down delete");
    assert!(driver.titles().is_empty());
}

#[test]
fn with_no_room_it_asks_first_and_then_offers_to_restore_no_other_game() {
    let mut driver = after_deleting();
    driver.memory.leave_room(0);
    driver.keys("delete");
    assert_eq!(driver.title(), Some("Delete permanently?"));
    driver.keys("enter");
    assert_eq!(driver.titles(), ["b", "a"]);
    driver.keys("delete");
    driver.press("Delete");
    assert_eq!((driver.titles(), &*driver.status()), (vec!["a".into()], "Deleted permanently."));
    assert!(!driver.offers("Restore"));
}

#[test]
fn a_game_that_another_tab_has_open_stays_deleted_until_it_is_played_on() {
    let mut playing = Driver::in_browser(Game::new(42)).after("left down");
    let mut deleting = playing.another(Game::new(1)).after("g delete esc");
    playing.wait(3_000);
    [Event::Suspend, Event::Reload].into_iter().for_each(|event| playing.send(event));
    assert!(playing.games().is_empty() && playing.status().contains("has been deleted"));
    playing.keys("right");
    deleting.choose("Deleted games");
    assert!(playing.games().len() == 1 && deleting.titles().is_empty());
}

#[test]
fn another_program_restores_a_game_on_the_thirtieth_day() {
    let memory = after_deleting().memory.clone();
    let mut driver = later(&memory, 29 * DAY);
    assert!(driver.titles() == ["c"] && driver.view().announcement().contains("1 day left"));
    driver.press("Restore");
    assert_eq!((driver.titles().len(), memory.names("deleted").unwrap().len()), (0, 0));
    let newest = &driver.games()[0];
    assert_eq!((newest.meta.name.as_ref().unwrap().as_str(), &newest.game), ("c", &Game::new(42)));
}

#[test]
fn a_game_is_deleted_permanently_after_30_days_or_when_the_player_says_so_twice() {
    let memory = after_deleting().memory.clone();
    assert!(later(&memory, 30 * DAY).titles().is_empty());
    assert!(memory.names("deleted").unwrap().is_empty());

    let memory = after_deleting().memory.clone();
    let mut driver = later(&memory, DAY);
    driver.press("Delete all");
    driver.keys("enter");
    assert_eq!(driver.titles(), ["c"]);
    driver.press("Delete all");
    driver.press("Delete");
    assert!(driver.titles().is_empty() && memory.names("deleted").unwrap().is_empty());
}
