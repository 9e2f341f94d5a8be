//! The flags, and the fields of the JSON. A later release may add to either.

use crate::program::Player;

const RULES: &str = "--seed --size --four-percent --target --chain --board --board-file";
const EFFORT: &str = "--depth --time-ms --weights";
const POSITION: &str = "seed board score moves max_tile status over legal four_percent chain";

#[test]
fn each_command_has_its_flags() {
    for (command, flags) in [
        ("", format!("{RULES} --daily --plain --version -V")),
        ("run", format!("{RULES} --replay --moves --moves-file --each --json")),
        ("games", "--json".into()),
        ("stats", "--json".into()),
        ("replay", "<GAME> --plain".into()),
        ("export", "<FILE>".into()),
        ("import", "<FILE>...".into()),
        ("hint", format!("{RULES} {EFFORT} --replay --each --json")),
        ("auto", format!("{RULES} {EFFORT} --games --threads --max-moves --each --json")),
        ("review", format!("<GAME> {EFFORT} --json")),
    ] {
        let help = Player::new().text(&format!("{command} --help"), "");
        let words: Vec<_> = help.split([' ', ',', '\n', '\r']).collect();
        for flag in flags.split(' ').chain(["--data-dir", "--help", "-h"]) {
            assert!(words.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn each_line_of_json_has_its_fields() {
    let player = Player::new();
    player.text("--seed 42", "LD\n");
    let game = format!("{POSITION} replay");
    let step = format!("{POSITION} key moved score_delta merges slides spawned");
    for (args, fields) in [
        ("run --seed 42 --moves L", &*game),
        ("run --seed 42 --moves L --each", &step),
        ("auto --size 2 --max-moves 1", &game),
        ("auto --size 2 --max-moves 1 --each", &step),
        ("games", &format!("{game} id name assisted daily splits")),
        ("stats", "size four_percent chain best_score best_score_without_undo best_tile"),
        ("stats", "games wins unfinished fastest"),
        ("hint --size 2", "best values depth goal chances"),
        ("review r1.ShkGKgY2DiDcKHM", "move played best loss grade board goal chances reason"),
        ("review r1.ShkGKgY2DiDcKHM", "seed four_percent chain"),
    ] {
        let line = player.json(args, "").pop().unwrap();
        for field in fields.split(' ') {
            assert!(line.get(field).is_some(), "{args} has lost {field}");
        }
    }
}
