//! The `train` and `calibrate` programs, on a few thousand moves.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use engine::{Game, Rules};
use solver::{Depth, Level, Solver};
use trainer::games::new_game;

fn run(program: &str, folder: &Path, options: &str) -> Output {
    Command::new(program).current_dir(folder).arg("out").args(options.split(' ')).output().unwrap()
}

fn train(folder: &Path, options: &str) -> Output {
    run(env!("CARGO_BIN_EXE_train"), folder, &format!("--shapes 1 --round-moves 30000 {options}"))
}

fn written(folder: &Path, output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(folder.join("out")).unwrap()
}

fn weights(folder: &Path, options: &str) -> Vec<u8> {
    written(folder, train(folder, options))
}

fn sized(size: &str) -> Rules {
    Rules::default().with_size(size.parse().unwrap())
}

fn mean_score(weights: &[u8], rules: Rules) -> u64 {
    let solver = Solver::from_bytes(weights).unwrap();
    let score = |seed| new_game(rules, seed, solver.player(Depth::MIN), u64::MAX).score();
    (0..50).map(score).sum::<u64>() / 50
}

#[test]
fn resumed_run_learns_the_same_as_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let unbroken = weights(folder.path(), "--rounds 4 --keep 5000");
    let resumable = "--rounds 4 --keep 5000 --checkpoint saved";
    assert!(weights(folder.path(), &format!("{resumable} --stop-after 3")) != unbroken);
    assert!(weights(folder.path(), resumable) == unbroken);
    // Random play averages about 1,100.
    assert!(mean_score(&unbroken, Rules::default()) > 2500);

    let other = train(folder.path(), "--rounds 4 --checkpoint saved --size 3x3");
    assert!(String::from_utf8(other.stderr).unwrap().contains("other rules"));
}

#[test]
fn any_size_and_rules_can_be_trained_for_both_orientations() {
    let folder = tempfile::tempdir().unwrap();
    let weights =
        weights(folder.path(), "--rounds 4 --size 2x5 --chain --four-percent 30 --horizon 500");
    for size in ["5x2", "2x5"] {
        let rules = sized(size).with_chain(true).with_four_percent(30).unwrap();
        assert_eq!(Solver::from_bytes(&weights).unwrap().check_rules(rules), Ok(()));
        // Random play averages under 300.
        assert!(mean_score(&weights, rules) > 600, "{size}");
    }
}

#[test]
fn calibration_gives_a_file_its_chances_and_leaves_its_values() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), sized("4x2"));
    let calibrate = |options| run(env!("CARGO_BIN_EXE_calibrate"), folder.path(), options);
    let before = weights(folder.path(), "--rounds 4 --size 4x2 --horizon 500");
    assert!(String::from_utf8(calibrate("--size 3x3").stderr).unwrap().contains("are for 4x2"));
    let after = written(folder.path(), calibrate("--size 4x2 --moves 3000"));
    let board = *Game::with_rules(rules, 1).board();
    let [before, after] =
        [before, after].map(|it| Solver::from_bytes(&it).unwrap().hint(rules, &board, None));
    assert!(before.values().eq(after.values()));
    let is_new = |(to, _)| before.chance(to).is_none() && after.chance(to).is_some();
    assert!(before.values().all(is_new));
}

#[test]
fn a_level_is_learned_and_calibrated_on_classic_4x4_alone() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::default());
    let refusal = train(folder.path(), "--level beginner --size 3x3").stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("only for classic 4x4"));
    weights(folder.path(), "--level beginner --rounds 4 --horizon 1000 --softness 2");
    let calibrated = run(env!("CARGO_BIN_EXE_calibrate"), folder.path(), "--moves 3000");
    let solver = Solver::from_bytes(&written(folder.path(), calibrated)).unwrap();
    let chance = |text: &str| {
        let hint = solver.hint(rules, &text.parse().unwrap(), None);
        hint.chance(hint.best().unwrap()).unwrap()
    };
    assert_eq!(solver.level(rules), Level::Beginner);
    assert!(chance("8765210010000000") > chance("1324253547261210") + 0.2);
}

#[test]
fn bad_checkpoint_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for bytes in [&b"some other file"[..], b"2048ckp2 cut off"] {
        fs::write(folder.path().join("saved"), bytes).unwrap();
        let output = train(folder.path(), "--rounds 1 --checkpoint saved");
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(b"Error: saved\n"));
        assert_eq!(fs::read(folder.path().join("saved")).unwrap(), bytes);
    }
}

/// Other systems would write every byte of such a file.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("out")).unwrap().set_len(5 << 30).unwrap();
    for (program, options, words) in [
        (env!("CARGO_BIN_EXE_calibrate"), "--chain", "not a file of weights"),
        (env!("CARGO_BIN_EXE_abridge"), "small", "not an endgame table"),
    ] {
        let error = String::from_utf8(run(program, folder.path(), options).stderr).unwrap();
        assert!(error.starts_with("Error: out\n") && error.contains(words), "{error}");
    }
}
