//! What a player waits for in a review, with the threads and the data folder of the real programs.
//!
//!     cargo bench -p app

use std::path::Path;
use std::time::{Duration, Instant};

use app::native;
use app::prefs::Chord;
use app::protocol::{Block, Capabilities, Event, ImportSource, Screen};
use app::runtime::{Launch, Session, Threads};
use engine::{Direction, Game, Rules, Spawn, Tile};
use solver::{Depth, Solver};
use store::backend::Folder;

/// A 2048verse replay of play at depth 1, in which every 30th move is the worst.
fn verse(size: &str, moves: u64) -> Vec<u8> {
    let rules = Rules::default().with_size(size.parse().unwrap());
    let digits: Vec<u8> = (b'0'..=b'9')
        .chain(b'a'..=b'z')
        .chain(b'A'..=b'Z')
        .chain(0xc0..=0xff)
        .chain([0xa4, 0xbe])
        .collect();
    let record = |direction: Direction, Spawn { at, tile, .. }| {
        let bits =
            direction as usize | usize::from(tile == Tile::FOUR) << 2 | at.col << 4 | at.row << 7;
        [14, 7, 0].map(|shift| digits[bits >> shift & 127])
    };
    let play = |seed| {
        let mut game = Game::with_rules(rules, seed);
        let mut bytes = format!("{}-1_", rules.size()).into_bytes();
        bytes.extend(
            game.board().tiles().flat_map(|(at, tile)| record(Direction::Up, Spawn::new(at, tile))),
        );
        for number in 1..=moves {
            let hint = Solver::embedded().hint(rules, game.board(), Depth::MIN);
            let worst = hint.values().min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
            let direction = if number % 30 == 0 { worst } else { hint.best() }?;
            bytes.extend(record(direction, game.apply(direction).spawned()?));
        }
        Some(bytes)
    };
    (0..).find_map(play).unwrap()
}

fn start(folder: &Path) -> Session<Threads> {
    native::session(Launch::Resume, native::host(Capabilities::DESKTOP), Folder::at(folder), || {})
}

/// The time from an event until the page has what is wanted, and how often its progress moved.
fn time_until(
    session: &mut Session<Threads>,
    event: Event,
    is_wanted: impl Fn(&Block<'_>) -> bool,
) -> (Duration, usize) {
    let (begun, mut shares) = (Instant::now(), Vec::new());
    session.handle(event);
    loop {
        match session.view().screen {
            Screen::Page(page) if page.blocks().any(&is_wanted) => break,
            Screen::Page(page) => {
                if let Some(&Block::Progress(share)) = page.blocks().next()
                    && shares.last() != Some(&share)
                {
                    shares.push(share);
                }
            }
            Screen::Play(_) => {}
        }
        std::thread::sleep(Duration::from_micros(500));
        session.handle(Event::Tick);
    }
    (begun.elapsed(), shares.len())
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
    let file = ImportSource::File { name: "game.vrs".into(), bytes: verse(size, moves) };
    let is_watched =
        |it: &Block<'_>| matches!(it, Block::Slider { length, .. } if *length == moves);
    let is_reviewed = |it: &Block<'_>| matches!(it, Block::Chart(chart) if chart.moves.is_some());
    let before = (peak_memory(), peak_memory()).1;
    let (import, _) = time_until(&mut session, Event::Import(file), is_watched);
    let (review, steps) = time_until(&mut session, key("r"), is_reviewed);
    let more =
        peak_memory().zip(before).map_or("?".into(), |(peak, before)| (peak - before).to_string());
    let told = session.view().announcement();
    session.handle(key("esc"));
    session.settle();
    let (kept, _) = time_until(&mut session, key("r"), is_reviewed);
    assert_eq!(session.view().announcement(), told);
    println!(
        "{moves} moves on {size}: imported in {import:.1?}, reviewed in {review:.2?} with {steps} \
         steps of progress and {more} MB more, opened again in {kept:.1?}"
    );
}

fn main() {
    // `cargo test` runs this too, unoptimised and without the flag.
    let scale = if std::env::args().any(|arg| arg == "--bench") { 1 } else { 100 };
    let folder = tempfile::tempdir().unwrap();
    measure(folder.path(), "4x4", 1_000 / scale);
    measure(folder.path(), "8x8", 40_000 / scale);
}
