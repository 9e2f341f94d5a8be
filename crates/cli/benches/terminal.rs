//! The real program in a pseudo-terminal: how soon it draws, and what it holds.
//!
//!     cargo bench -p cli

#[path = "../tests/cli/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use engine::{Direction, Game, Rules, Tile};
use store::{GameId, Split, StoredGame, format};
use tempfile::TempDir;

use pty::Terminal;

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark reads /proc, so it needs Linux.");
    }
    let (rounds, games, moves) =
        if is_measuring() { (21, 10_000, 1_000_000) } else { (1, 10, 1_000) };
    let large = Rules::default().with_size("8".parse().unwrap()).with_target(1 << 48).unwrap();
    let short = |seed| played(Game::new(seed), 40);
    measure("one game", &folder([short(0)]), rounds);
    measure(&format!("{games} games"), &folder((0..games).map(short)), rounds);
    let long = played(Game::with_rules(large, 1), moves);
    measure(&format!("{moves} moves, 8x8"), &folder([long]), rounds);
}

/// Under `cargo test --benches`, a little of each is enough to show that it works.
fn is_measuring() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}

/// A file written in the last two seconds is always read again. A player's are older.
fn settle() {
    if is_measuring() {
        std::thread::sleep(Duration::from_millis(2100));
    }
}

fn played(mut game: Game, moves: u64) -> Game {
    let mut keys =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    while game.move_count() < moves {
        assert!(!game.is_over());
        game.apply(keys.next().unwrap());
    }
    game
}

/// The last of the games is the one to resume.
fn folder(games: impl IntoIterator<Item = Game>) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("games")).unwrap();
    let (mut last, write) =
        (None, |name: &str, it: &[u8]| fs::write(dir.path().join(name), it).unwrap());
    for (id, game) in (0..).map(GameId::from_bits).zip(games) {
        let mut stored = StoredGame::new(id, game.replay().opening(), jiff::Timestamp::now());
        stored.game = game;
        // As many as a game that was won has.
        let split = |n: u8| Split { tile: Tile::new(1 << n).unwrap(), moves: 500, millis: 400_000 };
        stored.meta.run.splits = (7..=11).map(split).collect();
        stored.note_change(0, stored.meta.updated);
        write(&format!("games/{id}.2048"), &format::encode_game(&stored));
        last = Some(id);
    }
    write("last.2048", &format::encode_last(last));
    write("settings.toml", b"language = 'en'\nanimation = 'off'");
    // The first run builds the records.
    settle();
    quit(launch(dir.path()));
    dir
}

fn launch(dir: &Path) -> Terminal {
    let mut terminal = Terminal::open(env!("CARGO_BIN_EXE_game2048"), &[], dir);
    // The last text of a frame.
    terminal.wait_for("F1 Help");
    terminal
}

fn quit(mut terminal: Terminal) {
    terminal.send("q");
    assert!(terminal.child.wait().unwrap().success());
}

fn measure(name: &str, dir: &TempDir, rounds: usize) {
    let first_frame = median(rounds, || {
        let start = Instant::now();
        let terminal = launch(dir.path());
        let time = start.elapsed();
        quit(terminal);
        time
    });
    settle();
    let mut terminal = launch(dir.path());
    let pid = terminal.child.process_id().unwrap();
    // Undo and redo always change the board, and are drawn and saved as a move is.
    let mut keys = [("z", "Undos left 9"), ("y", "Undos left 10")].into_iter().cycle();
    let key = median(10 * rounds, || {
        std::thread::sleep(Duration::from_millis(20));
        let ((key, text), start) = (keys.next().unwrap(), Instant::now());
        terminal.send(key);
        terminal.wait_for(text);
        start.elapsed()
    });
    let list = list_times(&mut terminal);
    let idle_time = Duration::from_millis(200) * rounds as u32;
    std::thread::sleep(Duration::from_millis(300));
    let before = cpu_time(pid);
    std::thread::sleep(idle_time);
    let idle = 100.0 * (cpu_time(pid) - before).div_duration_f64(idle_time);
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{name}: first frame {first_frame:.1?}, key to frame {key:.2?}");
    println!("  idle CPU {idle:.3}%, peak memory {peak}, {list}");
    quit(terminal);
}

/// Each is the first time that it is asked for.
fn list_times(terminal: &mut Terminal) -> String {
    let steps = [
        ("list", "g", "Earlier games"),
        ("", "/", "Sort by"),
        ("sort", "\t\t\x1b[C\x1b[C\x1b[C\r", "Sort by: Top tile"),
        ("", "/", "Show all"),
        ("filter", "\t\x1b[D\r", "· Unassisted"),
        ("", "/", "Show all"),
        ("search", "4x4 -\r", "“4x4 -”"),
        ("", "\x1b", "Undos left"),
    ];
    let timed = steps.map(|(name, keys, text)| {
        std::thread::sleep(Duration::from_millis(200));
        let start = Instant::now();
        terminal.send(keys);
        terminal.wait_for(text);
        (!name.is_empty()).then(|| format!("{name} {:.1?}", start.elapsed()))
    });
    timed.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn median(count: usize, time: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(time).take(count).collect();
    times.sort();
    times[count / 2]
}

fn cpu_time(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let nanos = threads.map(|thread| {
        let stat = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        stat.split(' ').next().unwrap().parse::<u64>().unwrap()
    });
    Duration::from_nanos(nanos.sum())
}
