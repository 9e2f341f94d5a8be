//! Weights and tables in every format that a release has written, which users may have made.
//!
//! The expected numbers are those that the releases gave.

use engine::{Direction, Rules};
use solver::{Depth, Hint, Solver};

use crate::{board, played, sized};

/// Made-up numbers. A value of 1 is 16384, stage `s` has `8000 + 3s`, and block `b` has
/// `b % 301 - 150`. When 7 divides `b`, the block has details, of which number `d` is `3d - 290`.
const WEIGHTS_1: &[u8] = include_bytes!("../fixtures/format-1.weights");
/// Made-up numbers for two shapes on 4x3, followed by chances of a kind that is no longer used.
const WEIGHTS_2: &[u8] = include_bytes!("../fixtures/format-2.weights");
/// A short run of `train` and `calibrate` on 4x2.
const WEIGHTS_3: &[u8] = include_bytes!("../fixtures/format-3.weights");
/// From `tabulate`, for the wall `8192 4096 2048 1024 / 64 128 256 512 / 32 16`.
pub const TABLE_1: &[u8] = include_bytes!("../fixtures/format-1.table");
/// The same table after `abridge`.
pub const TABLE_2: &[u8] = include_bytes!("../fixtures/format-2.table");

/// Depth 1 is the evaluation alone, so changes to the search do not affect it.
fn evaluate(solver: &Solver, text: &str) -> Hint {
    solver.hint(Rules::default(), &board(text), Depth::MIN)
}

/// 0 for a blocked move.
fn millionths(number: impl Fn(Direction) -> Option<f64>) -> [u32; 4] {
    Direction::ALL.map(|to| number(to).map_or(0, |it| (it * 1e6) as u32))
}

fn scores(solver: &Solver, rules: Rules) -> [u64; 5] {
    [0, 1, 2, 3, 4].map(|seed| played(solver.player(Depth::MIN), rules, seed, u64::MAX).score())
}

#[test]
fn weights_of_format_1_give_the_same_values_and_games() {
    let solver = Solver::from_bytes(WEIGHTS_1).unwrap();
    // Small tiles, large ones with gaps, ones from 65536 up, and more than there are ranks for.
    for (text, sums) in [
        ("1020031005604120", [5417, 4942, 5065, 5188]),
        ("db80a71004205301", [8056, 7650, 7467, 7352]),
        ("kg90f3102c046001", [6364, 7160, 6835, 7082]),
        ("789aedcb0fg13020", [7916, 8781, 9999, 8603]),
    ] {
        let hint = evaluate(&solver, text);
        let steps = Direction::ALL.map(|to| (hint.value(to).unwrap() * 16384.0).round() as u32);
        assert_eq!(steps, sums, "{text}");
    }
    assert_eq!(scores(&solver, Rules::default()), [984, 148, 544, 540, 364]);
    assert_eq!(solver.check_rules(Rules::default().with_four_percent(100).unwrap()), Ok(()));
}

#[test]
fn weights_of_format_2_give_the_same_values_and_games() {
    let solver = Solver::from_bytes(WEIGHTS_2).unwrap();
    // Small tiles, large ones with gaps, ones from 65536 up, and a portrait board.
    for (text, values) in [
        ("2 0 4 0 / 0 8 2 0 / 0 32 64 0", [487392, 471855, 472891, 474902]),
        ("8192 2048 256 0 / 1024 128 2 0 / 0 16 4 0", [0, 516094, 492328, 525175]),
        ("1m 64k 512 0 / 32k 8 2 0 / 4 0 4096 0", [0, 505125, 505369, 496654]),
        ("512 64 0 / 128 8 2 / 0 0 4 / 2 16 0", [490683, 471368, 497569, 485869]),
    ] {
        let hint = evaluate(&solver, text);
        assert_eq!(millionths(|to| hint.value(to)), values, "{text}");
    }
    assert_eq!(scores(&solver, sized("4x3")), [444, 416, 264, 268, 204]);
    let other = solver.check_rules(Rules::default()).unwrap_err();
    assert_eq!((other.size, other.chain), (sized("4x3").size(), false));
    assert_eq!(other.four_percents, 5..=20);
}

#[test]
fn weights_of_format_3_give_the_same_values_and_chances() {
    let hint = evaluate(&Solver::from_bytes(WEIGHTS_3).unwrap(), "32 16 0 4 / 2 0 8 2");
    assert_eq!(millionths(|to| hint.value(to)), [72871, 27330, 72871, 43396]);
    assert_eq!(millionths(|to| hint.chance(to)), [536793, 275397, 457822, 436159]);
}

#[test]
fn tables_of_formats_1_and_2_give_the_same_chances() {
    let text = "8192 4096 2048 1024 / 64 128 256 512 / 32 16 4 0 / 2 0 0 2";
    for table in [TABLE_1, TABLE_2] {
        let solver = Solver::hand_written().with_table(table.to_vec()).unwrap();
        let hint = evaluate(&solver, text);
        // The other two moves shift the wall.
        let [up, _, left, _] = millionths(|to| hint.chance(to));
        assert!(solver.is_from_table(Rules::default(), &board(text)));
        assert_eq!([up, left], [999_000, 745_566]);
    }
}
