use std::fs;
use std::io::{self, Read};
use std::path::Path;

use engine::{Board4, Game, Rules};
use solver::internals::{CERTAIN, Numbering, encode_table};
use solver::{Depth, Level, Player, Solver, TableError, WeightsError, read_table, read_weights};

use crate::stored::{TABLE_1, TABLE_2};
use crate::{SOLVER, board, depth, greedy, played, sized};

const FILE: &[u8] = include_bytes!("../../weights/classic.weights");

fn shipped(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("weights").join(name)).unwrap()
}

fn error(bytes: &[u8]) -> WeightsError {
    Solver::from_bytes(bytes).unwrap_err()
}

#[test]
fn the_files_are_small_together_and_each_gives_the_embedded_hints_of_its_rules() {
    let mut total = 0;
    for options in ["", "chain", "four-percent=50", "size=3x4", "size=3x3", "size=2x4"] {
        let rules = options.parse().unwrap();
        let bytes = shipped(Solver::weights_file(rules).unwrap());
        let (solver, game) = (Solver::from_bytes(&bytes).unwrap(), played(greedy, rules, 1, 15));
        let hint = |solver: &Solver| solver.hint(rules, game.board(), None);
        assert_eq!((hint(&solver), solver.check_rules(rules)), (hint(&SOLVER), Ok(())));
        assert_ne!(hint(&Solver::hand_written()), hint(&SOLVER));
        total += bytes.len();
    }
    assert!(total <= 9_000_000, "{total}");
}

#[test]
fn a_levels_file_is_small_and_makes_a_solver_of_that_level() {
    let (rules, game) = (Rules::default(), played(greedy, Rules::default(), 1, 50));
    for level in [Level::Beginner, Level::Regular, Level::Strong] {
        let bytes = shipped(level.weights_file().unwrap());
        let (solver, embedded) = (Solver::from_bytes(&bytes).unwrap(), Solver::for_level(level));
        let hint = solver.hint(rules, game.board(), Depth::MAX);
        assert!(bytes.len() < 1_000_000 && solver.level(rules) == level);
        assert_eq!((hint.goal(), hint.depth()), (Some(level.min_goal()), depth(2)));
        assert_eq!(hint, embedded.hint(rules, game.board(), None));

        let other = played(greedy, sized("3x3"), 1, 10);
        let hint = |solver: &Solver| solver.hint(other.rules(), other.board(), None);
        assert_eq!((embedded.level(other.rules()), hint(&embedded)), (Level::Coach, hint(&SOLVER)));
    }
}

#[test]
fn only_a_board_that_has_a_tables_wall_needs_its_file() {
    let rules = Rules::default();
    let walled = board("16384 8192 4096 0 / 512 1024 2048 0 / 0 0 0 2 / 0 2 0 0");
    let table = shipped(Solver::table_file(rules, &walled).unwrap());
    let without = Solver::from_bytes(FILE).unwrap();
    let with = without.clone().with_table(table).unwrap();
    let (mut game, mut exact) = (Game::from_board(walled, rules, 0).unwrap(), 0);
    for _ in 0..100 {
        let hint = SOLVER.hint(rules, game.board(), depth(2));
        assert_eq!(hint, with.hint(rules, game.board(), depth(2)));
        assert_eq!(hint.best(), SOLVER.player(depth(2)).choose(rules, game.board()));
        assert!(!without.is_from_table(rules, game.board()));
        exact += u32::from(SOLVER.is_from_table(rules, game.board()));
        game.apply(hint.best().unwrap());
    }
    assert!(exact > 50, "{exact}");
    assert_eq!(Solver::table_file(rules, played(greedy, rules, 1, 100).board()), None);
    assert_eq!(Solver::table_file(rules.with_chain(true), &walled), None);
}

#[test]
fn an_estimate_far_above_a_tables_chance_is_stated_in_its_place() {
    let numbering = Numbering::try_from("dcba678954000000".parse::<Board4>().unwrap()).unwrap();
    for (chance, is_exact) in [(CERTAIN, true), (CERTAIN / 4, false)] {
        let table = encode_table(&numbering, 10, (0..numbering.boards()).map(|it| (it, chance)));
        let solver = SOLVER.with_table(table).unwrap();
        assert_eq!(solver.is_from_table(Rules::default(), &board("dcba678954201001")), is_exact);
    }
}

#[test]
fn a_file_says_which_rules_it_is_for() {
    let (solver, classic) = (Solver::from_bytes(FILE).unwrap(), Rules::default());
    for other in [sized("4x3"), classic.with_chain(true), classic.with_four_percent(50).unwrap()] {
        let error = solver.check_rules(other).unwrap_err();
        let expected = "the weights are for 4x4 without chain, with 10% to 20% fours and no walls";
        assert_eq!(error.to_string(), expected);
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
    assert_eq!(error(&[FILE, &vec![0; 32 << 20]].concat()), WeightsError::TooLarge);
    assert_eq!(error(b"2048ntup\x00\x00\x00\xff\xff"), WeightsError::Version(255));
}

/// An endless file that starts with these bytes, and a limit that shows how much of it was read.
fn endless(start: &[u8]) -> io::Take<impl Read> {
    start.chain(io::repeat(0)).take(u64::MAX)
}

#[test]
fn reading_weights_stops_at_wrong_first_bytes_or_at_the_size_limit() {
    assert_eq!(read_weights(FILE).unwrap().as_deref(), Ok(FILE));
    for (start, error, max_read) in
        [(&[][..], WeightsError::NotWeights, 8), (FILE, WeightsError::TooLarge, 33 << 20)]
    {
        let mut file = endless(start);
        assert_eq!(read_weights(&mut file).unwrap(), Err(error));
        assert!(u64::MAX - file.limit() <= max_read);
    }
}

#[test]
fn reading_a_table_stops_at_wrong_first_bytes_or_at_the_length_that_it_declares() {
    for (table, len) in [(TABLE_1, Some(TABLE_1.len() as u64)), (TABLE_1, None), (TABLE_2, None)] {
        assert_eq!(read_table(table, len).unwrap().as_deref(), Ok(table));
    }
    for (start, len, error, max_read) in [
        (&[][..], None, TableError::NotTable, 100),
        (b"2048wall\0\0\0\0\x01", None, TableError::Damaged, 100),
        (b"2048wall\0\0\0\0\x09", None, TableError::Version(9), 100),
        (TABLE_1, None, TableError::Damaged, TABLE_1.len() as u64 + 1),
        (TABLE_1, Some(5 << 30), TableError::Damaged, 100),
        (TABLE_2, Some(5 << 30), TableError::Damaged, 100),
    ] {
        let mut file = endless(start);
        assert_eq!(read_table(&mut file, len).unwrap(), Err(error));
        assert!(u64::MAX - file.limit() <= max_read, "{error}");
    }
}
