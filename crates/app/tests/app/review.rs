use app::coach::{Chart, Fraction};
use app::protocol::{Event, Mark, Target, TextStyle};
use app::storage::Backend;
use app::text::Language::English;

use crate::driver::{Driver, given, sized};

pub fn lost(size: &str) -> Driver {
    let mut driver = Driver::playing(sized(size, 42));
    driver.play_to_the_end();
    driver
}

#[test]
fn it_opens_on_the_last_trouble_and_the_arrows_go_round_the_moments() {
    let mut driver = lost("3");
    driver.press("Review");
    let numbers: Vec<_> = driver.moments().tabs.iter().map(|it| it.number).collect();
    assert_eq!(Some(&driver.moments().selected), numbers.last());
    assert!(driver.caption().contains("never recovered"));
    for &number in &numbers {
        driver.keys("down");
        assert_eq!(driver.moments().selected, number);
    }
}

#[test]
fn playing_on_is_in_an_assisted_copy_from_before_the_move() {
    let mut driver = lost("3");
    driver.press("Review");
    let (board, number) = (driver.pictured(), driver.moments().selected);
    driver.press("Play on from here");
    assert_eq!((driver.board(), driver.play().moves), (board, number - 1));
    let mut games = driver.games();
    games.sort_by_key(|stored| stored.meta.assisted);
    assert!(games[0].game.is_over() && !games[0].meta.assisted && games[1].meta.assisted);
}

#[test]
fn an_error_is_set_beside_the_best_move_with_its_fatal_spawns_and_its_reason() {
    let mut driver = Driver::playing(given("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0"));
    driver.keys("right r");
    let figures = driver.boards().figures;
    let captions: Vec<_> = figures.iter().map(|it| it.caption.clone().unwrap().0).collect();
    assert_eq!(captions, ["Before", "Played: Right", "Best: Down"]);
    let at = engine::Cell { row: 3, col: 0 };
    assert_eq!(figures[1].marks, [Mark::Hazard { at, label: "×", is_fatal: true }]);
    assert!(driver.caption().contains("After Right, the new tile can end the game."));
    assert!(
        driver.words(|it| it == TextStyle::Paragraph).contains("lost by play")
            && !driver.caption().contains('%')
    );
    assert_eq!(driver.chart().series.heights(100).last(), Some(&0.0));
}

#[test]
fn a_move_that_is_good_enough_is_not_faulted() {
    let mut driver = lost("3");
    driver.press("Review");
    driver.keys("home");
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
fn what_follows_steps_the_played_board_through_the_real_game() {
    let mut driver = lost("3");
    driver.press("Review");
    driver.send(Event::Click(Target::Seek(6)));
    let later = driver.pictured();
    driver.send(Event::Click(Target::Seek(3)));
    driver.keys("f f f");
    assert_eq!(driver.boards().figures[1].board.position, later);
}

#[test]
fn a_kept_review_opens_with_no_search_until_its_game_changes() {
    let mut driver = lost("3x2");
    driver.keys("r");
    let told = driver.view().spoken();
    driver.keys("esc");
    driver.keys_only("r");
    assert_eq!(driver.view().spoken().news, told.news);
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
fn a_risk_reads_as_a_player_would_say_it_and_its_rise_is_plain_on_the_chart() {
    let risks = [0.0, 0.001, 0.002, 0.013, 1.0 / 14.0, 0.2, 0.45, 0.999, 1.0];
    assert_eq!(
        risks.map(|risk| English.risk(Fraction::new(risk))),
        ["none", "1 in 1000", "1 in 500", "1 in 75", "1 in 14", "1 in 5", "45%", ">99%", "100%"]
    );
    assert!(Chart::height_of_risk(0.002) - Chart::height_of_risk(1.0 / 14.0) > 0.25);
}

#[test]
fn statistics_has_each_week_with_its_score_and_accuracy_and_the_commonest_mistake() {
    let mut driver = lost("3");
    let first = driver.play().score;
    driver.press("Review");
    let accuracy = driver.page().note.unwrap();
    driver.keys("esc n enter");
    driver.scripted.skip(std::time::Duration::from_secs(86_400));
    driver.play_to_the_end();
    let second = driver.play().score;
    driver.keys("t");
    let details = driver.view().spoken().details;
    // The first game was on a Sunday.
    for words in [
        format!("2027-01-25: Mean score: {first}, {accuracy}"),
        format!("2027-02-01: Mean score: {second}, Accuracy: -"),
        "Your commonest mistake: ".into(),
    ] {
        assert!(details.contains(&words), "{words}: {details}");
    }
}
