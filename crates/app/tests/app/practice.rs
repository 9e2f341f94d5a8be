use app::protocol::Event;
use engine::{Direction, Rules};
use solver::{Grade, Level, Reason, Solver};
use store::journal::{Card, ReviewNote};
use store::{Backend, GameId};

use crate::driver::{DAY, Driver, about_to_leave_corner, about_to_lose, given};

fn deck(driver: &Driver) -> Vec<Card> {
    driver.store().journal().0.deck.0
}

/// In the review of a game of one move, which threw it away.
fn blundered() -> Driver {
    Driver::playing(about_to_lose()).after("right r")
}

fn best_move(level: Level, driver: &Driver) -> Direction {
    Solver::for_level(level).hint(Rules::default(), &driver.pictured(), None).best().unwrap()
}

/// Answers the deck's only card, however it has been turned.
fn answer(driver: &mut Driver, rightly: bool) {
    let best = best_move(deck(driver)[0].puzzle.level, driver);
    let chosen = driver.pictured().legal_moves().find(|&to| (to == best) == rightly);
    driver.send(Event::Swipe(chosen.unwrap()));
}

fn is_own(driver: &Driver) -> bool {
    driver.caption().starts_with("You made an error")
}

#[test]
fn trying_again_says_why_keeps_the_answer_until_asked_and_only_a_miss_goes_into_practice() {
    let mut driver = blundered();
    driver.memory.remove("journal.2048").unwrap();
    driver.keys("enter enter down esc");
    assert_eq!(deck(&driver), []);
    driver.press("Try again");
    driver.keys_only("left");
    assert_eq!(driver.heading(), "Find the best move");
    driver.keys_only("right");
    assert_eq!(driver.heading(), "Right: blunder");
    assert!(driver.caption().contains("can end the game") && !driver.caption().contains("Down"));
    assert!(driver.caption().ends_with("has been added to your practice."));
    assert_eq!(driver.boards().figures.len(), 2);
    driver.press("Show the answer");
    assert!(driver.caption().contains("After Down") && driver.boards().figures.len() == 3);
    driver.keys_only("n down");
    assert_eq!(driver.heading(), "Correct!");
    assert!(driver.caption().contains("After Right, a new tile"));
    driver.keys("esc");
    let cards: Vec<_> = deck(&driver).iter().map(|card| (card.puzzle.board, card.streak)).collect();
    assert_eq!((driver.moments().selected, cards), (Some(1), vec![(driver.pictured(), 0)]));
}

#[test]
fn trying_again_goes_on_for_five_right_answers() {
    let mut driver = Driver::playing(about_to_leave_corner()).after("left r enter enter");
    for number in 1..=5 {
        assert_eq!(number > 1, driver.caption().ends_with(&format!("move {number} of 5.")));
        driver.send(Event::Swipe(best_move(Level::Beginner, &driver)));
        assert_eq!(driver.heading(), "Correct!");
        driver.keys("enter");
    }
    assert_eq!(driver.page().title, "Review");
}

#[test]
fn a_missed_card_comes_back_soon_and_three_right_answers_retire_it() {
    let mut driver = blundered().after("esc e");
    answer(&mut driver, false);
    driver.keys("enter");
    assert!(!is_own(&driver));
    for (too_soon, then) in [(DAY / 8_640, DAY / 1_440), (DAY / 2, DAY / 2), (3 * DAY, DAY)] {
        for (wait, is_due) in [(too_soon, false), (then, true)] {
            driver.scripted.skip(wait);
            driver.keys("esc e");
            assert_eq!(is_own(&driver), is_due);
        }
        answer(&mut driver, true);
    }
    assert!(driver.caption().ends_with("You have learned this one."));
    driver.scripted.skip(400 * DAY);
    driver.keys("esc r esc e");
    assert!(!is_own(&driver) && deck(&driver).len() == 1);
}

#[test]
fn only_a_position_with_a_clearly_best_move_joins_the_deck() {
    let mut driver = crate::review::lost("3");
    driver.press("Review");
    assert!(!deck(&driver).is_empty());
    for Card { puzzle, .. } in deck(&driver) {
        let hint = Solver::embedded().hint(puzzle.rules, &puzzle.board, None);
        let losses = Direction::ALL.into_iter().filter_map(|to| hint.loss(to));
        let grades = Vec::from_iter(losses.map(Grade::of));
        assert!(grades.len() > 1 && grades.iter().filter(|it| !it.is_error()).count() == 1);
    }
}

#[test]
fn a_new_player_gets_generated_positions_and_a_miss_joins_the_deck() {
    let mut driver = Driver::classic().after("e");
    let first = driver.pictured();
    driver.press("Skip");
    assert!(driver.pictured() != first && deck(&driver).is_empty());
    while deck(&driver).is_empty() {
        let board = driver.pictured();
        driver.send(Event::Swipe(board.legal_moves().next().unwrap()));
        assert_eq!(driver.heading() == "Correct!", deck(&driver).is_empty());
        assert!(driver.boards().figures.iter().any(|figure| !figure.marks.is_empty()));
        driver.press("Next");
    }
    driver.keys("esc");
    assert_eq!(driver.play().moves, 0);
}

#[test]
fn working_on_a_habit_deals_only_positions_in_which_it_is_an_error() {
    let mut driver = blundered();
    let (id, reasons) = (GameId::from_bits(1), [(Reason::SpawnCanEndGame, 20)].into());
    driver.store().change_journal(|it| it.notes.push(ReviewNote { id, reasons, ..it.notes[0] }));
    driver.keys("esc r");
    driver.press("Work on it");
    assert!(is_own(&driver));
    for _ in 0..3 {
        driver.press("Skip");
        assert!(driver.caption().ends_with("The habit to avoid: risking the end of the game."));
        let board = driver.pictured();
        let can_end = |to| {
            let (after, _) = board.slide(to).unwrap();
            let mut spawns = Rules::default().spawns(&after);
            spawns.any(|(it, _)| after.with_tile(it.at, it.tile).unwrap().is_stuck())
        };
        assert!(board.legal_moves().any(can_end), "{board}");
    }
}

#[test]
fn two_programs_lose_none_of_each_others_cards() {
    let mut first = blundered().after("esc e");
    let other = given("64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 128 32 16 0");
    first.another(other).keys("right r");
    answer(&mut first, true);
    assert_eq!(deck(&first).iter().map(|card| card.streak).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_damaged_journal_is_set_aside_and_practice_goes_on() {
    let mut driver = Driver::classic();
    driver.memory.write("journal.2048", b"junk").unwrap();
    driver.keys("e");
    assert!(driver.dialog().paragraphs[0].contains("has been moved"));
    assert_eq!(driver.heading(), "Find the best move");
}
