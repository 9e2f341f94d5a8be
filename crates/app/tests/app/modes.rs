//! Walls, Blitz and Evil, from the New game dialog to the records.

use app::protocol::{Event, Request, Sound, Target};
use engine::{Game, Rules};

use crate::driver::Driver;

fn with(options: &str) -> Game {
    Game::with_rules(options.parse().unwrap(), 42)
}

#[test]
fn new_game_offers_each_mode_as_a_picture_at_any_size() {
    for (index, rules) in
        [(1, "size=5x5&walls=2"), (2, "size=5x5&time-limit=180"), (3, "size=5x5&evil")]
    {
        let mut driver = Driver::classic().after("n");
        driver.send(Event::Click(Target::Pick { field: 0, index }));
        driver.send(Event::Click(Target::Pick { field: 1, index: 2 }));
        driver.keys("enter left up right down");
        assert_eq!(driver.games()[0].game.rules().to_string(), rules);
    }
}

#[test]
fn a_game_in_a_mode_is_resumed_and_has_records_of_its_own() {
    for options in ["walls=1", "evil", "walls=2&evil&chain"] {
        let driver = Driver::playing(with(options)).after("left down right up");
        let (board, driver) = (driver.board(), driver.restarted());
        assert_eq!(driver.board(), board);
        let catalog = driver.played_out().store().catalog().0;
        let best = |rules: Rules| catalog.high_scores(rules.into(), None).score;
        assert!(best(with(options).rules()) > 0 && best(Rules::default()) == 0, "{options}");
    }
}

#[test]
fn blitz_runs_from_the_first_move_and_stops_while_its_board_is_hidden() {
    let mut driver = Driver::in_browser(with("time-limit=180"));
    driver.wait(5_000);
    assert_eq!(driver.play().time, "3:00");
    driver.keys("left");
    driver.wait(100_000);
    assert_eq!(driver.play().time, "1:20");
    let (menu, back) = (Event::Click(Target::Tool(5)), Event::Back);
    for (hide, show) in
        [(menu, back), (Event::Suspend, Event::Reload), (Event::Unfocused, Event::Reload)]
    {
        driver.send(hide);
        driver.wait(500_000);
        assert_eq!((&*driver.play().time, driver.board().max_tile()), ("1:20", None));
        driver.send(show);
        assert!(driver.board().max_tile().is_some());
    }
    driver.keys("z");
    assert_eq!(driver.status(), "Blitz has no undo.");
    driver.wait(1_000);
    assert_eq!(driver.play().time, "1:19");
}

#[test]
fn blitz_ticks_through_its_last_ten_seconds_and_then_takes_no_move() {
    let mut driver = Driver::in_browser(with("time-limit=180")).after("left down left");
    while driver.banner().is_none() {
        driver.wait(driver.next_wake().unwrap().as_millis() as u64);
    }
    let ticks = driver.requests.iter().filter(|it| **it == Request::Sound(Sound::Tick));
    assert_eq!(ticks.count(), 10);
    assert_eq!((&*driver.play().time, driver.banner()), ("0:00", Some("Time's up")));
    driver.keys("up right");
    assert_eq!(driver.move_counts(), [3]);
    let stats = driver.store().catalog().0.stats(with("time-limit=180").rules().into());
    assert_eq!((stats.games(), stats.unfinished), (1, 0));
    assert!(!driver.after("r").view().news().contains("not over"));
}

#[test]
fn a_loss_has_a_figure_only_under_rules_that_it_was_checked_for() {
    for (rules, has_figure) in
        [("size=3x3", true), ("size=5x2", false), ("walls=2", false), ("size=3x3&evil", false)]
    {
        let words = Driver::in_browser(with(rules)).played_out().after("r enter").view().news();
        assert!(words.contains("Move "), "{rules}: {words}");
        assert_eq!(words.contains("still to come"), has_figure, "{rules}: {words}");
    }
}

#[test]
fn the_editor_sets_walls_and_a_screen_reader_names_them() {
    let driver = Driver::in_browser(Game::new(1)).after("b 2 # 2 enter right");
    let (language, board) = (driver.view().language, driver.board());
    assert!(language.spoken_board(&board).starts_with("Row 1: 2, wall, "), "{board}");
}
