//! A command acts on the game on the screen, or is not offered.

use app::library::Recording;
use app::protocol::{Capabilities, Event, Request, View};
use app::runtime::Launch;
use app::share::Picture;
use engine::Game;
use store::backend::Memory;
use store::{Backend, Store};

use crate::driver::{Driver, after, screenshots, sized};

/// In a new game, with an earlier one on 3x3 that had a hint.
fn with_an_earlier_game() -> (Driver, Game) {
    let driver = Driver::playing(sized("3", 42)).after("left down right i enter").played_out();
    let earlier = driver.games().remove(0).game;
    (driver.after("enter"), earlier)
}

#[test]
fn a_program_that_only_watches_has_no_game_to_save_or_play() {
    let (memory, game) = (Memory::default(), after(Game::new(42), "LDR"));
    let launch = Launch::Watch(Recording::from(&game));
    let mut driver = Driver::launch(Store::new(memory.clone()), Capabilities::TERMINAL, launch);
    driver.keys("f6 ctrl+s x enter n enter g m");
    driver.send(Event::Notice("a word".into()));
    driver.keys("ctrl+s x enter left");
    assert!(driver.page().title == "Replay" && driver.title().is_none());
    driver.keys("esc");
    assert!(driver.has_quit() && driver.games().is_empty());
    assert!(memory.read("last.2048", 100).is_err() && memory.read("unplayed.2048", 1000).is_err());
}

#[test]
fn a_review_takes_a_screenshot_of_its_own_board_with_its_badge_and_copies_its_own_game() {
    let (mut driver, earlier) = with_an_earlier_game();
    driver.keys("g");
    driver.press("Review");
    driver.keys("enter home right right");
    assert_eq!(driver.page().badge, Some("Assisted"));
    let so_far = after(sized("3", 42), "DR");
    let catalog = driver.store().catalog().0;
    let best = catalog.high_scores(earlier.rules().into(), None).score;
    let (board, score, View { theme, language, .. }) =
        (*so_far.board(), so_far.score(), driver.view());
    let picture = Picture { board, score, best, assisted: true, daily: None, theme, language };
    driver.keys("f6");
    assert!(screenshots(&driver.memory) == [picture.to_png()]);
    driver.keys("c");
    assert_eq!(driver.requests.pop(), Some(Request::Copy(earlier.replay().to_string())));
}

#[test]
fn a_page_with_no_game_offers_no_command_for_one() {
    for page in ["f1", "t", "o", "g"] {
        let mut driver = Driver::classic().after("left").after(page);
        let title = driver.page().title;
        driver.keys("f6 c r ctrl+s z i p n");
        assert!(driver.requests.is_empty() && screenshots(&driver.memory).is_empty());
        assert_eq!(driver.page().title, title);
        assert_eq!(driver.title(), None);
        assert_eq!(driver.games()[0].game.move_count(), 1);
    }
}

#[test]
fn no_key_in_a_review_starts_a_second_one() {
    for is_finished in [false, true] {
        let (mut driver, earlier) = with_an_earlier_game();
        driver.keys("left down g down");
        driver.keys_only("tab tab enter");
        if is_finished {
            driver.send(Event::Tick);
        }
        driver.keys_only("f6 r");
        driver.send(Event::Notice("a word".into()));
        driver.keys("r esc enter end");
        assert_eq!(driver.moments().selected, Some(earlier.move_count()));
    }
}
