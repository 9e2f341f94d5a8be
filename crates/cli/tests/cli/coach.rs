use serde_json::{Value, json};

use crate::program::Player;

#[test]
fn a_hint_has_a_value_for_each_legal_move() {
    let player = Player::new();
    let hint = &player.json("hint --board 2_4_8_16/0_0_0_0/0_0_0_0/0_0_0_0", "")[0];
    assert_eq!(hint["best"], "D");
    assert_eq!(hint["values"].as_object().unwrap().keys().collect::<Vec<_>>(), ["D"]);
    let stuck = &player.json("hint --board 2_4/4_2 --time-ms 5", "")[0];
    assert_eq!(json!([stuck["best"], stuck["values"]]), json!([null, {}]));
}

#[test]
fn each_answers_a_board_as_it_arrives_and_a_bad_one_names_its_line() {
    let mut talk = Player::new().converse("hint --each --json --depth 1");
    talk.say("[[2,4],[0,0]]");
    assert!(talk.hear("best").starts_with("{\"best\":\"D\""));
    talk.say("0 2 / 0 4");
    assert!(talk.hear("best").starts_with("{\"best\":\"L\""));
    talk.end();
    assert!(Player::new().refusal("hint --each", "\n2 3 / 0 0\n").contains("line 2"));
}

#[test]
fn auto_prints_games_in_the_order_of_their_seeds_on_any_number_of_threads() {
    let player = Player::new();
    let args = "auto --size 3 --depth 1 --games 12 --seed 18446744073709551614";
    let games = player.json(&format!("{args} --threads 4"), "");
    assert_eq!(games, player.json(&format!("{args} --threads 1"), ""));
    let seeds: Vec<_> = games.iter().map(|game| game["seed"].as_str().unwrap()).collect();
    assert_eq!(seeds[1..4], ["18446744073709551615", "0", "1"]);
    assert!(games.len() == 12 && games.iter().all(|game| game["over"] == true));

    let mean = games.iter().map(|game| game["score"].as_f64().unwrap()).sum::<f64>() / 12.0;
    let summary = String::from_utf8(player.output(&format!("{args} --json"), "").stderr).unwrap();
    assert!(summary.contains(&format!("Mean score: {mean:.0} ±")), "{mean}: {summary}");
    assert!(summary.contains(": 100.00%") && summary.contains("Moves a second"), "{summary}");
}

#[test]
fn auto_says_when_it_stopped_a_game() {
    let text = Player::new().text("auto --size 8 --depth 1 --max-moves 50", "");
    assert!(text.contains("Moves: 50") && text.contains("Stopped by --max-moves: 1"), "{text}");
}

#[test]
fn the_solver_finds_no_fault_with_its_own_game_and_some_with_a_blind_one() {
    let player = Player::new();
    let review = |game: &Value| player.json("review - --depth 2", game["replay"].as_str().unwrap());
    let own = review(&player.json("auto --seed 1 --depth 2 --max-moves 100", "")[0]);
    assert!(own.len() == 100 && own.iter().all(|it| it["grade"] == "best" && it["loss"] == 0.0));
    assert_eq!((&own[99]["move"], &own[99]["played"]), (&json!(100), &own[99]["best"]));

    let blind = player.json(&format!("run --seed 1 --moves {}", "LURD".repeat(200)), "");
    assert!(
        review(&blind[0]).iter().any(|it| it["grade"] == "blunder" && it["best"] != it["played"])
    );
}

#[test]
fn a_review_in_words_shows_the_five_costliest_moves() {
    let player = Player::new();
    player.text("--seed 1 --size 3", &("LURD".repeat(100) + "\nsave blind\n"));
    let text = player.text("review blind --time-ms 1", "");
    assert!(text.starts_with("Accuracy: ") && text.matches("was better").count() == 5, "{text}");
}
