//! The game that comes back is the one that was left.

use app::protocol::{Capabilities, Event};
use app::runtime::Launch;
use store::Store;
use store::backend::Memory;

use crate::driver::{Driver, after, sized};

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
        let mut driver = Driver::classic().after("left down");
        choose(&mut driver);
        let left = driver.play();
        let back = driver.restarted();
        assert_eq!(back.board(), left.board.position);
        assert_eq!(back.play().assisted, left.assisted);
        assert_eq!(back.play().moves, 0);
        assert_eq!(back.games().len(), 1);
    }
}

#[test]
fn after_a_lost_game_a_restart_has_its_rules_and_its_best() {
    let driver = Driver::playing(sized("3", 42)).played_out();
    let score = driver.play().score;
    let back = driver.restarted().restarted().play();
    assert_eq!((back.rules.as_str(), back.moves, back.best), ("3x3", 0, score));
}

#[test]
fn each_tab_reloads_into_its_own_game_played_or_not() {
    let (memory, owns) = <(Memory, [Memory; 3])>::default();
    let open_tab = |own: &Memory| {
        let store = Store::with_tab(memory.clone(), own.clone());
        Driver::launch(store, Capabilities::WEB, Launch::Resume)
    };
    let mut boards = Vec::new();
    let scripts = [("seed=1", "left down"), ("seed=2&size=5", ""), ("seed=3", "up right")];
    for (own, (link, keys)) in owns.iter().zip(scripts) {
        let mut tab = open_tab(own);
        tab.send(Event::Link(link.into()));
        tab.keys(keys);
        boards.push(tab.board());
    }
    assert_eq!(owns.map(|own| open_tab(&own).board()), boards[..]);
}
