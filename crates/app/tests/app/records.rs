use app::text::Language;
use engine::Game;
use store::{Backend, Stats};

use crate::driver::{Driver, given, tiny};

fn stats(driver: &mut Driver) -> Stats {
    driver.keys("t");
    let rules = driver.games().last().map_or(Game::new(0).rules(), |it| it.game.rules());
    let stats = driver.store().catalog().0.stats(rules.into());
    assert_eq!(driver.facts(), Language::ENGLISH.stats_facts(&stats, |count| count.to_string()));
    driver.keys("esc");
    stats
}

fn play_until(driver: &mut Driver, score: u64) -> u64 {
    let mut keys = ["left", "down", "right", "up"].into_iter().cycle();
    while driver.play().score < score {
        driver.keys(keys.next().unwrap());
    }
    driver.play().score
}

#[test]
fn the_best_score_rises_in_play_and_nothing_lowers_it() {
    let mut driver = Driver::classic();
    let best = play_until(&mut driver, 50);
    assert_eq!(driver.play().best, best);
    driver.save_as("peak");
    driver.keys("z z z n enter o delete esc");
    assert_eq!(driver.play().best, best);

    for name in driver.memory.names("games").unwrap() {
        driver.memory.remove(&format!("games/{name}")).unwrap();
    }
    assert_eq!(driver.another(None).play().best, best);
}

#[test]
fn the_best_without_undo_stops_at_the_first_undo() {
    let mut driver = Driver::classic();
    let clean = play_until(&mut driver, 20);
    driver.keys("z");
    let later = play_until(&mut driver, 100);
    assert_eq!((driver.play().best_without_undo, driver.play().best), (clean, later));
}

#[test]
fn records_are_kept_apart_by_rules() {
    let mut driver = Driver::classic();
    play_until(&mut driver, 20);
    assert_eq!(driver.another(tiny(1)).play().best, 0);
}

#[test]
fn an_assisted_game_sets_no_record_but_keeps_those_it_set_before() {
    let mut driver = Driver::classic();
    let fair = play_until(&mut driver, 20);
    driver.keys("i enter");
    play_until(&mut driver, 100);
    assert_eq!((driver.play().best, stats(&mut driver).high_scores.score), (fair, fair));

    let puzzle = Driver::playing(given("512 512 / 0 0")).after("left");
    assert_eq!((puzzle.play().score, puzzle.play().best), (1024, 0));
}

#[test]
fn copies_count_once_and_abandoned_games_count_apart() {
    let mut driver = Driver::playing(tiny(3)).after("left down");
    driver.save_as("early");
    driver.play_to_the_end();
    driver.keys("esc o enter");
    driver.play_to_the_end();
    driver.keys("enter left down right");
    let stats = stats(&mut driver);
    assert_eq!((stats.games(), stats.unfinished, stats.top.len()), (1, 1, 2));
}

#[test]
fn a_win_in_the_statistics_means_the_default_target() {
    let rules = engine::Rules::default().with_target(8).unwrap();
    let mut driver = Driver::playing(Game::with_rules(rules, 42));
    play_until(&mut driver, 40);
    assert_eq!(driver.banner(), Some("You win!"));
    assert_eq!(stats(&mut driver).wins, 0);
}

#[test]
fn the_ten_best_games_are_listed_best_first() {
    let mut driver = Driver::playing(tiny(0));
    let mut scores = Vec::new();
    for _ in 0..12 {
        driver.play_to_the_end();
        scores.push(driver.play().score);
        driver.wait(1_000);
        driver.keys("enter");
    }
    let stats = stats(&mut driver);
    assert_eq!(Vec::from_iter(stats.history.iter().map(|game| game.best.score)), scores);
    scores.sort_by(|a, b| b.cmp(a));
    assert_eq!(stats.top.iter().map(|game| game.best.score).collect::<Vec<_>>(), scores[..10]);
    assert_eq!(stats.top_tiles.iter().map(|(_, count)| count).sum::<usize>(), 12);
}

#[test]
fn a_game_is_listed_as_playing_only_while_it_has_a_move() {
    let state = |driver: &mut Driver| {
        driver.keys("g");
        let state = driver.list().row(0).unwrap().details.remove(1);
        driver.keys("esc");
        state
    };
    let mut driver = Driver::playing(tiny(3)).after("left down");
    assert_eq!(state(&mut driver), "playing");
    driver.play_to_the_end();
    assert_eq!(state(&mut driver), "over");
}

#[test]
fn a_game_that_the_solver_had_from_its_start_is_in_no_statistic() {
    let mut driver = Driver::playing(tiny(3)).after("p enter");
    driver.wait(60_000);
    let stats = stats(&mut driver);
    assert_eq!(driver.games().len(), 1);
    assert_eq!((stats.top.len(), stats.unfinished, stats.best_tile), (0, 0, None));
}

#[test]
fn a_loss_counts_once_whatever_follows_its_undo() {
    let mut driver = Driver::playing(tiny(3)).played_out();
    for keys in ["z", "y", "z z z", "i enter"] {
        driver.keys(keys);
        let stats = stats(&mut driver);
        assert_eq!((stats.games(), stats.unfinished, driver.games().len()), (1, 0, 1), "{keys}");
    }
    driver.memory.remove("records.2048").unwrap();
    assert_eq!(stats(&mut driver.another(None)).games(), 1);
}
