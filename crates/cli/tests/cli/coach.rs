use serde_json::{Value, json};

use crate::program::Player;

const TABLE: &[u8] = include_bytes!("../../../solver/tests/fixtures/format-1.table");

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
    talk.send_line("[[2,4],[0,0]]");
    assert!(talk.read_until("best").starts_with("{\"best\":\"D\""));
    talk.send_line("0 2 / 0 4");
    assert!(talk.read_until("best").starts_with("{\"best\":\"L\""));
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
    let (_, _, summary) = player.outcome(&format!("{args} --json"), "");
    assert!(summary.contains(&format!("Mean score: {mean:.0} ±")), "{mean}: {summary}");
    assert!(summary.contains(": 100.00%") && summary.contains("Moves per second"), "{summary}");
}

#[test]
fn auto_says_when_it_stopped_a_game() {
    let text = Player::new().text("auto --size 8 --depth 1 --max-moves 50", "");
    assert!(text.contains("Moves: 50") && text.contains("Stopped by --max-moves: 1"), "{text}");
}

#[test]
fn the_solver_finds_no_fault_with_its_own_game_and_some_with_a_blind_one() {
    let player = Player::new();
    let review = |replay: &str| player.json("review - --depth 2", replay);
    let own = review(&player.text("auto --seed 1 --depth 2 --max-moves 100 --json", ""));
    assert!(own.len() == 100 && own.iter().all(|it| it["grade"] == "best" && it["loss"] == 0.0));
    assert_eq!((&own[99]["move"], &own[99]["played"]), (&json!(100), &own[99]["best"]));

    let blind = review(&player.replay(&format!("--seed 1 --moves {}", "LURD".repeat(200))));
    assert!(blind.iter().any(|it| it["grade"] == "blunder" && it["best"] != it["played"]));
}

#[test]
fn a_review_in_words_tells_where_the_game_turned_and_why() {
    let player = Player::new();
    let game = player.json("run --board 64_32_16_8/32_16_8_4/16_8_4_2/64_32_16_0 --moves R", "");
    let replay = game[0]["replay"].as_str().unwrap();
    let text = player.text("review - --time-ms 1", replay).replace('\n', " ");
    for words in [
        "That move lost the game.",
        "Move 1: blunder After Right, a new tile on a marked cell can end the game. ",
        "After Right, 100% of games are over within 3 moves. After Down, ",
        "Played: Right",
        "[.] 64  32  16",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert_eq!(player.json("review -", replay)[0]["reason"], "spawn-can-end-game");
    let summary = json!({
        "seed": game[0]["seed"], "level": "coach", "accuracy": 0.0, "moments": [1],
        "habit": null, "ending": "play",
    });
    assert_eq!(player.json("review - --summary", replay), std::slice::from_ref(&summary));
    assert_eq!(player.text("review - --summary", replay).parse::<Value>().unwrap(), summary);
}

#[test]
fn a_hint_and_a_review_give_the_goal_and_the_chance_of_each_legal_move_or_null() {
    let player = Player::new();
    let hint = &player.json("hint --board 1024_1024_8_4/2_0_0_0/0_0_0_0/0_0_0_0", "")[0];
    assert!(hint["goal"] == 2048 && hint["chances"]["L"] == 1.0 && hint["chances"]["U"].is_null());
    assert!(player.text("hint --seed 1", "").contains("the chance of making 2048 is >99%."));
    let large = &player.json("hint --size 5 --seed 1", "")[0];
    assert_eq!(json!([large["goal"], large["chances"]]), json!([2048, null]));
    assert!(!player.text("hint --size 5 --seed 1", "").contains("chance"));

    let opening = &player.json("run --seed 42", "")[0];
    let first = &player.json("review -", &player.replay("--seed 42 --moves LD"))[0];
    assert_eq!((&first["board"], &first["goal"]), (&opening["board"], &json!(2048)));
    assert!(first["chances"]["L"].as_f64() > Some(0.9));
}

#[test]
fn weights_from_a_file_serve_their_own_rules_and_no_others() {
    let player = Player::new();
    player.write("small", include_bytes!("../../../solver/weights/4x2.weights"));
    player.write("old", include_bytes!("../../../solver/tests/fixtures/format-1.weights"));
    player.write("junk", "<html>");
    let review = format!("review {}", player.replay("--seed 1 --moves LDRU"));
    for command in ["hint --seed 1", "auto --seed 1 --max-moves 5", &review] {
        let with = |file| format!("{command} --weights {file}");
        assert_ne!(player.json(&with("old"), ""), player.json(command, ""));
        assert!(player.refusal(&with("small"), "").contains("is for 4x2, 10% fours"));
        assert!(player.refusal(&with("junk"), "").contains("not a file of weights"));
    }
    let hint = "hint --seed 1 --size 2x4";
    assert_eq!(player.json(&format!("{hint} --weights small"), ""), player.json(hint, ""));
    let refusal = player.refusal("hint --each --weights small", "2 2 / 0 0\n");
    assert!(refusal.contains("this game is 2x2"));
}

#[test]
fn auto_stops_at_the_move_that_first_makes_the_tile() {
    let (player, args) = (Player::new(), "auto --seed 1 --depth 1 --stop-at");
    let positions = player.json(&format!("{args} 64 --each"), "");
    let tops: Vec<_> = positions.iter().rev().take(2).map(|it| it["max_tile"].clone()).collect();
    assert_eq!(tops, [64, 32]);
    let text = player.text(&format!("{args} 64 --games 2"), "");
    assert!(text.contains("Stopped by --stop-at: 2") && !text.contains("--max-moves"), "{text}");
    assert!(player.refusal(&format!("{args} 2000"), "").contains("--stop-at: write a tile"));
}

#[test]
fn a_table_gives_chances_that_are_not_called_exact_and_a_wrong_one_is_refused() {
    let player = Player::new();
    player.write("whole", TABLE);
    player.write("cut", &TABLE[..TABLE.len() / 2]);
    player.write("junk", "<html>");
    let walled = "hint --board dcba678954201001";
    let tabled = &player.json(&format!("{walled} --table whole"), "")[0];
    assert!(tabled["exact"] == false && tabled["chances"]["U"].as_f64() > Some(0.99), "{tabled}");
    assert_ne!(tabled, &player.json(walled, "")[0]);
    assert_eq!(player.json("hint --seed 1 --size 2", "")[0]["exact"], true);
    for (args, words) in [
        ("--table cut", "cut: the table is cut off or damaged"),
        ("--table whole --table junk", "junk: this is not an endgame table"),
        ("--table whole --four-percent 20", "--table: the file is for 4x4, 10% fours"),
    ] {
        assert!(player.refusal(&format!("auto --seed 1 {args}"), "").contains(words), "{args}");
    }
}

/// Other systems would write every byte of such a file.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_is_refused_without_being_read() {
    let player = Player::new();
    for (start, flag, words) in [
        (&b""[..], "--table", "this is not an endgame table"),
        (TABLE, "--table", "the table is cut off or damaged"),
        (b"", "--weights", "this is not a file of weights"),
        (b"2048ntup", "--weights", "larger than the limit of 32 MiB"),
    ] {
        player.write("huge", start);
        let file = std::fs::File::options().write(true).open(player.folder().join("huge")).unwrap();
        file.set_len(5 << 30).unwrap();
        assert!(player.refusal(&format!("hint --seed 1 {flag} huge"), "").contains(words));
    }
}

#[test]
fn a_level_has_its_own_goal_and_chances_and_auto_plays_its_model() {
    let player = Player::new();
    let games = player.json("auto --level beginner --seed 0 --games 300", "");
    let mut own = engine::Game::new(1);
    solver::play(&mut solver::Level::Beginner.player(1).unwrap(), &mut own).unwrap();
    assert_eq!(games[1]["replay"], own.replay().to_string());

    let hint = &player.json("hint --level beginner --seed 1", "")[0];
    let stated = hint["chances"][hint["best"].as_str().unwrap()].as_f64().unwrap();
    let made = games.iter().filter(|game| game["max_tile"].as_u64() >= Some(512)).count();
    assert!(hint["goal"] == 512 && (stated - made as f64 / 300.0).abs() < 0.1, "{stated} {made}");
    let mean = games.iter().map(|game| game["score"].as_f64().unwrap()).sum::<f64>() / 300.0;
    let points = hint["points"][hint["best"].as_str().unwrap()].as_f64().unwrap();
    assert!((points / mean - 1.0).abs() < 0.15, "{points} for {mean}");
    assert!(player.text("hint --level Strong --seed 1", "").contains("For a strong player, the"));

    let replay = games[1]["replay"].as_str().unwrap();
    assert_eq!(player.json("review - --level regular --summary", replay)[0]["level"], "regular");
    assert_eq!(player.json("review - --level strong", replay)[0]["goal"], 4096);
    assert!(player.refusal("hint --each --level strong", "2 2 / 0 0\n").contains("only for 4x4"));
    assert!(player.text("--seed 1", "hint\n").contains("For a beginner, the chance of making 512"));
}
