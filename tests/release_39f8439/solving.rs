//! Chances, reasons, stories and foresight. None of this depends on how the solver judges a move.

use std::ops::RangeInclusive;

use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Cell, Direction, Game, Rules, Size, Spawn, Tile};
use solver::{
    Depth, Ending, Foresight, Grade, Hazard, Hint, KeyMoment, OtherRulesError, ParseDepthError,
    ParseGradeError, Reason, Review, ReviewedMove, Solver, Story,
};

use crate::{AutoTraits, board, signatures};

signatures! {
    Solver::weights_file => fn(Rules) -> Option<&'static str>;
    Solver::check_rules => fn(&Solver, Rules) -> Result<(), OtherRulesError>;
    Solver::foresee => fn(&Solver, Rules, &Board, Direction) -> Option<Foresight>;
    |it| (it.size, it.chain, it.four_percents)
        => fn(OtherRulesError) -> (Size, bool, RangeInclusive<u32>);

    Hint::goal => fn(&Hint) -> Option<Tile>;
    Hint::chance => fn(&Hint, Direction) -> Option<f64>;
    Foresight::LINE => usize;
    |it| (it.after, it.hazards, it.line)
        => fn(Foresight) -> (Board, Vec<Hazard>, Vec<(Direction, Board)>);
    |it| (it.spawn, it.is_fatal) => fn(Hazard) -> (Spawn, bool);

    Grade::is_error => fn(Grade) -> bool;
    Reason::ALL => &[Reason];
    Reason::of => fn(Rules, &Board, Direction, Direction) -> Option<Reason>;
    |it| (it.hint, it.reason, it.spawn) => fn(ReviewedMove) -> (Hint, Option<Reason>, Spawn);
    Review::story => fn(&Review) -> Story;
    |it| (it.moments, it.first, it.ending)
        => fn(Story) -> (Vec<KeyMoment>, Option<u64>, Option<Ending>);
    |it| (it.number, it.is_unlucky, it.is_final) => fn(KeyMoment) -> (u64, bool, bool);
}

#[test]
fn depths_and_grades_are_parsed() {
    assert_eq!(("12".parse(), Depth::try_from(1_u32)), (Ok(Depth::MAX), Ok(Depth::MIN)));
    assert!(matches!("13".parse::<Depth>(), Err(ParseDepthError { .. })));
    let names = ["best", "good", "inaccuracy", "mistake", "blunder"];
    assert_eq!(Grade::ALL.map(|grade| grade.to_string()), names);
    assert_eq!(names.map(str::parse), Grade::ALL.map(Ok));
    assert!(matches!("x".parse::<Grade>(), Err(ParseGradeError { .. })));
    assert_eq!(Grade::ALL.map(Grade::is_error), [false, false, true, true, true]);
}

#[test]
fn endings_are_these_four() {
    let place = |ending| match ending {
        Ending::Play => 0,
        Ending::Luck => 1,
        Ending::Both => 2,
        Ending::OutOfReach => 3,
    };
    for ending in [Ending::Play, Ending::Luck, Ending::Both, Ending::OutOfReach] {
        assert_eq!(ending as usize, place(ending));
    }
}

#[test]
fn own_evaluation_is_the_value_at_depth_1() {
    let weight = std::sync::Arc::new(2.0);
    let solver = Solver::with_evaluation(move |it: &Board| it.empty_cells().len() as f32 * *weight);
    let hint = solver.hint(Rules::default(), &board("2 2 0 / 4 8 0 / 0 0 0"), Depth::MIN);
    assert_eq!([Up, Down, Left].map(|to| hint.value(to)), [None, Some(10.0), Some(12.0)]);
}

#[test]
fn foresight_begins_with_the_move_and_names_fatal_spawns() {
    let (solver, start) = (Solver::hand_written(), board("0 8 / 16 32"));
    let seen = solver.foresee(Rules::default(), &start, Left).unwrap();
    assert_eq!((seen.after, seen.line[0].0), (board("8 0 / 16 32"), Left));
    assert_eq!(seen.hazards.iter().filter(|hazard| hazard.is_fatal).count(), 2);
    assert!(seen.line.len() <= Foresight::LINE);
    assert_eq!(solver.foresee(Rules::default(), &start, Down), None);
}

#[test]
fn walled_in_tiles_are_listed() {
    fn listed(tiles: impl Iterator<Item = (Cell, Tile)> + AutoTraits) -> Vec<(Cell, Tile)> {
        tiles.collect()
    }
    let walled = listed(Reason::walled_in(&board("2 256 0 / 512 0 0 / 0 0 0")));
    assert_eq!(walled, [(Cell { row: 0, col: 0 }, Tile::TWO)]);
}

#[test]
fn story_is_of_moves_of_the_game_in_their_order() {
    let mut game = Game::with_rules(Rules::default().with_size(Size::new(3, 2).unwrap()), 1);
    for direction in [Left, Down, Right, Up].repeat(50) {
        game.apply(direction);
    }
    let mut review = Solver::hand_written().review(&game.replay(), Depth::MIN).unwrap();
    while review.grade_next().is_some() {}
    let story = review.story();
    let numbers: Vec<_> = story.moments.iter().map(|moment| moment.number).collect();
    assert!(game.is_over() && numbers.is_sorted());
    assert!(numbers.iter().chain(&story.first).all(|it| (1..=game.move_count()).contains(it)));
}
