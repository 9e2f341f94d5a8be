use app::protocol::{Event, Mark, Target, TextStyle};
use store::Backend;

use crate::driver::{Driver, given, sized};

pub fn lost(size: &str) -> Driver {
    let mut driver = Driver::playing(sized(size, 42));
    driver.play_to_the_end();
    driver
}

#[test]
fn it_opens_on_a_summary_and_the_arrows_go_round_the_moments() {
    let mut driver = lost("3");
    let score = driver.play().score.to_string();
    driver.press("Review");
    assert_eq!((&driver.facts()[0].value, driver.moments().selected), (&score, None));
    assert!(driver.words(|it| it == TextStyle::Paragraph).contains("Your costliest habit: "));
    let numbers: Vec<_> = driver.moments().tabs.iter().map(|it| it.number).collect();
    driver.keys("enter");
    for &number in numbers.iter().chain(&numbers) {
        assert_eq!(driver.moments().selected, Some(number));
        driver.keys("down");
    }
    driver.press("Summary");
    driver.send(Event::Click(Target::Seek(3)));
    assert!(driver.heading().starts_with("Move 3: "));
}

#[test]
fn playing_on_is_in_an_assisted_copy_from_before_the_move() {
    let mut driver = lost("3");
    driver.keys("r enter");
    let (board, number) = (driver.pictured(), driver.moments().selected.unwrap());
    driver.press("Play on from here");
    assert_eq!((driver.board(), driver.play().moves), (board, number - 1));
    let mut games = driver.games();
    games.sort_by_key(|stored| stored.meta.assisted);
    assert!(games[0].game.is_over() && !games[0].meta.assisted && games[1].meta.assisted);
}

#[test]
fn an_error_is_set_beside_the_best_move_with_its_reason_marked() {
    let mut driver = Driver::playing(given("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0"));
    driver.keys("right r");
    assert!(driver.words(|it| it == TextStyle::Paragraph).contains("1 error lost the game."));
    driver.press("Key moments");
    let figures = driver.boards().figures;
    let captions: Vec<_> = figures.iter().map(|it| it.caption.clone().unwrap().0).collect();
    assert_eq!(captions, ["Before", "Played: Right", "Best: Down"]);
    let at = engine::Cell { row: 3, col: 0 };
    assert_eq!(figures[1].marks, [Mark::Highlight(at)]);
    assert_eq!(
        driver.caption(),
        "After Right, a new tile on a marked cell can end the game. Down was better. \
         The game ended there."
    );
    assert!(driver.view().spoken().details.contains("marked: row 4, column 1"));
    assert_eq!(driver.chart().series.heights(100).last(), Some(&0.0));
}

#[test]
fn a_move_that_is_good_enough_is_not_faulted() {
    let mut driver = lost("3");
    driver.keys("r enter home");
    let mut seen = 0;
    for _ in 0..30 {
        let (heading, words) = (driver.heading(), driver.caption());
        if heading.ends_with(": good") || heading.ends_with(": best") {
            seen += usize::from(heading.ends_with(": good"));
            assert!(!words.contains("better") && driver.boards().figures.len() == 2, "{words}");
        }
        driver.keys("right");
    }
    assert!(seen > 0);
}

#[test]
fn a_kept_review_opens_with_no_search_until_its_game_changes() {
    let mut driver = lost("3x2");
    driver.keys("r");
    let told = driver.view().spoken();
    driver.keys("esc");
    driver.keys_only("r");
    assert_eq!(driver.view().spoken().announcement, told.announcement);
    driver.keys("esc z");
    driver.keys_only("r");
    assert!(driver.is_in_progress());
}

#[test]
fn a_damaged_review_is_made_again_without_a_word() {
    let mut driver = lost("3");
    driver.keys("r esc");
    let name = format!("reviews/{}.2048", driver.games()[0].meta.id);
    let whole = driver.memory.read(&name, usize::MAX).unwrap();
    driver.memory.write(&name, &whole[..40]).unwrap();
    driver.keys("r");
    assert_eq!((driver.title(), driver.memory.read(&name, usize::MAX)), (None, Ok(whole)));
}

#[test]
fn statistics_has_each_week_with_its_score_and_accuracy_and_the_commonest_mistake() {
    let mut driver = lost("3");
    let first = driver.play().score;
    driver.press("Review");
    let accuracy = format!("Accuracy: {}", driver.facts()[2].value);
    driver.keys("esc n enter");
    driver.scripted.skip(std::time::Duration::from_secs(86_400));
    driver.play_to_the_end();
    let second = driver.play().score;
    driver.keys("t");
    let details = driver.view().spoken().details;
    // The first game was on a Sunday.
    for words in [
        format!("25 Jan 2027: Mean score: {first}, {accuracy}"),
        format!("1 Feb 2027: Mean score: {second}, Accuracy: -"),
        "Your most common error: ".into(),
    ] {
        assert!(details.contains(&words), "{words}: {details}");
    }
}
