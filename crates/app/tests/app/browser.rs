use app::Platform;
use app::effect::Request;
use app::event::Event;
use app::keys::Command;
use app::screens::PageContent;
use engine::Game;

use crate::driver::{Driver, Memory, tiny};

fn tab(memory: &Memory) -> Driver {
    Driver::start(memory, Platform::Web, None).welcomed()
}

fn move_counts(memory: &Memory) -> Vec<u64> {
    let mut counts: Vec<_> = memory.games().iter().map(|it| it.game.move_count()).collect();
    counts.sort();
    counts
}

#[test]
fn two_tabs_that_play_one_game_both_keep_their_moves() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    first.keys("left");
    let mut second = tab(&memory);
    first.keys("down right");
    second.keys("right");
    assert!(second.dialog().paragraphs[0].contains("copy"));
    assert_eq!((first.title(), move_counts(&memory)), (None, vec![2, 3]));
}

#[test]
fn a_tab_that_only_stops_its_clock_overwrites_nothing_and_makes_no_copy() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    first.keys("left");
    let mut second = tab(&memory);
    second.keys("down");
    first.wait(3_000);
    first.send(Event::Suspend);
    second.keys("right");
    assert_eq!((second.title(), move_counts(&memory)), (None, vec![3]));
}

#[test]
fn a_damaged_value_is_set_aside() {
    let memory = Memory::default();
    tab(&memory).keys("left");
    tab(&memory);
    let key = format!("games/{}.2048", memory.games()[0].meta.id);
    memory.values.borrow_mut().get_mut(&key).unwrap()[20] ^= 1;
    let damaged = memory.values.borrow()[&key].clone();
    assert!(tab(&memory).dialog().paragraphs[0].contains("set aside"));
    assert!(memory.values.borrow().iter().any(|(k, v)| k.starts_with("damaged/") && *v == damaged));
}

#[test]
fn shared_links_open_the_same_opening_and_the_same_moves() {
    let mut mine = Driver::start(&Memory::default(), Platform::Web, Some(tiny(9))).welcomed();
    mine.keys("left down");
    let mut share = |button| {
        mine.send(Event::Command(Command::Share));
        mine.press(button);
        let Some(Request::CopyLink(fragment)) = mine.requests.pop() else { panic!() };
        let mut yours = tab(&Memory::default());
        yours.send(Event::Link(fragment));
        yours
    };
    assert_eq!(share("Seed link").board(), *tiny(9).board());
    let watching = share("Replay link");
    assert!(matches!(watching.page(), PageContent::Watch(it) if it.length == mine.play().moves));
}

#[test]
fn a_damaged_link_gets_a_message_and_leaves_the_game_alone() {
    let mut driver = tab(&Memory::default());
    driver.keys("left");
    let stored = driver.memory.games();
    driver.send(Event::Link(Game::new(1).replay().to_string() + "x"));
    assert_eq!(driver.dialog().title, "This link is damaged");
    assert_eq!((driver.play().moves, driver.memory.games()), (1, stored));
}

#[test]
fn keys_that_mean_nothing_in_a_browser_are_not_offered() {
    let mut driver = tab(&Memory::default());
    driver.keys("f2 f3 f4 f5 q esc ctrl+c");
    assert!(driver.requests.is_empty() && driver.title().is_none());
}
