//! Starts the session, with the game of the first stage if there was one.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use app::Host;
use app::protocol::Event;
use app::runtime::{Launch, Session, setup};
use app::time::Now;
use engine::{Direction, Game};

use super::workers::PageWorkers;
use super::{dom, storage};

/// The moves are dated at least this far back, so that none is animated a second time.
const LONGEST_EFFECT: Duration = Duration::from_secs(3);

/// Its seed, the time of its first move in milliseconds, and a digit for each move's direction.
fn parse(text: &str) -> Option<(u64, i64, Vec<Direction>)> {
    let [seed, started, moves] = text.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let direction = |digit: char| Direction::ALL.get(digit.to_digit(10)? as usize).copied();
    let moves = moves.chars().map(direction).collect::<Option<_>>()?;
    Some((seed.parse().ok()?, started.parse().ok()?, moves))
}

/// The moves are made again, as swipes, so the game is timed, stored and undone like any other.
pub fn take_over(first_stage: Option<&str>, host: Host) -> Session<PageWorkers> {
    let (mut store, first_stage) = (storage::open(), first_stage.and_then(parse));
    let launch =
        first_stage.as_ref().map_or(Launch::Resume, |it| Launch::New(Box::new(Game::new(it.0))));
    let (started, moves) =
        first_stage.map(|(_, started, moves)| (started, moves)).unwrap_or_default();
    let age = dom::now().wall.as_millisecond().saturating_sub(started);
    let age = Duration::from_millis(age.try_into().unwrap_or(0));
    let ago =
        Rc::new(Cell::new(if moves.is_empty() { Duration::ZERO } else { age.max(LONGEST_EFFECT) }));
    let clock = {
        let ago = Rc::clone(&ago);
        move || {
            let (Now { uptime, wall }, ago) = (dom::now(), ago.get());
            Now { uptime: uptime.saturating_sub(ago), wall: wall.checked_sub(ago).unwrap_or(wall) }
        }
    };
    let setup = setup(&mut store, launch, host, clock());
    let mut session = Session::new(setup, PageWorkers::new(store), Box::new(clock));
    for direction in moves {
        session.handle(Event::Swipe(direction));
        ago.set(LONGEST_EFFECT);
    }
    ago.set(Duration::ZERO);
    // Their sounds.
    session.take_requests();
    session
}
