use std::fs;
use std::path::Path;

use engine::Rules;
use solver::{Solver, WeightsError};

use crate::{SOLVER, greedy, played, sized};

const FILE: &[u8] = include_bytes!("../../weights/classic.weights");

fn error(bytes: &[u8]) -> WeightsError {
    Solver::from_bytes(bytes).unwrap_err()
}

#[test]
fn the_files_are_small_together_and_each_gives_the_embedded_hints_of_its_rules() {
    let [classic, others @ ..] = ["4x4", "3x4", "3x3", "2x4"].map(sized);
    let mut total = 0;
    for rules in [classic, classic.with_chain(true), classic.with_four_percent(50).unwrap()]
        .into_iter()
        .chain(others)
    {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
        let bytes = fs::read(folder.join(Solver::weights_file(rules).unwrap())).unwrap();
        let (solver, game) = (Solver::from_bytes(&bytes).unwrap(), played(greedy, rules, 1, 15));
        let hint = |solver: &Solver| solver.hint(rules, game.board(), None);
        assert_eq!((hint(&solver), solver.check_rules(rules)), (hint(&SOLVER), Ok(())));
        assert_ne!(hint(&Solver::hand_written()), hint(&SOLVER));
        total += bytes.len();
    }
    assert!(total <= 8_000_000, "{total}");
}

#[test]
fn a_file_says_which_rules_it_is_for() {
    let (solver, classic) = (Solver::from_bytes(FILE).unwrap(), Rules::default());
    for other in [sized("4x3"), classic.with_chain(true), classic.with_four_percent(50).unwrap()] {
        let error = solver.check_rules(other).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the weights are for 4x4 without chain, with 10% to 20% fours"
        );
    }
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
