//! The promises about stored games that take a second process.

use std::io::Write;
use std::time::Duration;

use crate::program::Player;

#[test]
fn a_second_program_starts_a_game_of_its_own_and_the_records_of_both_survive() {
    let player = Player::new();
    let mut first = player.converse("--seed 42 --size 5");
    first.send_line("LDRULDRULDRU");
    first.read_until("Moves: 12");

    let mut second = player.converse("");
    second.read_until("New game");
    second.send_line(&"LDRU".repeat(8));
    second.read_until("Moves: 0");
    second.read_until("Moves");
    first.send_line("L");
    first.read_until("Moves: 13");
    assert!(second.end().contains("another window"));
    first.end();

    assert_eq!(player.json("games", "").len(), 2);
    std::fs::remove_dir_all(player.folder().join("games")).unwrap();
    let stats = player.json("stats", "");
    assert!(stats.len() == 2 && stats.iter().all(|it| it["best_score"].as_u64() > Some(0)));
}

#[test]
fn a_kill_during_saving_leaves_a_whole_game_with_every_move_that_was_answered() {
    let player = Player::new();
    player.text("--seed 42 --size 8", "LD\n");
    let mut stored = 2;
    for round in 0..20 {
        let mut talk = player.converse("");
        talk.read_until(&format!("Resumed at move {stored}."));
        talk.send_line("LDRU");
        talk.read_until("Moves");
        let answered: u64 = talk.read_until("Moves").rsplit(' ').next().unwrap().parse().unwrap();
        // From here the program does little but save, a line at a time.
        talk.child.stdin.as_mut().unwrap().write_all("L\nD\nR\nU\n".repeat(50).as_bytes()).unwrap();
        std::thread::sleep(Duration::from_micros(700 * round));
        talk.child.kill().unwrap();
        talk.child.wait().unwrap();

        let games = player.json("games", "");
        stored = games[0]["moves"].as_u64().unwrap();
        assert!(games.len() == 1 && stored >= answered, "{stored} of {answered}");
    }
    assert!(!player.folder().join("damaged").exists());
}

#[test]
fn a_game_that_cannot_be_saved_ends_with_its_replay_and_status_1() {
    let player = Player::new();
    player.write("games", "in the way");
    let (status, _, errors) = player.outcome("--seed 42", "LD\n");
    assert!(errors.contains(&player.replay("--seed 42 --moves LD")));
    assert_eq!(status, Some(1));
}
