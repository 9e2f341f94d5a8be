//! How hard the solver looks at each board.

use std::time::{Duration, Instant};

use app::native::Failure;
use app::text::Language;
use engine::{Board, Rules};
use solver::{Depth, Hint, Solver};

use crate::args::{EffortFlags, number};

const A_DAY_IN_MS: u64 = 86_400_000;

#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// `None` is the default for each board.
    Depth(Option<Depth>),
    Time(Duration),
}

impl Effort {
    /// Few enough that a millisecond is not overrun by much.
    pub const NODES_BETWEEN_CLOCKS: u64 = 1_000;

    pub fn read(flags: &EffortFlags, text: Language) -> Result<Self, Failure> {
        let depths = Depth::MIN.get().into()..=Depth::MAX.get().into();
        let depth = number("--depth", &flags.depth, depths, text)?;
        Ok(match number("--time-ms", &flags.time_ms, 1..=A_DAY_IN_MS, text)? {
            Some(millis) => Self::Time(Duration::from_millis(millis)),
            None => Self::Depth(depth.and_then(|depth| Depth::new(depth as u32).ok())),
        })
    }

    pub fn hint(self, solver: &Solver, rules: Rules, board: &Board) -> Hint {
        let limit = match self {
            Self::Depth(depth) => return solver.hint(rules, board, depth),
            Self::Time(limit) => limit,
        };
        let mut search = solver.search(rules, board, Depth::MAX);
        // This unpacks the weights, before the clock starts.
        search.run(1);
        let start = Instant::now();
        while !search.is_finished() && start.elapsed() < limit {
            search.run(Self::NODES_BETWEEN_CLOCKS);
        }
        search.hint()
    }
}
