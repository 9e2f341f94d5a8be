//! The game as the tests and benchmarks of every front end drive it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use solver::{Level, Solver};
use store::Store;
use store::backend::Memory;

use super::{Inline, Launch, Session, setup};
use crate::Host;
use crate::prefs::Chord;
use crate::protocol::{Capabilities, Event};
use crate::text::Language;
use crate::time::{Now, Zone};

/// A session with its files in memory, and a clock that moves only when it is told to. The level
/// `coach` has the hand-written evaluation, which is quicker.
#[derive(Debug)]
pub struct Scripted {
    pub session: Session<Inline<Memory>>,
    clock: Rc<Cell<Now>>,
}

impl Scripted {
    /// `number` counts the programs that share the store. Each has ids of its own, and starts ten
    /// minutes after the last, from noon UTC on 31 January 2027.
    pub fn new(
        mut store: Store<Memory>,
        capabilities: Capabilities,
        launch: Launch,
        number: u64,
    ) -> Self {
        let noon = jiff::Timestamp::constant(1_801_396_800, 0);
        let now = Now { uptime: Duration::ZERO, wall: noon + Duration::from_secs(600 * number) };
        let host =
            Host { capabilities, language: Language::ENGLISH, zone: Zone::UTC, entropy: number };
        let (setup, clock) = (setup(&mut store, launch, host, now), Rc::new(Cell::new(now)));
        let solver = |level| match level {
            Level::Coach => Solver::hand_written(),
            level => Solver::for_level(level),
        };
        let (workers, time) = (Inline::new(store, solver), Rc::clone(&clock));
        Self { session: Session::new(setup, workers, Box::new(move || time.get())), clock }
    }

    /// Handles an event, and finishes any search that it starts.
    pub fn send(&mut self, event: Event) {
        self.session.handle(event);
        self.session.settle();
    }

    /// Presses keys as the settings file names them, separated by spaces.
    ///
    /// # Panics
    /// If a name is not that of a key.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.send(Event::Key(Chord::parse(key).expect("the name of a key")));
        }
    }

    /// Moves the clock on, and does not tell the app.
    pub fn skip(&mut self, time: Duration) {
        self.clock.update(|now| Now { uptime: now.uptime + time, wall: now.wall + time });
    }
}
