//! The fields of the JSON, which scripts rely on. A later release may add more.

use crate::program::Player;

const POSITION: &str = "seed board score moves max_tile status over legal four_percent chain \
                        walls evil time_limit";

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
        ("stats", "games wins unfinished fastest walls evil time_limit"),
        ("hint --size 2", "best values depth goal chances points"),
        ("review r1.ShkGKgY2DiDcKHM", "move played best loss grade board goal chances reason"),
        ("review r1.ShkGKgY2DiDcKHM", "points seed four_percent chain walls evil time_limit"),
    ] {
        let line = player.json(args, "").pop().unwrap();
        for field in fields.split(' ') {
            assert!(line.get(field).is_some(), "{args} has lost {field}");
        }
    }
}

#[test]
fn a_printed_line_carries_its_walls_to_the_next_command() {
    let player = Player::new();
    let line = player.json("run --seed 42 --walls 2 --evil --moves DLD", "").remove(0);
    assert_eq!(line["walls"].to_string(), "[[0,1],[1,2]]");
    assert_eq!(line["board"][0][1], 0);
    let by_line = player.json("hint --each", &line.to_string());
    assert_eq!(by_line, player.json("hint --replay -", line["replay"].as_str().unwrap()));
    assert!(by_line[0]["chances"].is_null() && by_line[0]["points"].is_null());
}

#[test]
fn a_review_draws_the_walls_in_its_boards() {
    let player = Player::new();
    let flags = format!("--seed 1 --size 3 --walls 1 --moves {}", "LURD".repeat(99));
    assert!(player.text("review -", &player.replay(&flags)).contains(" # "));
}
