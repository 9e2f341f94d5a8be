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
        assert!(story.ending == Some(Ending::Luck), "{story:?}");
        assert_eq!((story.moments, story.first, story.habit), (Vec::new(), None, None));
    }
}

#[test]
fn the_best_move_and_then_the_one_fatal_spawn_is_bad_luck() {
    let start = board("16 4 2 8 / 32 64 4 16 / 2 4 8 32 / 256 128 64 0");
    let mut game = Game::from_board(start, Rules::default(), 1).unwrap();
    game.apply_with(Down, Spawn::new(Cell { row: 0, col: 3 }, Tile::FOUR)).unwrap();
    let story = reviewed(&game).story();
    assert_eq!((story.ending, story.peak), (Some(Ending::Luck), None));
}

#[test]
fn the_moments_are_a_few_mistakes_and_have_the_costliest_and_the_turning_point() {
    for seed in 0..20 {
        let game = played(Level::Beginner.player(seed).unwrap(), Rules::default(), seed, u64::MAX);
        let review = finished_review(&Solver::for_level(Level::Beginner), &game, None);
        let (story, judged) = (review.story(), |it: u64| review.judgements()[it as usize - 1]);
        let mut numbers: Vec<_> = story.moments.iter().map(|moment| moment.number).collect();
        assert!(numbers.len() <= 5 && numbers.iter().all(|&it| judged(it).grade.is_mistake()));
        assert!([story.first, story.peak].iter().flatten().all(|it| numbers.contains(it)));
        let mut mistakes = review.judgements().iter().filter(|it| it.grade.is_mistake());
        assert!(mistakes.all(|it| it.cost() <= judged(story.first.unwrap()).cost()));
        numbers.retain(|&it| Some(it) != story.peak);
        assert!(numbers.is_sorted_by(|a, b| a + 10 <= *b), "{numbers:?}");
    }
}

#[test]
fn a_game_that_goes_on_has_key_moments_but_no_ending() {
    let mut game = played(crate::random(1), Rules::default(), 1, u64::MAX);
    game.undo();
    let story = finished_review(&Solver::for_level(Level::Beginner), &game, None).story();
    assert_eq!((story.ending, story.peak), (None, None));
    assert!(!story.moments.is_empty());
}

#[test]
fn endings_are_written_as_stable_words() {
    let endings = [Ending::Play, Ending::Luck, Ending::Both];
    assert_eq!(endings.map(|it| it.to_string()), ["play", "luck", "both"]);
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
