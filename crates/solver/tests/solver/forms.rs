//! Text and serde.

use engine::Rules;
use serde_json::{from_value, json, to_value};
use solver::{Depth, Grade, Hint, ReviewedMove, Solver};

use crate::{SOLVER, board, depth, played, random, sized};

#[test]
fn grades_and_depths_read_as_they_print() {
    for grade in Grade::ALL {
        assert_eq!(grade.to_string().to_uppercase().parse(), Ok(grade));
        assert_eq!(to_value(grade).unwrap(), grade.to_string());
    }
    assert_eq!(("3".parse(), to_value(depth(3)).unwrap()), (Ok(depth(3)), json!(3)));
    assert!(["0", "13", "deep"].iter().all(|text| text.parse::<Depth>().is_err()));
    assert!(from_value::<Depth>(json!(0)).is_err() && "fine".parse::<Grade>().is_err());
}

#[test]
fn reviewed_moves_and_their_hints_come_back_whole() {
    for size in ["2x2", "3x3", "5x2"] {
        let mut review =
            SOLVER.review(&played(random(1), sized(size), 1, 60).replay(), depth(2)).unwrap();
        review.run(u64::MAX);
        for reviewed in review.moves() {
            assert_eq!(from_value::<ReviewedMove>(to_value(reviewed).unwrap()).unwrap(), *reviewed);
        }
        let worst = review.costliest()[0];
        let ReviewedMove { number, played, grade, best, .. } = worst;
        assert!(
            worst.to_string().starts_with(&format!("{number}. {played}: {grade}, {best} was best"))
        );
    }
}

#[test]
fn a_hint_prints_its_values_and_one_that_contradicts_itself_is_not_read() {
    let solver = Solver::with_evaluation(|board| board.exponents()[0].into());
    let hint = |text| solver.hint(Rules::default(), &board(text), Depth::MIN);
    assert_eq!(hint("0 4 / 0 0").to_string(), "L (D 0.000, L 2.000)");
    assert_eq!(hint("2 4 / 4 2").to_string(), "no move");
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
