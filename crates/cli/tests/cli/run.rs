use serde_json::{Value, json};

use crate::program::Player;

#[test]
fn a_game_is_one_line_whose_replay_gives_the_same_game() {
    let player = Player::new();
    let game = player.json("run --seed 18446744073709551615 --size 5x3 --chain --moves LDRU", "");
    assert_eq!(game[0]["seed"], "18446744073709551615");
    let replay = game[0]["replay"].as_str().unwrap();
    assert_eq!(player.json(&format!("run --replay {replay}"), ""), game);
    assert_eq!(player.json("run --replay -", replay), game);
    player.write("game.txt", format!("{}\r\n{}\r\n", &replay[..9], &replay[9..]));
    assert_eq!(player.json("run --replay game.txt", ""), game);
}

#[test]
fn each_prints_the_opening_and_what_every_key_did() {
    let lines = Player::new()
        .json("run --seed 1 --board 0_2_2/0_0_0 --each --moves up_left_undo_redo_redo", "");
    let column = |field| Value::from_iter(lines.iter().map(|line| line[field].clone()));
    assert_eq!(column("key"), json!([null, "U", "L", "undo", "redo", "redo"]));
    assert_eq!(column("moved"), json!([false, false, true, true, true, false]));
    assert_eq!(lines[1]["spawned"], Value::Null);
    let left = &lines[2];
    assert_eq!((&left["score_delta"], &left["merges"]), (&json!(4), &json!([[0, 0, 4]])));
    assert_eq!(left["slides"], json!([[0, 1, 0, 0], [0, 2, 0, 0]]));
    let spawn: [usize; 3] = serde_json::from_value(left["spawned"].clone()).unwrap();
    assert_eq!(left["board"][spawn[0]][spawn[1]], spawn[2]);
}

#[test]
fn a_last_move_can_win_and_end_the_game() {
    let game = &Player::new().json("run --seed 1 --board aa34345645673456 --moves L", "")[0];
    assert_eq!(json!([game["status"], game["over"], game["legal"]]), json!(["won", true, []]));
}

#[test]
fn streamed_moves_are_answered_as_they_arrive_and_new_starts_again() {
    let mut talk = Player::new().converse("run --seed 42 --moves-file - --each --json");
    let opening = talk.read_until("\"key\":null");
    assert!(opening.contains("[[0,2,0,0],[0,0,2,0],[0,0,0,0],[0,0,0,0]]"));
    talk.send_line("left");
    assert!(talk.read_until("\"key\":\"L\"").contains("\"moves\":1"));
    talk.send_line("new 42");
    assert_eq!(talk.read_until("seed"), opening);
    assert_eq!(talk.end(), "");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let player = Player::new();
    player.write("moves.txt", "LDRU".repeat(20_000));
    for args in
        ["run --size 8 --moves-file moves.txt --each --json", "auto --size 2 --games 99999999999"]
    {
        let mut talk = player.converse(args);
        talk.read_until("");
        drop(talk.answers);
        let output = talk.child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args}");
    }
}

#[test]
fn files_may_be_utf16() {
    let player = Player::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    player.write("board.csv", utf16("\u{feff}谜题\r\n２，２\r\n0,0\r\n"));
    player.write("moves.txt", utf16("\u{feff}left\r\n"));
    assert_eq!(player.json("run --board-file board.csv --moves-file moves.txt", "")[0]["score"], 4);
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    let player = Player::new();
    for (args, cause) in [
        ("run --seed -1", "--seed"),
        ("run --size 9x2", "9"),
        ("run --four-percent 101", "101"),
        ("run --target 100", "100"),
        ("run --board 2_3/0_0", "3"),
        ("run --board 0_0/0_0", "tile"),
        ("run --moves LDX", "X"),
        ("run --moves-file absent.txt", "absent.txt"),
        ("run --replay r1.AAAA", "cut off"),
        ("run --replay nobody", "nobody"),
        ("run --replay nobody --seed 1", "cannot be used with"),
        ("run --board-file - --moves-file -", "only once"),
        ("--seed 1 run", "command first"),
        ("hint --depth 0", "--depth"),
        ("hint --depth 2 --time-ms 5", "cannot be used with"),
        ("hint --each --board 2_2/0_0", "cannot be used with"),
        ("auto --games 0", "--games"),
        ("auto --threads x", "--threads"),
        ("review nobody", "nobody"),
        ("hint --level expert", "--level: write beginner, regular, strong or coach, not expert"),
        ("hint --level regular --size 3", "--level: regular is only for 4x4"),
        ("auto --level strong --chain", "--level: strong is only for 4x4"),
        ("review r1.ShkGKgY2DiDcKHM --level beginner", "--level: beginner is only for 4x4"),
        ("hint --level beginner --table any", "--level: beginner has its own weights"),
    ] {
        let message = player.refusal(args, "");
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn input_beyond_its_limit_is_refused_by_naming_the_limit() {
    let player = Player::new();
    assert!(player.refusal("run --board-file -", vec![b' '; (64 << 10) + 1]).contains("64 KiB"));
    assert!(player.refusal("run --replay -", vec![b'A'; (64 << 20) + 1]).contains("64 MiB"));
}

#[test]
fn messages_are_in_chinese_if_the_settings_say_so() {
    let player = Player::new();
    player.write("settings.toml", "language = 'zh'");
    assert!(player.refusal("run --size 9", "").starts_with("错误"));
    assert!(player.text("--help", "").contains("用法"));
}

#[test]
fn only_play_stores_anything() {
    let player = Player::new();
    for args in ["run --moves LR", "games", "stats", "hint --size 3", "auto --size 2"] {
        player.text(args, "");
    }
    assert_eq!(std::fs::read_dir(player.folder()).unwrap().count(), 1);
}

#[test]
fn with_a_seed_a_bare_new_takes_the_next_one() {
    let player = Player::new();
    let lines = player.json("run --seed 7 --each --moves-file -", "new\nnew 100\nnew\n");
    assert_eq!(lines.iter().map(|it| &it["seed"]).collect::<Vec<_>>(), ["7", "8", "100", "101"]);
    assert!(player.text("run --help", "").contains("\"new"));
}

#[test]
fn each_prints_every_position_of_a_replay_unless_there_are_moves_to_make() {
    let player = Player::new();
    let replay = &player.replay("--seed 42 --moves LDR");
    let positions = player.json("run --seed 42 --moves LDR --each", "");
    assert_eq!(player.json("run --replay - --each", replay), positions);
    assert_eq!(player.json("run --replay - --each --moves U", replay).len(), 2);
}
