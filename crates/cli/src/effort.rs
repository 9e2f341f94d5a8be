//! Which solver looks at each board, and how hard.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use app::chars::printable;
use app::native::{Failure, InputFile, read_flag};
use app::text::Language;
use engine::{Board, Rules};
use solver::{Depth, Hint, Level, Player, Search, Solver};

use crate::args::{EffortFlags, number};

const A_DAY_IN_MS: u64 = 86_400_000;

#[derive(Clone, Debug)]
pub struct Effort {
    /// The value of `--level`.
    pub level: Level,
    pub solver: Solver,
    /// The same solver before it was given any table.
    weights: Solver,
    /// `None` is the default for each board.
    pub depth: Option<Depth>,
    /// For each move, after which the search is cut short.
    pub time: Option<Duration>,
}

impl Effort {
    /// Few enough that a millisecond is not overrun by much.
    pub const NODES_BETWEEN_CLOCKS: u64 = 1_000;

    pub fn read(flags: &EffortFlags, language: Language) -> Result<Self, Failure> {
        let depths = Depth::MIN.get().into()..=Depth::MAX.get().into();
        let depth = number("--depth", &flags.depth, depths, language)?;
        let time = number("--time-ms", &flags.time_ms, 1..=A_DAY_IN_MS, language)?
            .map(Duration::from_millis);
        let depth =
            time.map(|_| Depth::MAX).or(depth.and_then(|depth| Depth::new(depth as u32).ok()));
        let level = read_level(flags, language)?;
        let weights = match &flags.weights {
            Some(path) => load(path, language)?,
            None => Solver::for_level(level),
        };
        let add_table = |solver, path: &PathBuf| with_table(solver, path, language);
        let solver = flags.table.iter().try_fold(weights.clone(), add_table)?;
        Ok(Self { level, solver, weights, depth, time })
    }

    /// A level, weights or a table for other rules would be silently ignored.
    pub fn check(&self, rules: Rules, language: Language) -> Result<(), Failure> {
        let invalid = |flag, cause| Failure::Input(language.fact(flag, cause));
        if !self.level.fits(rules) {
            return Err(invalid("--level", language.level_needs_classic(self.level)));
        }
        for (flag, solver) in [("--weights", &self.weights), ("--table", &self.solver)] {
            let checked = solver.check_rules(rules);
            checked.map_err(|error| invalid(flag, language.other_rules_error(&error, rules)))?;
        }
        Ok(())
    }

    /// The move that [`Self::hint`] would choose. Without a clock, no time goes on chances.
    pub fn player(&self) -> impl Player {
        let mut untimed = self.solver.player(self.depth);
        move |rules, board: &Board| match self.time {
            Some(_) => self.hint(rules, board, |_| ()).best(),
            None => untimed.choose(rules, board),
        }
    }

    /// `watch` sees the search every so often.
    pub fn hint(&self, rules: Rules, board: &Board, mut watch: impl FnMut(&Search)) -> Hint {
        if self.depth == Some(Depth::MIN) {
            return self.solver.hint(rules, board, self.depth);
        }
        let mut search = self.solver.search(rules, board, self.depth);
        // This unpacks the weights, before the clock starts.
        search.run(1);
        let start = Instant::now();
        while !search.is_finished() && self.time.is_none_or(|limit| start.elapsed() < limit) {
            search.run(Self::NODES_BETWEEN_CLOCKS);
            watch(&search);
        }
        search.hint()
    }
}

fn read_level(flags: &EffortFlags, language: Language) -> Result<Level, Failure> {
    let has_files = flags.weights.is_some() || !flags.table.is_empty();
    let level = read_flag("--level", &flags.level, language, |name| match name.parse() {
        Ok(level) if level != Level::Coach && has_files => {
            Err(language.level_has_own_weights(level))
        }
        parsed => parsed.map_err(|_| language.not_a_level(printable(name))),
    })?;
    Ok(level.unwrap_or(Level::Coach))
}

fn load(path: &Path, language: Language) -> Result<Solver, Failure> {
    let mut source = InputFile::open(path, language)?;
    let bytes = source.read_with(|file| solver::read_weights(file))?;
    let solver = bytes.and_then(|bytes| Solver::from_bytes(&bytes));
    solver.map_err(|error| source.invalid(language.weights_error(error)))
}

fn with_table(solver: Solver, path: &Path, language: Language) -> Result<Solver, Failure> {
    let mut source = InputFile::open(path, language)?;
    let file =
        path.metadata().ok().filter(|it| it.is_file() && !InputFile::is_standard_input(path));
    let bytes = source.read_with(|reader| solver::read_table(reader, file.map(|it| it.len())))?;
    let solver = bytes.and_then(|bytes| solver.with_table(bytes));
    solver.map_err(|error| source.invalid(language.table_error(error)))
}
