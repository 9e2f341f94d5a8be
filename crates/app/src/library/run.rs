//! A game as a speedrun: how long it took to each big tile, with no undo and no help.

use std::time::Duration;

use engine::{Game, Tile};
use jiff::Timestamp;

use super::{Catalog, GameId, RuleSet};

/// The first time that a run made a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub tile: Tile,
    pub moves: u32,
    pub millis: u64,
}

impl Split {
    pub fn time(self) -> Duration {
        Duration::from_millis(self.millis)
    }
}

/// It runs from the first move, and on while the player is idle or the program is closed. A later
/// state sorts after an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunClock {
    Ready,
    /// It read `millis` at the last move.
    Running {
        millis: u64,
        at_ms: i64,
    },
    #[default]
    Ended,
}

/// The default is that of a game that was never timed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub clock: RunClock,
    /// Smallest tile first.
    pub splits: Box<[Split]>,
}

impl Run {
    pub fn ready() -> Self {
        Self { clock: RunClock::Ready, ..Self::default() }
    }

    /// Its splits stand.
    pub fn end(&mut self) {
        self.clock = RunClock::Ended;
    }

    pub fn is_on(&self) -> bool {
        self.clock != RunClock::Ended
    }

    /// What its clock read at the last move.
    pub fn time(&self) -> Option<Duration> {
        let RunClock::Running { millis, .. } = self.clock else { return None };
        Some(Duration::from_millis(millis))
    }

    /// Takes in a move. At least `steady` has passed since the last, whatever the calendar says,
    /// so setting that back gains nothing.
    pub fn moved(&mut self, game: &Game, now: Timestamp, steady: Duration) {
        let millis = match self.clock {
            RunClock::Ended => return,
            RunClock::Ready => 0,
            RunClock::Running { millis, at_ms } => {
                let passed = u64::try_from(now.as_millisecond().saturating_sub(at_ms)).unwrap_or(0);
                millis.saturating_add(passed.max(steady.as_millis() as u64))
            }
        };
        self.clock = RunClock::Running { millis, at_ms: now.as_millisecond() };
        let moves = game.move_count().try_into().unwrap_or(u32::MAX);
        // Under `chain` one move can pass several.
        let reached = self.ahead(game.rules().into()).take_while(|&tile| tile <= game.max_tile());
        let new: Vec<_> = reached.map(|tile| Split { tile, moves, millis }).collect();
        if !new.is_empty() {
            self.splits = [&self.splits[..], &new].concat().into();
        }
    }

    /// The tiles that it has no split for yet, from a sixteenth of the target up.
    pub fn ahead(&self, rules: RuleSet) -> impl Iterator<Item = Tile> + use<> {
        let least = rules.target().exponent().saturating_sub(4).max(3);
        let next = self.splits.last().map_or(least, |last| last.tile.exponent() + 1);
        (next..).map_while(|exponent| Tile::from_exponent(exponent).ok())
    }
}

impl Catalog {
    /// The fastest split to each tile, smallest first, outside the family `except`.
    pub fn fastest(&self, rules: RuleSet, except: Option<GameId>) -> Vec<Split> {
        let mut fastest: [Option<Split>; 64] = [None; 64];
        let others = self.under(rules).filter(|game| Some(game.meta.family()) != except);
        for &split in others.flat_map(|game| &game.meta.run.splits) {
            let best = fastest[usize::from(split.tile.exponent())].get_or_insert(split);
            if split.millis < best.millis {
                *best = split;
            }
        }
        fastest.into_iter().flatten().collect()
    }
}

/// A run's splits, each beside the best of the other games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunTimes {
    pub reached: Vec<(Split, Option<Split>)>,
    /// The best to the next tile, while the run is on.
    pub to_beat: Option<Split>,
}

impl RunTimes {
    pub fn new(meta: &super::Meta, rules: RuleSet, catalog: &Catalog) -> Self {
        let fastest = catalog.fastest(rules, Some(meta.family()));
        let best = |tile| fastest.iter().find(|best| best.tile == tile).copied();
        Self {
            reached: meta.run.splits.iter().map(|&split| (split, best(split.tile))).collect(),
            to_beat: meta.run.ahead(rules).next().filter(|_| meta.run.is_on()).and_then(best),
        }
    }
}
