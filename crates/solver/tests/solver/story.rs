use engine::Direction::{Down, Right};
use engine::{Board, Cell, Game, Rules, Spawn, Tile};
use solver::{Ending, Forecast, Level, Review, Solver};

use crate::{SOLVER, board, finished_review, greedy, played, sized};

fn reviewed(game: &Game) -> Review {
    finished_review(&SOLVER, game, None)
}

#[test]
fn the_solvers_own_losses_are_never_blamed_on_play() {
    for seed in 0..4 {
        let story = reviewed(&played(SOLVER.player(None), sized("3x2"), seed, u64::MAX)).story();
        assert!(matches!(story.ending, Some(Ending::Luck | Ending::OutOfReach)), "{story:?}");
        assert_eq!((story.moments, story.first, story.habit), (Vec::new(), None, None));
    }
}

#[test]
fn the_best_move_and_then_the_one_fatal_spawn_is_bad_luck() {
    let start = board("16 4 2 8 / 32 64 4 16 / 2 4 8 32 / 256 128 64 0");
    let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
    game.apply_with(Down, Spawn::new(Cell { row: 0, col: 3 }, Tile::FOUR)).unwrap();
    let story = reviewed(&game).story();
    assert_eq!((story.ending, story.peak), (Some(Ending::Luck), Some(1)));
}

#[test]
fn the_moments_are_a_few_errors_well_apart_and_the_costliest_is_one_of_them() {
    for seed in 0..40 {
        let game = played(Level::Beginner.player(seed).unwrap(), Rules::default(), seed, u64::MAX);
        let review = finished_review(&Solver::for_level(Level::Beginner), &game, None);
        let (story, costliest) = (review.story(), review.costliest()[0]);
        let numbers: Vec<_> = story.moments.iter().map(|moment| moment.number).collect();
        assert!(numbers.len() <= 5 && numbers.is_sorted_by(|a, b| a + 10 <= *b), "{numbers:?}");
        assert!(numbers.iter().all(|&it| review.moves()[it as usize - 1].grade.is_error()));
        assert_eq!(story.first, costliest.grade.is_error().then_some(costliest.number));
        assert!(story.first.is_none_or(|first| numbers.contains(&first)));

        let cost = |reason| -> f64 {
            review.moves().iter().filter(|it| it.reason == reason).map(|it| it.loss.sqrt()).sum()
        };
        let mut reasons = review.moves().iter().filter(|it| it.reason.is_some());
        assert!(reasons.all(|it| cost(it.reason) <= cost(story.habit) + 1e-9));
    }
}

#[test]
fn a_game_that_goes_on_has_key_moments_but_no_ending() {
    let mut game = played(crate::random(1), sized("3x3"), 1, u64::MAX);
    game.undo();
    let story = reviewed(&game).story();
    assert_eq!((story.ending, story.peak), (None, None));
    assert!(!story.moments.is_empty());
}

#[test]
fn endings_are_written_as_stable_words() {
    let endings = [Ending::Play, Ending::Luck, Ending::Both, Ending::OutOfReach];
    assert_eq!(endings.map(|it| it.to_string()), ["play", "luck", "both", "out-of-reach"]);
}

#[test]
fn a_forecast_marks_exactly_the_fatal_spawns_and_its_line_is_legal() {
    let rules = sized("3x3");
    let review = reviewed(&played(greedy, rules, 1, u64::MAX));
    for (before, direction) in review.moves().iter().map(|it| (it.board, it.played)) {
        let Forecast { after, hazards, line, .. } =
            SOLVER.foresee(rules, &before, direction).unwrap();
        let spawns = || rules.spawns(&after).map(|(spawn, _)| spawn);
        let fatal = spawns().filter(|it| after.with_tile(it.at, it.tile).unwrap().is_stuck());
        assert!(fatal.eq(hazards.iter().filter(|it| it.is_fatal).map(|it| it.spawn)));
        line.iter().fold(before, |board: Board, &(direction, next)| {
            let (slid, _) = board.slide(direction).unwrap();
            assert!(rules.spawns(&slid).any(|(it, _)| slid.with_tile(it.at, it.tile) == Ok(next)));
            next
        });
    }
    assert_eq!(SOLVER.foresee(rules, &board("0 0 2 / 0 0 0 / 0 0 0"), Right), None);
}
