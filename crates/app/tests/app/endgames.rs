use app::coach::{
    Answer, EndgameAttempt, EndgameState, Formation, Question, SearchJob, SearchResult,
};
use app::protocol::Block;
use app::runtime::Searcher;
use engine::Direction;
use solver::{EndgameSolution, Solver};

use crate::driver::Driver;

fn solved(formation: Formation) -> EndgameSolution {
    let job = SearchJob::Answer(Question::Endgame(formation));
    let mut searcher = Searcher::new(Default::default(), job, Solver::hand_written());
    loop {
        if let Some((_, SearchResult::Answer(answer))) = searcher.step() {
            let Answer::Endgame(solution) = *answer else { panic!() };
            return solution;
        }
    }
}

#[test]
fn perfect_play_makes_each_formation_as_often_as_its_chance_says() {
    const ATTEMPTS: u64 = 500;
    let mut chances = Vec::new();
    for &formation in Formation::ALL {
        let solution = solved(formation);
        let is_made = |&seed: &u64| {
            let mut attempt = EndgameAttempt::new(formation, seed);
            while let EndgameState::Open(best) = attempt.state(&solution) {
                let index = attempt.chances(&solution).iter().position(|&it| it == Some(best));
                attempt.play(Direction::ALL[index.unwrap()], &solution).unwrap();
            }
            // Made means that the target has merged into the wall, or is ready to.
            let (board, target) = (attempt.game().board(), formation.target());
            let count = |board: &engine::Board| board.tiles().filter(|it| it.1 == target).count();
            let mut slides = board.legal_moves().map(|to| board.slide(to).unwrap().0);
            let is_made = attempt.state(&solution) == EndgameState::Made;
            assert!(!is_made || count(board) == 0 || slides.any(|it| count(&it) == 0), "{board}");
            assert_eq!(attempt.given_away().0, 0);
            is_made
        };
        let EndgameState::Open(stated) = EndgameAttempt::new(formation, 0).state(&solution) else {
            panic!()
        };
        let made = (0..ATTEMPTS).filter(is_made).count() as f64 / ATTEMPTS as f64;
        let error = made - f64::from(stated.0) / 1000.0;
        assert!(error.abs() < 0.07, "{formation:?}: {stated:?} {made}");
        chances.push(stated);
    }
    assert!(chances.is_sorted_by(|a, b| a > b), "{chances:?}");
}

/// Those that are shown, for each direction.
fn chances(driver: &Driver) -> Vec<Option<f64>> {
    let Some(Block::Facts(facts)) = driver.page().items.pop().map(|it| it.block) else { panic!() };
    facts.iter().map(|fact| fact.value.trim_end_matches('%').parse().ok()).collect()
}

#[test]
fn a_move_is_told_what_it_gave_away_and_one_that_shifts_the_wall_is_refused() {
    let mut driver = Driver::classic();
    driver.choose("Endgames");
    driver.keys_only("enter");
    assert!(driver.is_in_progress());
    driver.keys("x");
    assert_eq!(driver.pictured(), Formation::ALL[0].start());
    driver.keys("left");
    while driver.facts()[1].value == "0.0%" {
        driver.keys("i");
        let offered = chances(&driver);
        let allowed = (0..4).filter_map(|index| Some((offered[index]?, index)));
        let (worst, index) = allowed.clone().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let lost = allowed.map(|it| it.0).fold(0.0, f64::max) - worst;
        driver.keys(["up", "down", "left", "right"][index]);
        assert_eq!((chances(&driver), &driver.facts()[1].value), (offered, &format!("{lost:.1}%")));
        assert_eq!(driver.caption().contains(&format!("gave away {lost:.1}%")), lost > 0.0);
    }
    driver.keys("z");
    assert_eq!(driver.facts()[1].value, "0.0%");
    driver.keys("n down");
    assert_eq!(driver.caption(), "Down would move the large tiles.");
    driver.keys("esc esc");
    assert_eq!(driver.play().moves, 0);
}

#[test]
fn an_endgame_that_was_won_stays_won_and_goes_with_an_export() {
    let mut driver = Driver::classic();
    driver.choose("Endgames");
    driver.keys("enter");
    while !driver.heading().starts_with("You made") {
        driver.keys("i");
        let best = (0..4).max_by_key(|&it| chances(&driver)[it].map(|it| (10.0 * it) as u32));
        let is_lost = driver.heading() == "No chance is left";
        driver.keys(if is_lost { "n" } else { ["up", "down", "left", "right"][best.unwrap()] });
    }
    let mut other = Driver::classic();
    crate::exports::carry(&driver.memory, &other.memory);
    other.choose("Endgames");
    assert_eq!([0, 1].map(|row| other.list().row(row).unwrap().details.concat()), ["won", ""]);
}
