use app::protocol::{Event, PageContent};
use engine::{Direction, Game};
use solver::{Grade, ReviewedMove};

use crate::driver::{Driver, given, tiny};

fn autoplaying(game: Game) -> Driver {
    let mut driver = Driver::playing(game);
    driver.keys("p enter");
    driver
}

fn reviewed(driver: &Driver) -> (ReviewedMove, Vec<ReviewedMove>) {
    let PageContent::Review(view) = driver.page() else { panic!() };
    (view.shown.reviewed, view.costliest.iter().map(|it| it.reviewed).collect())
}

#[test]
fn the_first_hint_asks_and_marks_the_game_only_if_agreed() {
    let mut driver = Driver::playing(Game::new(42));
    driver.keys("left i esc");
    assert!(!driver.play().assisted && driver.play().hint.is_none());
    driver.keys("i enter");
    assert!(driver.play().hint.is_some() && driver.games()[0].meta.assisted);
    driver.keys("down");
    assert_eq!(driver.play().hint, None);
    driver.keys("i");
    assert!(driver.title().is_none() && driver.play().hint.is_some());
}

#[test]
fn a_hint_compares_all_four_directions() {
    let mut driver = Driver::playing(given("2 4 8 / 16 32 64 / 0 0 0"));
    driver.keys("i");
    let hint = driver.play().hint.unwrap();
    assert_eq!(hint.best(), Direction::Down);
    assert_eq!(hint.moves.map(|it| it.grade), [Some(Grade::Best), None, None, None]);
}

#[test]
fn play_goes_on_during_a_search_and_ends_it() {
    let mut driver = Driver::playing(given("2 2 0 / 0 0 0 / 0 0 4"));
    driver.keys_only("i");
    assert_eq!(driver.status(), "Thinking…");
    driver.keys("left");
    assert_eq!((driver.play().moves, driver.play().hint), (1, None));
}

#[test]
fn autoplay_keeps_its_pace_and_can_be_sped_up() {
    let mut driver = autoplaying(Game::new(42));
    driver.wait(1_900);
    assert_eq!(driver.play().moves, 8);
    driver.keys("+ + +");
    driver.wait(1_000);
    assert!((66..=70).contains(&driver.play().moves), "{}", driver.play().moves);
}

#[test]
fn any_key_takes_the_game_back_and_does_nothing_else() {
    for key in ["left", "z", "q", "esc", "x", "p"] {
        let mut driver = autoplaying(Game::new(42));
        driver.wait(600);
        let board = driver.board();
        driver.keys(key);
        driver.wait(2_000);
        assert!(
            driver.status() == "Your move." && !driver.has_quit() && driver.board() == board,
            "{key}"
        );
    }
}

#[test]
fn autoplay_stops_at_the_end_and_claims_no_record() {
    let mut driver = autoplaying(tiny(3));
    driver.wait(60_000);
    assert_eq!((driver.banner(), driver.play().banner.unwrap().note), (Some("Game over"), None));
    assert_eq!(driver.next_wake(), None);
}

#[test]
fn a_review_opens_on_the_costliest_move_and_plays_on_in_an_assisted_copy() {
    let rules = engine::Rules::default().with_size("3x3".parse().unwrap());
    let mut driver = Driver::playing(Game::with_rules(rules, 42));
    driver.play_to_the_end();
    driver.press("Review");
    let (shown, costliest) = reviewed(&driver);
    assert_eq!((shown, costliest.len()), (costliest[0], 5));
    driver.keys("down");
    assert_eq!(reviewed(&driver).0, costliest[1]);
    driver.press("Play on from here");
    assert_eq!(
        (driver.board(), driver.play().moves),
        (costliest[1].board, costliest[1].number - 1)
    );
    let mut games = driver.games();
    games.sort_by_key(|stored| stored.meta.assisted);
    assert!(games[0].game.is_over() && !games[0].meta.assisted && games[1].meta.assisted);
}

#[test]
fn closing_a_review_stops_its_search() {
    let mut driver = Driver::playing(Game::new(42));
    driver.keys(&"left down right up ".repeat(10));
    driver.keys_only("r");
    assert!(matches!(driver.page(), PageContent::Progress { .. }));
    assert!(driver.scripted.session.work_while(|_| false));
    driver.keys_only("esc");
    assert!(!driver.scripted.session.work_while(|_| false));
}

#[test]
fn autoplay_waits_while_a_notice_hides_the_board() {
    let mut driver = autoplaying(Game::new(42));
    driver.send(Event::Notice("a word".into()));
    let moves = driver.play().moves;
    driver.wait(2_000);
    assert_eq!(driver.play().moves, moves);
    driver.keys("enter");
    driver.wait(1_000);
    assert!(driver.play().moves > moves);
}
