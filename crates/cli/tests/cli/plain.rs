use app::protocol::{Capabilities, Event};
use app::runtime::{Launch, Scripted};
use serde_json::json;
use store::Store;
use store::backend::Memory;

use crate::program::Player;

#[test]
fn each_move_is_said_in_words_with_no_escape_code() {
    let text = Player::new().text("--plain --seed 1 --board 2_2/0_0", "up\nleft\nundo\nhelp\n");
    for expected in
        ["Up: nothing can move.", "Left. Made 4, for 4 points. New 2 at row", "Undone", "save NAME"]
    {
        assert!(text.contains(expected), "{expected}: {text}");
    }
    assert!(!text.contains('\x1b'));
}

#[test]
fn with_no_terminal_it_plays_by_lines_and_stores_the_same_game_as_run() {
    let player = Player::new();
    player.text("--seed 42", "LDR\n");
    assert!(player.text("", "up left\nquit\nright\n").contains("Resumed at move 3"));
    let (stored, run) = (player.json("games", ""), player.json("run --seed 42 --moves LDRUL", ""));
    assert_eq!((stored.len(), &stored[0]["replay"]), (1, &run[0]["replay"]));
    assert_eq!(json!([stored[0]["name"], stored[0]["assisted"]]), json!([null, false]));
    let id = stored[0]["id"].as_str().unwrap();
    assert_eq!(player.json(&format!("run --replay {id}"), ""), run);
}

#[test]
fn a_save_is_found_by_its_name_and_is_never_replaced() {
    let player = Player::new();
    let lines = "L\nsave ../我的 存档\nD\nsave ../我的 存档\nsaves\n";
    let (_, out, errors) = player.outcome("--seed 42", lines);
    assert!(errors.contains("already a save") && out.contains("../我的 存档: 0 points"));
    assert_eq!(player.json("run --replay ../我的_存档", "")[0]["moves"], 1);
    assert!(player.text("", "load ../我的 存档\n").contains("Resumed at move 1"));
}

#[test]
fn a_line_with_a_mistake_makes_no_move_and_play_goes_on() {
    let player = Player::new();
    let (_, _, errors) = player.outcome("--seed 42", "left sideways\ndown\n");
    assert!(errors.contains("\"sideways\""));
    assert_eq!(player.json("games", "")[0]["moves"], 1);
}

#[test]
fn a_finished_game_is_counted_and_not_resumed() {
    let player = Player::new();
    assert!(player.text("--seed 3 --size 2", &"LDRU".repeat(20)).contains("Game over"));
    let (game, stats) = (&player.json("games", "")[0], &player.json("stats", "")[0]);
    let rules = json!([stats["size"], stats["four_percent"], stats["chain"]]);
    assert!(rules == json!(["2x2", 10, false]) && stats["games"] == 1);
    assert_eq!((&stats["best_score"], &stats["best_tile"]), (&game["score"], &game["max_tile"]));
    assert_eq!(stats["wins"], u64::from(game["status"] == "won"));
    assert!(player.text("", "").contains("New game"));
}

#[test]
fn the_daily_game_is_resumed_if_begun() {
    let player = Player::new();
    player.text("--daily", "LDR\nnew\nLDR\n");
    assert!(player.text("--daily", "").contains("Resumed"));
    assert_eq!(player.json("games", "").len(), 2);
}

#[test]
fn a_hint_says_that_the_game_is_assisted() {
    let player = Player::new();
    let text = player.text("--seed 42 --size 3", "LD\nhint\nhint\n");
    assert_eq!(text.matches("marked as assisted").count(), 1);
    assert_eq!(text.matches("is best.").count(), 2);
    assert_eq!(player.json("games", "")[0]["assisted"], true);
}

#[test]
fn the_data_dir_flag_overrides_the_variable() {
    let player = Player::new();
    player.text("--data-dir elsewhere --seed 42", "L\n");
    assert_eq!(player.json("games", "").len(), 0);
    assert_eq!(player.json("games --data-dir elsewhere", "").len(), 1);
}

#[test]
fn a_restart_is_classic_and_passes_over_a_game_with_no_move() {
    let player = Player::new();
    player.text("--seed 3 --size 2", &"LDRU".repeat(20));
    assert!(player.text("", "status\n").contains("\n4x4\n"));
    player.text("--seed 42", "LD\nnew\n");
    player.text("--size 5", "");
    assert!(player.text("", "").contains("Resumed at move 2"));
}

#[test]
fn a_name_is_whole_in_json_and_no_control_character_is_ever_printed() {
    let (player, name) = (Player::new(), "a\u{202e}b\u{200f}c");
    let said = player.text("--seed 42", &format!("L\nsave {name}\nsaves\n"));
    let refused = player.refusal("replay x\u{202e}\u{9b}\x1b[2J", "");
    for text in [said, refused, player.text("games", ""), player.text("games --json", "")] {
        assert!(!text.contains(['\u{202e}', '\u{200f}', '\u{9b}', '\x1b']), "{text}");
    }
    assert_eq!(player.json("games", "")[0]["name"], name);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_line_is_answered_as_it_is_played_in_little_memory() {
    let player = Player::new();
    let mut talk = player.converse("--seed 1 --size 8");
    talk.send_line(&"LDRU".repeat(50_000));
    talk.read_until("Moves: 0");
    talk.read_until("Moves: ");
    let status = std::fs::read_to_string(format!("/proc/{}/status", talk.child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    // The answers, if they were held, would take 40 MB.
    assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 25_000, "{peak}");
    talk.end();
}

#[cfg(target_os = "linux")]
#[test]
fn lc_all_and_lc_messages_replace_lang() {
    let player = Player::new();
    player.write("settings.toml", "");
    for (variables, is_chinese) in [
        ("LANG=zh_CN.UTF-8", true),
        ("LANG=zh_CN.UTF-8 LC_ALL=", true),
        ("LANG=zh_CN.UTF-8 LC_ALL=C", false),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=it_IT", false),
        ("LANGUAGE=zh_CN LC_ALL=C.UTF-8", false),
        ("LANGUAGE=it:zh_CN LC_ALL=en_GB", true),
        ("LANG=en_GB LC_ALL=zh_CN", true),
    ] {
        let mut command = player.command("--plain --seed 1");
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(name);
        }
        command.envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert_eq!(text.contains("Score"), !is_chinese, "{variables}: {text}");
    }
}

/// A data folder in which a screen has begun to follow a game, and has then been closed.
fn following() -> Player {
    let (player, memory) = (Player::new(), Memory::default());
    let start = Launch::Resume;
    let mut screen = Scripted::new(Store::new(memory.clone()), Capabilities::TERMINAL, start, 0);
    screen.send(Event::Paste("2 2 0 / 0 8 0 / 0 0 0".into()));
    screen.keys("tab enter");
    drop(screen);
    std::fs::create_dir(player.folder().join("games")).unwrap();
    let stored = memory.files().into_iter().filter(|(name, _)| name.ends_with(".2048"));
    stored.for_each(|(name, bytes)| player.write(&name, bytes));
    player
}

#[test]
fn a_followed_game_asks_for_each_new_tile_and_gives_its_hints() {
    let player = following();
    let mut talk = player.converse("--plain");
    talk.read_until("the chance of making");
    talk.send_line("left");
    talk.read_until("Where did the new tile appear?");
    talk.send_line("3, 2, 4");
    assert!(talk.read_until("Left.").ends_with("New 4 at row 3, column 2."));
    talk.read_until("the chance of making");
    assert_eq!(talk.end(), "");
    assert_eq!(player.json("games", "")[0]["board"], json!([[4, 0, 0], [8, 0, 0], [0, 4, 0]]));
}

#[test]
fn a_followed_game_takes_no_other_move_or_wrong_tile_while_it_waits() {
    let player = following();
    let lines = "1 1 2\nleft down\n1 1 2\n9 9 2\nhint\nundo\n";
    let (_, _, warnings) = player.outcome("--plain", lines);
    let starts = ["A new tile", "First type", "That tile cannot", "That tile cannot", "First type"];
    assert_eq!(warnings.lines().count(), starts.len(), "{warnings}");
    for (line, start) in warnings.lines().zip(starts) {
        assert!(line.starts_with(start), "{warnings}");
    }
    assert_eq!(player.json("games", "")[0]["moves"], 0);
}

#[test]
fn hints_that_are_turned_on_come_once_a_line_and_outlast_a_restart() {
    let player = Player::new();
    let hints = |args, lines| player.text(args, lines).matches("the chance of making").count();
    assert_eq!(hints("--seed 42 --size 3", "LD\nhints\nRUL\nstatus\n"), 2);
    assert_eq!(hints("", "hints\nLDR\n"), 1);
    assert_eq!(hints("", "LDR\n"), 0);
}

#[test]
fn the_end_of_a_game_is_printed_in_order_among_the_keys_of_a_line() {
    let text = Player::new().text("--seed 3 --size 2", &format!("{} undo\n", "LDRU".repeat(20)));
    let places = ["Game over", "A new record!", "The screenshot is in", "Undone."];
    let places = places.map(|expected| text.find(expected).expect(expected));
    assert!(places.is_sorted() && text.matches("Game over").count() == 1, "{text}");
}
