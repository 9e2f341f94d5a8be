//! Format 1 of the weights, which people may have trained for themselves.
//!
//! The file was made from the description in docs/solver.md, and is no good at the game. A value
//! of 1 is 16384, stage `s` has `8000 + 3s`, and block `b` has `b % 301 - 150`. When 7 divides `b`,
//! the block has details, of which number `d` is `3d - 290`.

use engine::{Direction, Rules};
use solver::{Depth, Solver, WeightsError};

use crate::board;

const FILE: &[u8] = include_bytes!("format-1.weights");

#[test]
fn format_1_gives_the_same_values() {
    // Small tiles, large ones with gaps, ones from 65536 up, and more than there are ranks for.
    let sums = [
        ("1020031005604120", [5417, 4942, 5065, 5188]),
        ("db80a71004205301", [8056, 7650, 7467, 7352]),
        ("kg90f3102c046001", [6364, 7160, 6835, 7082]),
        ("789aedcb0fg13020", [7916, 8781, 9999, 8603]),
    ];
    let solver = Solver::from_bytes(FILE).unwrap();
    for (text, sums) in sums {
        // Depth 1 is the evaluation alone, whatever becomes of the search.
        let hint = solver.hint(Rules::default(), &board(text), Depth::MIN);
        let values = sums.map(|sum| Some(f64::from(sum) / 16384.0));
        assert_eq!(Direction::ALL.map(|direction| hint.value(direction)), values, "{text}");
    }
}

#[test]
fn bad_files_give_their_errors() {
    let error = |bytes: &[u8]| Solver::from_bytes(bytes).unwrap_err();
    assert_eq!(error(&vec![0; (32 << 20) + 1]), WeightsError::TooLarge);
    assert_eq!(error(b"hello"), WeightsError::NotWeights);
    assert_eq!(error(b"2048ntup\x00\x00\x00\xff\xff"), WeightsError::Version(255_u8));
    assert_eq!(error(&FILE[..FILE.len() - 1]), WeightsError::Damaged);
}
