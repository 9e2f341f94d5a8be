//! One game that goes on in two places, held to the same results however the two meet.

use app::protocol::{Capabilities, Event};
use engine::Game;
use store::backend::Memory;
use store::{Backend, Store, StoredGame};

use crate::driver::{Driver, games, move_counts};
use crate::exports::carry;

#[derive(Clone, Copy, Debug)]
enum Way {
    Carry,
    SyncedFolder,
    Tabs,
}

const EIGHT_MOVES: &str = "left down right up left down right up";
const DAILY_SEED: u64 = 20_260_101;

/// Gives `to` the files of `from` as a sync tool does when it cannot tell which version is later.
fn sync(from: &Memory, to: &Memory) {
    let ours = to.files();
    for (name, bytes) in from.files() {
        match ours.get(&name) {
            None => to.write(&name, &bytes).unwrap(),
            Some(same) if *same == bytes => {}
            Some(_) => to.write(&name.replace(".2048", " (conflicted copy).2048"), &bytes).unwrap(),
        }
    }
    Store::new(to.clone()).refresh(jiff::Timestamp::UNIX_EPOCH);
}

/// Both begin with the same eight moves, and then each gets its own keys. Returns their stores
/// after they have met in both directions.
fn meet(way: Way, seed: u64, [on_a, on_b]: [&str; 2]) -> [Memory; 2] {
    let mut a = Driver::start(&Memory::default(), Capabilities::WEB, Some(Game::new(seed)));
    a.keys(EIGHT_MOVES);
    let send = |from: &Memory, to: &Memory| match way {
        Way::Carry => carry(from, to),
        Way::SyncedFolder => sync(from, to),
        Way::Tabs => {}
    };
    let memory = if let Way::Tabs = way { a.memory.clone() } else { Memory::default() };
    send(&a.memory, &memory);
    let mut b = Driver::start(&memory, Capabilities::WEB, None);
    a.keys(on_a);
    for key in on_b.split_whitespace() {
        b.keys(key);
        // A tab tells of a fork at once.
        if b.title().is_some() && b.dialog().paragraphs.concat().contains("copy") {
            b.keys("enter");
        }
    }
    for _ in 0..2 {
        send(&b.memory, &a.memory);
        a.send(Event::Reload);
        send(&a.memory, &b.memory);
        b.send(Event::Reload);
    }
    [a.memory, b.memory]
}

/// The games that both end with, whichever of them had which keys.
fn outcomes(seed: u64, [first, second]: [&str; 2]) -> impl Iterator<Item = (Way, Memory)> {
    let ways = [Way::Carry, Way::SyncedFolder, Way::Tabs].into_iter();
    ways.flat_map(move |way| [(way, [first, second]), (way, [second, first])]).map(
        move |(way, keys)| {
            let [a, b] = meet(way, seed, keys);
            assert_eq!(games(&a), games(&b), "{way:?}");
            assert!(!a.names("games").unwrap().concat().contains("conflict"), "{way:?}");
            (way, a)
        },
    )
}

#[test]
fn undoing_and_playing_on_in_one_place_leaves_one_game() {
    for (way, memory) in outcomes(42, ["", "z z left down up down"]) {
        assert_eq!(
            (move_counts(&memory), games(&memory)[0].meta.undos_used),
            (vec![9], 2),
            "{way:?}"
        );
    }
}

#[test]
fn a_hint_in_one_place_marks_the_game_in_both() {
    for keys in ["", "left down"] {
        for (way, memory) in outcomes(42, ["i enter", keys]) {
            assert!(matches!(&games(&memory)[..], [only] if only.meta.assisted), "{way:?}");
        }
    }
}

#[test]
fn playing_on_in_both_places_leaves_two_games_however_many_undos_were_made() {
    for (way, memory) in outcomes(42, ["left", "right z y z y z y down left"]) {
        assert_eq!(move_counts(&memory), [9, 11], "{way:?}");
    }
}

#[test]
fn a_day_has_one_result_which_is_the_same_in_both_places() {
    for (keys, count) in [(["", "z z left down up down"], 1), (["left", "right down left"], 2)] {
        for (way, memory) in outcomes(DAILY_SEED, keys) {
            let result =
                Store::new(memory.clone()).catalog().0.daily("2026-01-01".parse().unwrap());
            let (games, is_result) =
                (games(&memory), |it: &&StoredGame| Some(it.meta.id) == result);
            let result = games.iter().find(is_result).expect("the day has a result");
            assert!(games.len() == count && result.meta.copy_of.is_none(), "{way:?}");
            // Of two tabs, the one that moves first keeps the id.
            let longest = move_counts(&memory).pop();
            assert!(
                matches!(way, Way::Tabs) || Some(result.game.move_count()) == longest,
                "{way:?}"
            );
        }
    }
}
