use app::protocol::{Event, Request};
use engine::Game;

use crate::driver::Driver;

#[test]
fn a_named_save_is_frozen_and_loads_under_a_new_id() {
    let mut driver = Driver::classic().after("left down");
    let saved = driver.board();
    driver.save_as("../存档: <one>");
    driver.keys("right o");
    assert_eq!(driver.titles(), ["../存档: <one>"]);
    driver.press("Load");
    assert_eq!(driver.board(), saved);
    driver.keys("right up");
    let games = driver.games();
    let mut found: Vec<_> =
        games.iter().map(|it| (it.game.move_count(), it.meta.name.is_some())).collect();
    found.sort();
    assert_eq!(found, [(2, true), (3, false), (4, false)]);
}

#[test]
fn replacing_a_save_asks_first_and_deleting_one_has_a_way_back() {
    let mut driver = Driver::classic();
    let saved_moves = |driver: &Driver| -> Vec<_> {
        let saves = driver.games().into_iter().filter(|it| it.meta.name.is_some());
        saves.map(|save| save.game.move_count()).collect()
    };
    driver.save_as("a");
    driver.keys("left");
    driver.save_as("a");
    driver.keys("enter");
    assert_eq!(saved_moves(&driver), [0]);
    driver.save_as("a");
    driver.press("Replace");
    driver.keys("o delete z");
    assert_eq!(saved_moves(&driver), [1]);
    driver.press("Delete");
    assert!(saved_moves(&driver).is_empty() && driver.titles().is_empty());
}

#[test]
fn a_name_that_is_empty_or_too_long_is_refused() {
    for (name, cause) in [(" ".to_owned(), "needs a name"), ("名".repeat(201), "200")] {
        let mut driver = Driver::classic();
        driver.save_as(&name);
        assert!(driver.dialog().error.unwrap().contains(cause));
    }
}

#[test]
fn an_earlier_game_can_be_watched_paused_stepped_and_reopened() {
    let mut driver = Driver::classic().after("left down right up left down");
    let left_at = driver.board();
    driver.keys("n enter g");
    driver.press("Watch");
    driver.wait(900);
    assert_eq!(driver.track().0, 2);
    driver.keys("space");
    driver.wait(5_000);
    driver.keys("right right left");
    assert_eq!(driver.track().0, 3);
    driver.keys("up up up up space");
    driver.wait(50);
    assert_eq!(driver.track().0, 6);
    driver.keys("esc");
    driver.press("Open");
    assert_eq!((driver.board(), driver.play().assisted), (left_at, false));
}

#[test]
fn a_copied_replay_opens_elsewhere_and_playing_on_is_assisted() {
    let mut mine = Driver::classic().after("left down right c");
    let Some(Request::Copy(replay)) = mine.requests.pop() else { panic!() };
    let mut yours = Driver::playing(Game::new(1));
    yours.send(Event::Paste(replay));
    yours.keys("end");
    yours.press("Play on from here");
    assert_eq!((yours.board(), yours.play().assisted), (mine.board(), true));
}
