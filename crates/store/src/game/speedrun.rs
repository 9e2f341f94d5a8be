//! A game as a speedrun: how long it took to each big tile, with no undo and no help.

use std::collections::BTreeMap;
use std::time::Duration;

use engine::{Game, Tile};
use jiff::Timestamp;

use crate::{Catalog, GameId, RuleSet};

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

    /// The fastest to each tile, smallest tile first.
    pub(crate) fn fastest<'a>(splits: impl Iterator<Item = &'a Self>) -> Vec<Self> {
        let mut fastest = BTreeMap::new();
        for &split in splits {
            let best: &mut Self = fastest.entry(split.tile).or_insert(split);
            *best = std::cmp::min_by_key(*best, split, |it| (it.millis, it.moves));
        }
        fastest.into_values().collect()
    }
}

/// It runs from the first move, and on while the player is idle or the program is closed. A later
/// state sorts after an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpeedrunClock {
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
pub struct Speedrun {
    pub clock: SpeedrunClock,
    /// Smallest tile first.
    pub splits: Box<[Split]>,
}

impl Speedrun {
    pub fn ready() -> Self {
        Self { clock: SpeedrunClock::Ready, ..Self::default() }
    }

    /// Its splits stand.
    pub fn end(&mut self) {
        self.clock = SpeedrunClock::Ended;
    }

    pub fn is_on(&self) -> bool {
        self.clock != SpeedrunClock::Ended
    }

    /// What its clock read at the last move.
    pub fn time(&self) -> Option<Duration> {
        let SpeedrunClock::Running { millis, .. } = self.clock else { return None };
        Some(Duration::from_millis(millis))
    }

    /// What its clock reads now.
    pub fn time_at(&self, now: Timestamp) -> Option<Duration> {
        let SpeedrunClock::Running { millis, at_ms } = self.clock else { return None };
        let passed = u64::try_from(now.as_millisecond().saturating_sub(at_ms)).unwrap_or(0);
        Some(Duration::from_millis(millis.saturating_add(passed)))
    }

    /// Takes in a move. At least `steady` has passed since the last, whatever the calendar says,
    /// so setting that back gains nothing.
    pub fn moved(&mut self, game: &Game, now: Timestamp, steady: Duration) {
        let millis = match self.clock {
            SpeedrunClock::Ended => return,
            SpeedrunClock::Ready => 0,
            SpeedrunClock::Running { millis, .. } => {
                let by_calendar = self.time_at(now).unwrap_or_default().as_millis() as u64;
                by_calendar.max(millis.saturating_add(steady.as_millis() as u64))
            }
        };
        self.clock = SpeedrunClock::Running { millis, at_ms: now.as_millisecond() };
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
        let others = self.under(rules).filter(|game| Some(game.family) != except);
        Split::fastest(others.flat_map(|game| &game.splits))
    }
}

/// A run's splits, each beside the best of the other games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SplitTimes {
    pub reached: Vec<(Split, Option<Split>)>,
    /// The best to the next tile, while the run is on.
    pub to_beat: Option<Split>,
}

impl SplitTimes {
    pub fn new(meta: &super::Meta, rules: RuleSet, catalog: &Catalog) -> Self {
        let fastest = catalog.fastest(rules, Some(meta.family()));
        let best = |tile| fastest.iter().find(|best| best.tile == tile).copied();
        Self {
            reached: meta.run.splits.iter().map(|&split| (split, best(split.tile))).collect(),
            to_beat: meta.run.ahead(rules).next().filter(|_| meta.run.is_on()).and_then(best),
        }
    }
}
