use serde_json::json;

use crate::program::Player;

/// Two moves of 2048verse, with one byte a digit.
const VERSE: &[u8] = b"4x4-1_00000g00i\xff0h";

#[test]
fn another_programs_game_opens_wherever_a_replay_does_and_is_not_stored_for_that() {
    let player = Player::new();
    player.write("game.vrs", VERSE);
    let game = player.json("run --replay game.vrs", "").remove(0);
    assert_eq!(json!([game["score"], game["moves"]]), json!([4, 2]));
    assert_eq!(game["board"][3], json!([4, 2, 0, 0]));
    let replay = game["replay"].as_str().unwrap();
    assert!(replay.starts_with("r2."));
    for input in [replay, "4x4-1_00000g00iÿ0h\r\n"] {
        assert_eq!(player.json("run --replay -", input)[0], game);
    }
    assert!(player.text("replay game.vrs --plain", "").contains("Down. New 2 at row 1, column 2."));
    assert_eq!(player.json("review game.vrs", "")[1]["board"][0], json!([4, 2, 0, 0]));
    assert!(player.json("games", "").is_empty());
}

#[test]
fn import_stores_each_game_once_and_goes_on_past_a_bad_file() {
    let player = Player::new();
    player.write("game.vrs", VERSE);
    player.write("illegal.vrs", "4x4-1_00000g00i00i");
    player.write("binary.vrs", [0x12, 0x80, 0xff, 0xfe, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let (status, out, errors) =
        player.outcome("import illegal.vrs game.vrs binary.vrs game.vrs", "");
    assert_eq!(status, Some(2));
    assert!(out.matches("Added.").count() == 1 && out.ends_with("Stored already.\n"), "{out}");
    assert!(errors.contains("illegal.vrs: move 2 is illegal") && errors.contains("2048verse"));
    let games = player.json("games", "");
    assert_eq!(json!([games.len(), games[0]["assisted"]]), json!([1, true]));
    assert!(player.text("import -", games[0]["replay"].as_str().unwrap()).contains("already"));
}

#[test]
fn a_pasted_position_is_read_by_every_flag_that_takes_a_board() {
    let (player, flat) = (Player::new(), "[2,0,4,16k]");
    for (args, input) in [(&format!("run --board {flat}")[..], ""), ("run --board-file -", flat)] {
        assert_eq!(player.json(args, input)[0]["board"], json!([[2, 0], [4, 16384]]));
    }
    assert_eq!(player.json("hint --each", flat).len(), 1);
    assert!(player.refusal("run --board 0x0000000000000321", "").contains("in two ways"));
}
