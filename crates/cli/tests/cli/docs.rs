//! Runs the commands that the READMEs and `docs/` show.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::program::{PROGRAM, Player};

/// Stands for the program in a shell. Games are cut short, and a failure in a pipe is noted too.
const FUNCTION: &str = r#"game2048() {
    case "$*" in
        *--max-moves*) ;;
        auto*|judge*) command=$1; shift; set -- "$command" --max-moves 3 "$@" ;;
    esac
    "$PROGRAM" "$@" || touch failed
}"#;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// The path and the text of each Markdown file under `path`.
fn pages(path: &Path) -> Vec<(PathBuf, String)> {
    match std::fs::read_to_string(path) {
        Ok(text) if path.extension().is_some_and(|it| it == "md") => vec![(path.into(), text)],
        _ => entries(path).iter().flat_map(|entry| pages(entry)).collect(),
    }
}

#[test]
fn every_command_in_the_docs_succeeds() {
    let player = Player::new();
    player.text("--seed 42", "LDRU\nsave my save\n");
    player.write("game.vrs", "4x4-1_00000g00i");
    let table = root().join("crates/solver/weights/snake-512.table");
    std::fs::copy(table, player.folder().join("snake.table")).unwrap();
    std::os::unix::fs::symlink(root().join("examples"), player.folder().join("examples")).unwrap();
    let has_python = Command::new("python3").arg("--version").output().is_ok();

    let readmes = entries(&root().join("crates")).into_iter().chain([root()]);
    let paths = readmes.map(|folder| folder.join("README.md")).chain([root().join("docs")]);
    let mut count = 0;
    for (path, text) in paths.flat_map(|path| pages(&path)) {
        let blocks = text.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
        let blocks = blocks.filter(|block| has_python || !block.contains("python3"));
        for line in blocks.flat_map(str::lines).filter(|line| line.starts_with("game2048 ")) {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("{FUNCTION}\n{line}")]).env("PROGRAM", PROGRAM);
            shell.current_dir(player.folder()).env("GAME2048_DATA_DIR", player.folder());
            let output = shell.stdin(Stdio::null()).output().unwrap();
            let is_ok = output.status.success() && !player.folder().join("failed").exists();
            assert!(is_ok, "{path:?}: {line}\n{}", String::from_utf8_lossy(&output.stderr));
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn every_page_with_rust_code_is_a_doctest() {
    let doctests = std::fs::read_to_string(root().join("tests/doctests.rs")).unwrap();
    for (path, _) in pages(&root().join("docs")).iter().filter(|page| page.1.contains("```rust")) {
        let name = path.strip_prefix(root()).unwrap().to_string_lossy();
        assert!(doctests.contains(&*name), "add {name} to tests/doctests.rs");
    }
}
