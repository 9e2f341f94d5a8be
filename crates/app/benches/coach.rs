//! What a player waits for in a review, with the threads and the data folder of the real programs.
//!
//!     cargo bench -p app

use std::path::Path;
use std::time::{Duration, Instant};

use app::native;
use app::prefs::Chord;
use app::protocol::{Block, Capabilities, Event, ImportSource, Screen};
use app::runtime::{Launch, Session, Threads};
use engine::{Game, Rules};
use solver::{Depth, Solver};
use store::backend::Folder;

/// A replay of play at depth 1, in which every 30th move is the worst.
fn replay(size: &str, moves: u64) -> Vec<u8> {
    let rules = Rules::default().with_size(size.parse().unwrap());
    let play = |seed| {
        let mut game = Game::with_rules(rules, seed);
        for number in 1..=moves {
            let hint = Solver::embedded().hint(rules, game.board(), Depth::MIN);
            let worst = hint.values().min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            game.apply(if number % 30 == 0 { worst } else { hint.best() }?);
        }
        Some(game.replay().to_string().into_bytes())
    };
    (0..).find_map(play).unwrap()
}

fn start(folder: &Path) -> Session<Threads> {
    native::session(Launch::Resume, native::host(Capabilities::DESKTOP), Folder::at(folder), || {})
}

/// The time from an event until the page has what is wanted.
fn time_until(
    session: &mut Session<Threads>,
    event: Event,
    is_wanted: impl Fn(&Block) -> bool,
) -> Duration {
    let begun = Instant::now();
    session.handle(event);
    while !matches!(session.view().screen, Screen::Page(page) if page.blocks().any(&is_wanted)) {
        std::thread::sleep(Duration::from_micros(500));
        session.handle(Event::Tick);
    }
    begun.elapsed()
}

/// On Linux, in MB. Reading it starts it afresh.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()?;
    std::fs::write("/proc/self/clear_refs", "5").ok()?;
    Some(kilobytes / 1000)
}

fn measure(folder: &Path, size: &str, moves: u64) {
    let (mut session, key) = (start(folder), |name| Event::Key(Chord::parse(name).unwrap()));
    let file = ImportSource::File { name: "game.txt".into(), bytes: replay(size, moves) };
    let is_watched =
        |it: &Block<'_>| matches!(it, Block::Slider { length, .. } if *length == moves);
    let is_reviewed = |it: &Block<'_>| matches!(it, Block::Chart(chart) if chart.moves.is_some());
    let before = (peak_memory(), peak_memory()).1;
    let import = time_until(&mut session, Event::Import(file), is_watched);
    let review = time_until(&mut session, key("r"), is_reviewed);
    let more =
        peak_memory().zip(before).map_or("?".into(), |(peak, before)| (peak - before).to_string());
    let told = session.view().announcement();
    session.handle(key("esc"));
    session.settle();
    let kept = time_until(&mut session, key("r"), is_reviewed);
    assert_eq!(session.view().announcement(), told);
    println!("{moves} moves on {size}: imported in {import:.1?}, reviewed in {review:.2?}");
    println!("with {more} MB more, and opened again in {kept:.1?}");
}

fn main() {
    // `cargo test` runs this too, unoptimised and without the flag.
    let scale = if std::env::args().any(|arg| arg == "--bench") { 1 } else { 100 };
    let folder = tempfile::tempdir().unwrap();
    measure(folder.path(), "4x4", 1_000 / scale);
    measure(folder.path(), "8x8", 40_000 / scale);
}
