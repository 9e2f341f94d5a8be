//! One command's JSON as the next one's input.

use crate::program::Player;

const AUTO: &str = "auto --seed 1 --games 2 --size 3 --depth 1 --max-moves 9";

#[test]
fn the_games_of_auto_are_each_reviewed_imported_or_printed_by_position() {
    let player = Player::new();
    let games = player.text(&format!("{AUTO} --json"), "");
    let reviewed = player.json("review - --depth 1", &games);
    assert_eq!(reviewed.len(), 18);
    assert_eq!(reviewed[8]["seed"], "1");
    assert_eq!(reviewed[9]["seed"], "2");
    assert!(reviewed.iter().all(|line| line["grade"] == "best"));
    assert!(player.text("review -", &games).contains("Seed: 2"));
    assert_eq!(player.text("import -", &games).matches("Added").count(), 2);

    let positions: Vec<_> =
        games.lines().flat_map(|line| player.json("run --replay - --each", line)).collect();
    assert_eq!((positions.len(), player.json(&format!("{AUTO} --each"), "")), (20, positions));
    let refusal = player.refusal("run --replay -", &games);
    assert!(refusal.contains("takes one game, and the input has 2"));
}

#[test]
fn positions_are_hinted_under_the_rules_of_their_own_game() {
    let player = Player::new();
    let positions =
        player.text("run --seed 1 --board 2_2_4/0_8_0 --chain --moves LD --each --json", "");
    let hints = player.json("hint --each", &positions);
    let first =
        |flags: &str| player.json(&format!("hint --board 2_2_4/0_8_0 {flags}"), "").remove(0);
    assert!(hints.len() == 3 && hints[0] == first("--chain") && hints[0] != first(""));
}

#[test]
fn a_line_that_is_cut_off_or_has_no_game_is_refused_with_its_number() {
    let player = Player::new();
    let (game, step) =
        (player.text("run --seed 1 --json", ""), player.text("run --seed 1 --each --json", ""));
    assert!(player.refusal("review -", &step).contains("leave out --each"));
    let refusal = player.refusal("review -", format!("{game}{}", &game[..60]));
    assert!(refusal.contains("line 2") && refusal.contains("JSON"), "{refusal}");
    assert!(player.refusal("hint --each", &step[..60]).contains("line 1"));
}
