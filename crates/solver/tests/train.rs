//! The `train` program, on a few thousand moves.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use engine::Game;
use solver::{Depth, Solver, play};

fn train(folder: &Path, options: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_train"));
    command.current_dir(folder).args(["out", "--round-moves", "30000"]).args(options.split(' '));
    command.output().unwrap()
}

fn weights(folder: &Path, options: &str) -> Vec<u8> {
    let output = train(folder, options);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(folder.join("out")).unwrap()
}

#[test]
fn resumed_run_learns_the_same_as_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let unbroken = weights(folder.path(), "--rounds 2");
    assert!(weights(folder.path(), "--rounds 1 --checkpoint saved") != unbroken);
    assert!(weights(folder.path(), "--rounds 2 --checkpoint saved") == unbroken);

    let mut player = Solver::from_bytes(&unbroken).unwrap().player(Depth::MIN);
    let score = |seed| {
        let mut game = Game::new(seed);
        play(&mut player, &mut game).unwrap();
        game.score()
    };
    // Random play averages about 1,100.
    let mean = (0..50).map(score).sum::<u64>() / 50;
    assert!(mean > 2500, "{mean}");
}

#[test]
fn bad_checkpoint_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for bytes in [&b"some other file"[..], b"2048ckp1 cut off"] {
        fs::write(folder.path().join("saved"), bytes).unwrap();
        let output = train(folder.path(), "--rounds 1 --checkpoint saved");
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(b"error: saved: "));
        assert_eq!(fs::read(folder.path().join("saved")).unwrap(), bytes);
    }
}
