//! The game that comes back is the one that was left.

use app::protocol::{Capabilities, Event};
use engine::Game;
use store::backend::Memory;

use crate::driver::{Driver, after, sized};

fn restarted(driver: Driver) -> Driver {
    let memory = driver.memory.clone();
    drop(driver);
    Driver::start(&memory, Capabilities::WEB, None)
}

#[test]
fn of_two_programs_the_game_played_last_resumes_whichever_quits_last() {
    let mut first = Driver::playing(Game::new(1));
    first.keys("left down");
    let mut second = Driver::start(&first.memory, Capabilities::TERMINAL, Some(Game::new(2)));
    second.keys("left down");
    first.keys("right up");
    let played_last = first.board();
    drop(first);
    second.wait(5_000);
    assert_eq!(restarted(second).board(), played_last);
}

#[test]
fn a_game_that_was_chosen_comes_back_before_its_first_move() {
    let choices: [fn(&mut Driver); 5] = [
        |it| it.keys("n down right down right enter"),
        |it| it.send(Event::Link("seed=7&size=3x5".into())),
        |it| it.keys("n tab enter"),
        |it| it.keys("n enter i enter"),
        |it| {
            it.send(Event::Link(after(sized("5", 9), "LD").replay().to_string()));
            it.press("Play on from here");
        },
    ];
    for choose in choices {
        let mut driver = Driver::playing(Game::new(42));
        driver.keys("left down");
        choose(&mut driver);
        let left = driver.play();
        let back = restarted(driver);
        assert_eq!(
            (back.board(), back.play().assisted, back.play().moves),
            (left.board.position, left.assisted, 0)
        );
        assert_eq!(back.games().len(), 1);
    }
}

#[test]
fn after_a_lost_game_a_restart_has_its_rules_and_its_best() {
    let mut driver = Driver::playing(sized("3", 42));
    driver.play_to_the_end();
    let score = driver.play().score;
    let back = restarted(restarted(driver)).play();
    assert_eq!((back.rules.as_str(), back.moves, back.best), ("3x3", 0, score));
}

#[test]
fn each_tab_reloads_into_its_own_game_played_or_not() {
    let (memory, owns) =
        (Memory::default(), [Memory::default(), Memory::default(), Memory::default()]);
    let mut boards = Vec::new();
    for (own, (link, keys)) in
        owns.iter().zip([("seed=1", "left down"), ("seed=2&size=5", ""), ("seed=3", "up right")])
    {
        let mut tab = Driver::tab(&memory, own);
        tab.send(Event::Link(link.into()));
        tab.keys(keys);
        boards.push(tab.board());
    }
    assert_eq!(owns.map(|own| Driver::tab(&memory, &own).board()), boards[..]);
}
