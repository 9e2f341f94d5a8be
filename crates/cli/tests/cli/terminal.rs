use std::io::{Read, Write};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use crate::program::{PROGRAM, Player};
use crate::pty::{Terminal, command, has_text};

fn play(player: &Player, args: &[&str]) -> Terminal {
    let mut terminal = Terminal::open(PROGRAM, args, player.folder());
    terminal.wait_for("Score");
    terminal
}

fn assert_restored(terminal: &mut Terminal) {
    terminal.wait_until(|screen| {
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    });
}

fn assert_ends_well(terminal: &mut Terminal) {
    assert_restored(terminal);
    assert!(terminal.child.wait().unwrap().success());
    let modes = format!("{:?}", terminal.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON"), "{modes}");
}

fn assert_stored(player: &Player, moves: &str) {
    let expected = player.replay(&format!("--seed 42 --moves {moves}"));
    assert_eq!(player.json("games", "")[0]["replay"], expected);
}

#[test]
fn a_burst_of_keys_and_a_quit_store_the_same_game_as_run() {
    for quit in ["q", "\x03"] {
        let player = Player::new();
        let mut terminal = play(&player, &["--seed", "42", "--size", "8"]);
        // More than the 1,024 bytes that crossterm reads at once.
        terminal.send(&("\x1b[DsLk\x1b[B".repeat(150) + quit));
        assert_ends_well(&mut terminal);
        assert_stored(&player, &("LDRUD".repeat(150) + " --size 8"));
    }
}

#[test]
fn a_signal_loses_nothing_and_restores_the_terminal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let player = Player::new();
        let mut terminal = play(&player, &["--seed", "42"]);
        terminal.send("asd");
        terminal.wait_for("Moves 3");
        let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        assert_ends_well(&mut terminal);
        assert_stored(&player, "LDR");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_draws_it_all_again() {
    let player = Player::new();
    let mut shell = Terminal::open("sh", &["-i"], player.folder());
    shell.send(&format!("'{PROGRAM}' --seed 42\n"));
    shell.wait_for("arrow key");
    shell.send("a\x1a");
    assert_restored(&mut shell);
    shell.wait_for("Stopped");
    assert_stored(&player, "L");
    shell.send("fg\n");
    shell.wait_for("Moves 1");
    shell.send("sq");
    assert_restored(&mut shell);
    assert_stored(&player, "LD");
}

#[test]
fn a_drag_moves_and_a_click_presses() {
    let player = Player::new();
    let mut terminal = play(&player, &["--seed", "42"]);
    terminal.send("\x1b[<0;30;10M\x1b[<32;20;10M\x1b[<32;10;10M\x1b[<0;10;10m");
    terminal.wait_for("Moves 1");
    let hints = terminal.parser.screen().rows(0, 80).nth(23).unwrap();
    let column = hints.find("Quit").unwrap() + 1;
    terminal.send(&format!("\x1b[<0;{column};24M\x1b[<0;{column};24m"));
    assert_ends_well(&mut terminal);
    assert_stored(&player, "L");
}

#[test]
fn a_window_that_is_too_small_says_so_recovers_and_takes_no_move() {
    let player = Player::new();
    let mut terminal = play(&player, &["--size", "8"]);
    for (cols, rows, text) in [(24, 8, "Too small"), (80, 24, "arrow key"), (24, 8, "Too small")] {
        terminal.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        terminal.wait_for(text);
    }
    terminal.send("asdq");
    assert_ends_well(&mut terminal);
    assert_eq!(player.json("games", "").len(), 0);
}

#[test]
fn hints_autoplay_and_review_come_from_another_thread() {
    let player = Player::new();
    let mut terminal = play(&player, &["--seed", "42", "--size", "3", "--target", "4096"]);
    terminal.send("i\r");
    terminal.wait_for("the chance of making 512");
    terminal.send("p+++++");
    terminal.wait_for("Game over");
    terminal.send("r");
    terminal.wait_for("Accuracy is 100%");
}

#[test]
fn closing_a_replay_ends_the_program_with_nothing_stored() {
    let player = Player::new();
    let args = ["replay", &player.replay("--seed 42 --moves LDR")];
    let mut terminal = Terminal::open(PROGRAM, &args, player.folder());
    terminal.wait_for("Moves 3 / 3");
    terminal.send("\x1b");
    assert_ends_well(&mut terminal);
    assert_eq!(std::fs::read_dir(player.folder()).unwrap().count(), 1);
}

#[test]
fn a_read_that_fails_is_reported_with_status_1() {
    let player = Player::new();
    // Standard input is the terminal, but open only for writing.
    let mut shell =
        Terminal::open("sh", &["-c", &format!("exec '{PROGRAM}' 0>/dev/tty")], player.folder());
    shell.wait_for("arrow key");
    shell.send("a");
    shell.wait_for("the terminal failed");
    assert_eq!(shell.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn closing_the_terminal_stores_the_game_and_ends_well() {
    let player = Player::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child =
        pair.slave.spawn_command(command(PROGRAM, &["--seed", "42"], player.folder())).unwrap();
    let (mut screen, mut bytes) = (pair.master.try_clone_reader().unwrap(), [0; 1 << 16]);
    let (mut keyboard, mut parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
    for (keys, text) in [("", "arrow key"), ("asd", "Moves 3")] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !has_text(parser.screen(), text) {
            let count = screen.read(&mut bytes).unwrap();
            parser.process(&bytes[..count]);
        }
    }
    drop((pair, screen, keyboard));
    assert_eq!(child.wait().unwrap().exit_code(), 0);
    assert_stored(&player, "LDR");
}

#[test]
fn an_unknown_flag_reaches_the_terminal_without_its_escapes() {
    let player = Player::new();
    for program_args in [&["--\x1b]0;x\x07\u{202e}y"][..], &["run", "\x1b]0;x\x07\u{202e}y"]] {
        let mut terminal = Terminal::open(PROGRAM, program_args, player.folder());
        terminal.wait_for("For more information");
        // An escape that had got through would have been swallowed as a title.
        assert!(terminal.parser.screen().contents().contains("]0;x"));
        assert!(!terminal.parser.screen().contents().contains('\u{202e}'));
    }
}

#[test]
fn a_deep_hint_shows_its_progress() {
    let player = Player::new();
    let args = ["hint", "--board", "2 4 8 0 0 / 0 16 4 0 0 / 4 8 2 64 0", "--depth", "12"];
    Terminal::open(PROGRAM, &args, player.folder()).wait_for("Boards searched");
}
