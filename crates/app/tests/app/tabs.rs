//! Two programs or tabs on one store: neither overwrites the other, or shows it stale.

use app::protocol::Event;
use engine::Game;
use store::Backend;

use crate::driver::{Driver, tiny};

/// Both have the same game open, after these keys.
fn two_tabs(game: Game, keys: &str) -> (Driver, Driver) {
    let first = Driver::in_browser(game).after(keys);
    let second = first.another(None);
    (first, second)
}

#[test]
fn two_tabs_that_play_one_game_both_keep_their_moves() {
    let (mut first, mut second) = two_tabs(Game::new(42), "left");
    first.keys("down right");
    second.keys("right");
    assert!(second.title().is_none() && second.status().contains("copy"));
    assert_eq!((first.title(), first.move_counts()), (None, vec![2, 3]));
}

#[test]
fn a_tab_that_only_stops_its_clock_overwrites_nothing_and_makes_no_copy() {
    let (mut first, mut second) = two_tabs(Game::new(42), "left");
    second.keys("down");
    first.wait(3_000);
    first.send(Event::Suspend);
    second.keys("right");
    assert_eq!((second.title(), first.move_counts()), (None, vec![3]));
}

#[test]
fn a_hint_in_one_tab_ends_the_records_of_the_other_whichever_comes_first() {
    for (before, later) in [("", "up left down right up"), ("up", "left down right up")] {
        let (mut asking, mut moving) = two_tabs(Game::new(42), "left down right");
        moving.keys(before);
        let fair = moving.play().score;
        asking.keys("i enter");
        moving.keys(later);
        let (seen, games) = (moving.play(), moving.games());
        assert!(seen.assisted && seen.score > fair && games.len() == 1 && games[0].meta.assisted);
        assert_eq!((seen.best, games[0].meta.bests.before_assistance.unwrap().score), (fair, fair));
    }
}

#[test]
fn a_copy_of_a_game_that_had_help_in_another_tab_is_assisted() {
    let (mut asking, mut moving) = two_tabs(Game::new(42), "left");
    asking.keys("i enter down");
    moving.keys("right");
    assert_eq!(moving.games().iter().map(|it| it.meta.assisted).collect::<Vec<_>>(), [true, true]);
}

#[test]
fn an_undo_in_one_tab_ends_the_best_without_undo_of_the_other() {
    let (mut undoing, mut moving) = two_tabs(Game::new(42), "left down right");
    let clean = moving.play().score;
    undoing.keys("z y");
    moving.keys("up left down right up");
    assert!(moving.play().score > clean && moving.play().best_without_undo == clean);
}

#[test]
fn a_score_below_that_of_another_tab_is_no_record() {
    let end = |seed| (Driver::playing(tiny(seed)).played_out().play().score, seed);
    let (low, high) = ((0..6).map(end).min().unwrap(), (0..6).map(end).max().unwrap());
    assert!(0 < low.0 && low.0 < high.0);
    let mut first = Driver::in_browser(tiny(high.1));
    let mut second = first.another(tiny(low.1));
    first.play_to_the_end();
    second.play_to_the_end();
    assert!(first.play().banner.unwrap().note.is_some());
    assert_eq!((second.play().banner.unwrap().note, second.play().best), (None, high.0));
}

#[test]
fn an_idle_tab_lists_a_game_as_the_other_has_left_it() {
    let (mut idle, mut busy) = two_tabs(tiny(3), "left down");
    busy.play_to_the_end();
    idle.keys("g");
    let (list, state) = (idle.list(), idle.list().row(0).unwrap().details.remove(1));
    assert_eq!((list.count, list.preview.0, &*state), (1, busy.board(), "over"));
}

#[test]
fn an_idle_tab_catches_up_with_moves_undos_and_settings_when_it_is_looked_at() {
    let (mut idle, mut busy) = two_tabs(Game::new(42), "left down");
    for keys in ["right up", "z", "down", "z z left", ", right right esc"] {
        busy.keys(keys);
        idle.send(Event::Reload);
        assert_eq!(idle.board(), busy.board(), "{keys}");
        assert_eq!(idle.view().theme, busy.view().theme, "{keys}");
        assert_eq!(idle.title(), None, "{keys}");
    }
    idle.keys("right");
    assert_eq!((idle.title(), idle.games().len()), (None, 1));
}

#[test]
fn an_older_version_from_a_sync_tool_takes_no_move_away() {
    let mut driver = Driver::classic().after("left");
    let name = format!("games/{}.2048", driver.games()[0].meta.id);
    let older = driver.memory.read(&name, usize::MAX).unwrap();
    driver.keys("down right");
    driver.memory.write(&name, &older).unwrap();
    driver.send(Event::Reload);
    assert_eq!((driver.play().moves, driver.move_counts()), (3, vec![3]));
}
