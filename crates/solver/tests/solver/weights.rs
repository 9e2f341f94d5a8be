use engine::Rules;
use solver::{Solver, WeightsError};

use crate::{SOLVER, greedy, played};

const FILE: &[u8] = include_bytes!("../../weights/classic.weights");

fn error(bytes: &[u8]) -> WeightsError {
    Solver::from_bytes(bytes).unwrap_err()
}

#[test]
fn file_is_small_and_gives_the_embedded_hints() {
    assert!(FILE.len() <= 8_000_000);
    let game = played(greedy, Rules::default(), 1, 100);
    let hint = |solver: Solver| solver.hint(game.rules(), game.board(), None);
    assert_eq!(hint(Solver::from_bytes(FILE).unwrap()), hint(SOLVER));
    assert_ne!(hint(Solver::hand_written()), hint(SOLVER));
}

#[test]
fn cut_off_or_lengthened_file_is_damaged() {
    for length in (8..20).chain([FILE.len() / 2, FILE.len() - 1]) {
        assert_eq!(error(&FILE[..length]), WeightsError::Damaged, "{length}");
    }
    assert_eq!(error(&[FILE, &[0]].concat()), WeightsError::Damaged);
}

#[test]
fn one_flipped_bit_is_damage() {
    for at in (8..20).chain([FILE.len() / 2, FILE.len() - 1]) {
        let mut bytes = FILE.to_vec();
        bytes[at] ^= 1;
        assert_eq!(error(&bytes), WeightsError::Damaged, "{at}");
    }
}

#[test]
fn other_files_are_not_weights() {
    for bytes in [&b""[..], &FILE[..7], b"<!doctype html><title>404</title>"] {
        assert_eq!(error(bytes), WeightsError::NotWeights);
    }
    assert_eq!(error(&vec![0; (32 << 20) + 1]), WeightsError::TooLarge);
}
