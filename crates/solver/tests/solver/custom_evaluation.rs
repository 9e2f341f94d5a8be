use engine::{Board, Direction, Rules};
use solver::Solver;

use crate::{board, depth, spawned};

fn roominess(board: &Board) -> f32 {
    1000.0 * board.empty_cells().len() as f32 + board.exponents()[0] as f32
}

/// The value of a board that awaits its spawn, with so many moves to look at.
fn expectimax(rules: Rules, after: &Board, moves: u32) -> f64 {
    let best = |board: Board| {
        let slides = rules.slide_all(&board).into_iter().flatten();
        slides.map(|(after, _)| expectimax(rules, &after, moves - 1)).fold(0.0, f64::max)
    };
    match moves {
        0 => roominess(after).into(),
        _ => spawned(rules, after).map(|(board, odds)| odds * best(board)).sum(),
    }
}

#[test]
fn the_search_is_plain_expectimax_in_the_units_of_the_evaluation() {
    let solver = Solver::with_evaluation(roominess);
    let boards =
        ["2 4 / 8 0", "2 4 8 / 16 0 2 / 4 32 4", "2 4 8 16 / 4 2 0 4 / 2 8 4 2 / 8 2 2 64"];
    for (board, chain) in boards.map(board).into_iter().zip([false, true, false]) {
        let rules = Rules::default().with_chain(chain);
        for moves in 1..=3 {
            let hint = solver.hint(rules, &board, depth(moves));
            assert!(hint.values().map(|(to, _)| to).eq(board.legal_moves()));
            for (direction, value) in hint.values() {
                let expected =
                    expectimax(rules, &rules.slide(&board, direction).unwrap().0, moves - 1);
                assert!((value - expected).abs() < 0.01, "{board:#}: {value} and {expected}");
                assert_eq!(hint.chance(direction), None);
            }
        }
    }
}

#[test]
fn a_negative_or_nan_value_counts_as_a_lost_game() {
    for wrong in [-5.0, f32::NAN, f32::MIN] {
        let solver = Solver::with_evaluation(move |_| wrong);
        let hint = solver.hint(Rules::default(), &board("0 0 / 2 4"), None);
        assert_eq!((hint.best(), hint.value(Direction::Up)), (Some(Direction::Up), Some(0.0)));
    }
    let solver = Solver::with_evaluation(|_| f32::INFINITY);
    let hint = solver.hint(Rules::default(), &board("0 0 0 / 2 4 0"), depth(2));
    assert!(hint.values().all(|(to, value)| value.is_finite() && hint.loss(to) < Some(0.001)));
}
