use app::coach::{SearchJob, SearchResult};
use app::protocol::{Capabilities, Event, JobResult, Mark, Target, TextStyle};
use app::runtime::Workers;
use app::text::Language;
use engine::Game;
use store::{Backend, Store};

use crate::driver::{DAY, Driver, about_to_leave_corner, about_to_lose, sized};

pub fn lost(size: &str) -> Driver {
    Driver::playing(sized(size, 42)).played_out()
}

#[test]
fn it_opens_on_a_summary_and_the_arrows_go_round_the_moments() {
    let mut driver = lost("3");
    let score = driver.play().score.to_string();
    driver.press("Review");
    assert_eq!((&driver.facts()[0].value, driver.moments().selected), (&score, None));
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
    let mut driver = lost("3").after("r enter");
    let (board, number) = (driver.pictured(), driver.moments().selected.unwrap());
    driver.press("Play on from here");
    assert_eq!((driver.board(), driver.play().moves), (board, number - 1));
    let mut games = driver.games();
    games.sort_by_key(|stored| stored.meta.assisted);
    assert!(games[0].game.is_over() && !games[0].meta.assisted && games[1].meta.assisted);
}

#[test]
fn an_error_is_set_beside_the_best_move_with_its_reason_marked() {
    let mut driver = Driver::playing(about_to_lose()).after("right r");
    assert!(driver.words(|it| it == TextStyle::Paragraph).contains("That move lost the game."));
    driver.press("Key moments");
    let figures = driver.boards().figures;
    let captions: Vec<_> = figures.iter().map(|it| it.caption.clone().unwrap().0).collect();
    assert_eq!(captions, ["Before", "Played: Right", "Best: Down"]);
    let at = engine::Cell { row: 3, col: 0 };
    assert_eq!(figures[1].marks, [Mark::Highlight(at)]);
    let caption = driver.caption();
    assert!(caption.starts_with("After Right, a new tile on a marked cell can end the game. "));
    assert!(caption.contains("After Right, 100% of games are over within 3 moves. After Down,"));
    assert!(caption.ends_with(" points. The game ended there."), "{caption}");
    assert!(figures[1].spoken(Language::ENGLISH).contains("marked: row 4, column 1"));
    assert_eq!(driver.chart().series.heights(100).last(), Some(&0.0));
}

#[test]
fn show_me_plays_five_moves_after_the_mistake_and_after_the_best_move() {
    let mut driver = Driver::playing(about_to_leave_corner()).after("left r enter");
    let start = driver.pictured();
    driver.press("Show me");
    let boards = |driver: &Driver| {
        Vec::from_iter(driver.boards().figures.iter().map(|it| it.board.position))
    };
    assert_eq!(boards(&driver), [start; 2]);
    driver.wait(1_500);
    assert!(boards(&driver).iter().map(|it| it.has_max_tile_in_corner()).eq([false, true]));
    driver.wait(10_000);
    assert_eq!((driver.page().note, driver.next_wake()), (Some("5 / 5".into()), None));
    driver.keys("left left left left left");
    assert_eq!(boards(&driver), [start; 2]);
}

#[test]
fn a_habit_shows_over_several_reviews() {
    let (memory, mut told) = (Default::default(), Vec::new());
    for seed in 0..8 {
        let mut driver = Driver::start(&memory, Capabilities::TERMINAL, Some(Game::new(seed)));
        driver.play_to_the_end();
        driver.keys("r");
        told.push(driver.words(|it| it == TextStyle::Paragraph));
    }
    let count =
        told[7].split_once("It caused ").and_then(|it| it.1.split(' ').next()?.parse().ok());
    let notes = Store::new(memory).journal().0.notes;
    let most_in_one = notes.iter().flat_map(|note| note.reasons.values()).max();
    assert!(count > most_in_one.copied(), "{told:?}");
}

#[test]
fn a_reload_opens_the_review_again() {
    let mut driver = Driver::in_browser(Game::new(42));
    let replay = crate::driver::after(Game::new(7), "LDR").replay();
    for (link, keys) in [(None, "left down r"), (Some(replay.to_string()), "r")] {
        link.into_iter().for_each(|link| driver.send(Event::Link(link)));
        driver.keys(keys);
        let mut again = driver.another(None);
        again.send(Event::Link(driver.view().link.unwrap().into()));
        again.keys("");
        assert_eq!((again.page().title, again.chart()), ("Review", driver.chart()));
    }
}

#[test]
fn a_review_without_its_data_has_no_grades_and_can_be_tried_again() {
    let mut driver = lost("3");
    driver.keys_only("r");
    let workers = driver.scripted.session.workers();
    let first = std::iter::repeat_with(|| (workers.work(), workers.result())).find_map(|it| it.1);
    let Some(JobResult::Searched(id, _)) = first else { panic!("{first:?}") };
    let job = SearchJob::Review(driver.games()[0].game.replay(), solver::Level::Coach);
    let no_data = JobResult::Searched(id, SearchResult::NoData(job.into()));
    driver.scripted.session.handle(Event::Done(no_data));
    assert!(driver.caption().starts_with("The coach cannot judge moves"));
    driver.press("Try again");
    assert!(!driver.moments().tabs.is_empty());
}

#[test]
fn a_move_that_is_good_enough_is_not_faulted() {
    let mut driver = lost("3").after("r enter home");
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
    let mut driver = lost("3x2").after("r");
    let told = driver.view().announcement();
    driver.keys("esc");
    driver.keys_only("r");
    assert_eq!(driver.view().announcement(), told);
    driver.keys("esc z");
    driver.keys_only("r");
    assert!(driver.is_in_progress());
}

#[test]
fn a_damaged_review_is_made_again_without_a_word() {
    let mut driver = lost("3").after("r esc");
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
    driver.scripted.skip(DAY);
    driver.play_to_the_end();
    let second = driver.play().score;
    driver.keys("t");
    let weeks = driver.table(Some("Week by week"));
    let rows = weeks.rows.iter().map(|row| weeks.spoken_row(row, Language::ENGLISH));
    let details = String::from_iter(rows) + &driver.words(|_| true);
    // The first game was on a Sunday.
    for words in [
        format!("25 Jan 2027: Mean score: {first}, {accuracy}"),
        format!("1 Feb 2027: Mean score: {second}, Accuracy: -"),
        "Your most common error: ".into(),
    ] {
        assert!(details.contains(&words), "{words}: {details}");
    }
}
