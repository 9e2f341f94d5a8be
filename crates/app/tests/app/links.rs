use app::protocol::{Event, Request};
use engine::Game;

use crate::driver::{Driver, after, tiny};

#[test]
fn shared_links_open_the_same_opening_and_the_same_moves() {
    let mut mine = Driver::in_browser(tiny(9)).after("left down");
    let mut share = |button| {
        mine.choose("Share");
        mine.press(button);
        let Some(Request::CopyLink { fragment, .. }) = mine.requests.pop() else { panic!() };
        let mut yours = Driver::in_browser(Game::new(42));
        yours.send(Event::Link(fragment));
        yours
    };
    assert_eq!(share("Seed link").board(), *tiny(9).board());
    let watching = share("Replay link");
    assert_eq!(watching.track().1, mine.play().moves);
}

#[test]
fn a_damaged_link_gets_a_message_and_leaves_the_game_alone() {
    let mut driver = Driver::in_browser(Game::new(42)).after("left");
    let stored = driver.games();
    for foreign in ["top", "_=_", "utm_source=x"] {
        driver.send(Event::Link(foreign.into()));
        assert_eq!(driver.title(), None);
    }
    driver.send(Event::Link(Game::new(1).replay().to_string() + "x"));
    assert_eq!(driver.dialog().title, "This link is damaged");
    assert_eq!((driver.play().moves, driver.games()), (1, stored));
}

#[test]
fn keys_that_mean_nothing_in_a_browser_are_not_offered() {
    let driver = Driver::in_browser(Game::new(42)).after("f2 f3 f4 f5 q esc ctrl+c");
    assert!(driver.requests.is_empty() && driver.title().is_none());
}

#[test]
fn a_watched_link_stays_in_the_address_until_it_is_closed() {
    let (mut driver, replay) =
        (Driver::in_browser(Game::new(42)), after(Game::new(42), "LD").replay().to_string());
    driver.send(Event::Link(replay.clone()));
    assert_eq!(driver.view().link, Some(&*replay));
    driver.keys("r esc");
    assert_eq!(driver.view().link, Some(&*replay));
    driver.keys("esc");
    assert_eq!(driver.view().link, None);
}
