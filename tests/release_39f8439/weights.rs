//! Format 2 of the weights, which people may have trained for themselves.
//!
//! The release's own encoder wrote the file from made-up numbers, so it is no good at the game. It
//! has two shapes on 4x3, and a table of chances at its end.

use engine::{Direction, Rules, Size};
use solver::{Depth, Solver};

use crate::board;

const FILE: &[u8] = include_bytes!("format-2.weights");

#[test]
fn format_2_gives_the_same_values() {
    let solver = Solver::from_bytes(FILE).unwrap();
    // Small tiles, large ones with gaps, ones from 65536 up, and a board the tall way up.
    for (text, expected) in [
        ("2 0 4 0 / 0 8 2 0 / 0 32 64 0", [487392, 471855, 472891, 474902]),
        ("8192 2048 256 0 / 1024 128 2 0 / 0 16 4 0", [0, 516094, 492328, 525175]),
        ("1m 64k 512 0 / 32k 8 2 0 / 4 0 4096 0", [0, 505125, 505369, 496654]),
        ("512 64 0 / 128 8 2 / 0 0 4 / 2 16 0", [490683, 471368, 497569, 485869]),
    ] {
        // Depth 1 is the evaluation alone, whatever becomes of the search.
        let hint = solver.hint(Rules::default(), &board(text), Depth::MIN);
        let millionths = |direction| hint.value(direction).map_or(0, |it| (it * 1e6) as u32);
        assert_eq!(Direction::ALL.map(millionths), expected, "{text}");
    }
}

#[test]
fn format_2_says_which_rules_it_is_for() {
    let (solver, size) = (Solver::from_bytes(FILE).unwrap(), Size::new(4, 3).unwrap());
    assert_eq!(solver.check_rules(Rules::default().with_size(size)), Ok(()));
    let other = solver.check_rules(Rules::default()).unwrap_err();
    assert_eq!((other.size, other.chain, other.four_percents), (size, false, 5..=20));
    assert_eq!(Solver::weights_file(Rules::default()), Some("classic.weights"));
}
