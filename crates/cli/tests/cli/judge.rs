//! `judge`, with bots in the shell.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Command;

use engine::{Game, Replay};
use serde_json::{Value, json};

use crate::program::Player;

/// Answers `$line` with its first legal move.
const ANSWER: &str = r#"legal=${line#*'"legal":["'}; echo "${legal%%'"'*}""#;

fn with_bot(script: &str) -> Player {
    let player = Player::new();
    player.write("bot", script.replace("ANSWER", ANSWER));
    player
}

fn judged(player: &Player, flags: &str) -> (Vec<Value>, String) {
    let (status, out, errors) =
        player.outcome(&format!("judge --json --seed 7 {flags} -- sh bot"), "");
    assert_eq!(status, Some(0), "{errors}");
    (out.lines().map(|line| line.parse().unwrap()).collect(), errors)
}

#[test]
fn one_process_plays_each_seed_to_its_end_and_sees_only_the_position() {
    let player = with_bot(
        r#"echo started >&2
        while read -r line; do echo "$line" >> prompts; ANSWER; done
        echo finished >&2"#,
    );
    let (games, errors) = judged(&player, "--games 3 --size 3 --move-ms 60000");
    for (seed, line) in (7..10).zip(&games) {
        let replay: Replay = line["replay"].as_str().unwrap().parse().unwrap();
        let game = Game::from_replay(&replay).unwrap();
        assert!(game.is_over() && game.seed() == seed);
        assert_eq!(&line["score"], &json!(game.score()));
        assert_eq!(line.get("forfeit"), Some(&Value::Null));
    }
    assert!(errors.starts_with("started\nfinished\nGames: 3\nMean score: "), "{errors}");

    let prompts = fs::read_to_string(player.folder().join("prompts")).unwrap();
    let moves: u64 = games.iter().map(|game| game["moves"].as_u64().unwrap()).sum();
    assert_eq!(prompts.lines().count() as u64, moves);
    let opening = &player.json("run --seed 7 --size 3", "")[0];
    let first =
        json!({"board": opening["board"], "score": 0, "moves": 0, "legal": opening["legal"]});
    assert_eq!(prompts.lines().next(), Some(&*first.to_string()));
}

#[test]
fn a_bot_that_misbehaves_loses_that_game_and_no_more() {
    let blocked =
        r#"for to in U D L R; do case $line in *\"$to\"*) ;; *) echo $to; break;; esac; done"#;
    for (fault, forfeit, why) in [
        ("exit 3", "exit", "ended"),
        ("sleep 1000 & exit", "exit", "ended"),
        ("sleep 1000", "timeout", "no answer in 2000 ms"),
        ("echo sideways", "invalid", "\"sideways\""),
        ("echo", "invalid", "\"\""),
        (r"printf '\033[2J\377\n'", "invalid", "[2J"),
        ("cat /dev/zero", "invalid", "not a direction"),
        ("yes no", "invalid", "\"no\""),
        (blocked, "blocked", "is blocked"),
    ] {
        // It goes wrong once, on a board with a blocked move, and not on its first.
        let player = with_bot(&format!(
            r#"read -r line; ANSWER
            while read -r line; do
                case $line in *'"U","D","L","R"'*) ANSWER; continue;; esac
                if [ -e failed ]; then ANSWER; else : > failed; {fault}; fi
            done"#
        ));
        let (games, errors) = judged(&player, "--games 2 --size 3 --move-ms 2000");
        let ends = games.iter().map(|game| (game["forfeit"].clone(), game["over"].clone()));
        assert!(ends.eq([(json!(forfeit), json!(false)), (json!(null), json!(true))]), "{fault}");
        assert!(errors.contains(why) && errors.contains("Forfeited: 1"), "{fault}: {errors}");
        assert!(!errors.contains('\x1b') && errors.len() < 1000, "{fault}");
    }
}

#[test]
fn with_retries_a_bot_is_told_its_error_and_answers_again() {
    let player = with_bot(
        r#"read -r line; printf '\357\273\277'; ANSWER
        read -r line; printf '%0200d\n' 0
        read -r line; echo "$line" > second; echo no
        while read -r line; do ANSWER; done"#,
    );
    let games = judged(&player, "--size 2 --retries 2").0;
    assert_eq!([&games[0]["retries"], &games[0]["forfeit"]], [&json!(2), &Value::Null]);
    let second = fs::read_to_string(player.folder().join("second")).unwrap();
    assert!(second.contains(r#""moves":1"#) && second.contains("is not a direction"), "{second}");
    assert_eq!(judged(&player, "--size 2 --retries 1").0[0]["forfeit"], "invalid");
}

#[test]
fn a_hangup_under_nohup_or_a_suspension_costs_a_bot_nothing() {
    let player = with_bot(
        "read -r line; ANSWER; read -r line
        kill -HUP $PPID; kill -STOP $PPID; sleep 3; kill -CONT $PPID; ANSWER
        while read -r line; do ANSWER; done",
    );
    let judge = player.command("judge --json --size 2 --seed 7 --move-ms 2000 -- sh bot");
    let mut nohup = Command::new("nohup");
    nohup.arg(judge.get_program()).args(judge.get_args()).current_dir(player.folder());
    let output = String::from_utf8(nohup.output().unwrap().stdout).unwrap();
    assert!(output.contains(r#""forfeit":null"#), "{output}");
}

#[test]
fn a_bot_that_never_moves_is_a_failure() {
    assert_eq!(with_bot("exit").output("judge --games 2 -- sh bot", "").status.code(), Some(1));
}

/// Every process of the bot holds its standard error, so that ends only when they all have.
#[test]
fn no_process_is_left_behind_after_the_last_game_or_a_signal() {
    let player =
        with_bot("sleep 1000 >/dev/null & while read -r line; do ANSWER; done; sleep 1000");
    assert_eq!(judged(&player, "--size 2").0.len(), 1);

    for signal in ["-INT", "-TERM"] {
        let player = with_bot("trap '' INT TERM; sleep 1000 & echo started >&2; sleep 1000");
        let mut judge = player.command("judge --move-ms 1000000 -- sh bot").spawn().unwrap();
        let (mut errors, mut said) = (BufReader::new(judge.stderr.take().unwrap()), String::new());
        errors.read_line(&mut said).unwrap();
        let kill = format!("kill {signal} {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        errors.read_to_string(&mut said).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(1));
        assert_eq!(&*said, "started\nerror: interrupted\n");
    }
}

#[test]
fn a_command_that_cannot_be_started_is_named() {
    let player = Player::new();
    assert!(player.refusal("judge -- ./no-such-bot", "").contains("cannot start ./no-such-bot"));
    assert!(player.refusal("judge", "").contains("COMMAND"));
    assert!(player.refusal("judge --move-ms 0 -- sh", "").contains("--move-ms"));
}
