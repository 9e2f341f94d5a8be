//! Text and serde.

use engine::Rules;
use serde_json::{from_value, json, to_value};
use solver::{Depth, Grade, Hint, ReviewedMove, Solver};

use crate::{SOLVER, board, depth, finished_review, played, random, sized};

#[test]
fn grades_and_depths_serialize_as_they_print() {
    assert!(Grade::ALL.iter().all(|grade| to_value(grade).unwrap() == grade.to_string()));
    assert_eq!((depth(3).to_string(), to_value(depth(3)).unwrap()), ("3".into(), json!(3)));
    assert!(from_value::<Depth>(json!(0)).is_err());
}

#[test]
fn reviewed_moves_and_their_hints_round_trip() {
    for size in ["2x2", "3x3", "5x2"] {
        let review = finished_review(&SOLVER, &played(random(1), sized(size), 1, 60), depth(2));
        for reviewed in review.moves() {
            assert_eq!(from_value::<ReviewedMove>(to_value(reviewed).unwrap()).unwrap(), *reviewed);
        }
    }
}

#[test]
fn a_hint_that_contradicts_itself_does_not_deserialize() {
    let solver = Solver::with_evaluation(|board| board.exponents()[0].into());
    let hint = |text| solver.hint(Rules::default(), &board(text), Depth::MIN);
    let form = to_value(hint("0 4 / 0 0")).unwrap();
    assert_eq!(from_value::<Hint>(form.clone()).unwrap(), hint("0 4 / 0 0"));
    for (field, wrong) in [
        ("best", json!("D")),
        ("best", json!("U")),
        ("best", json!(null)),
        ("chances", json!({"L": 0.5})),
        ("chances", json!({"L": 0.5, "D": 2})),
        ("values", json!({"L": -1})),
    ] {
        let mut form = form.clone();
        form[field] = wrong;
        assert!(from_value::<Hint>(form.clone()).is_err(), "{form}");
    }
}
