//! Which moves of a game were undone. Without this, a version that undid moves and played on
//! could not be told from one that never had them.

use std::collections::BTreeMap;

use engine::{Game, RecordedMove};

/// A game's moves from the first, in a form that can be compared, sorted and hashed.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line(Vec<[u8; 2]>);

impl Line {
    /// The moves that stand, and then up to `redos` of those that can be redone.
    pub fn of(game: &Game, redos: usize) -> Self {
        // Stored checksums are made of these bytes, so they never change.
        let bytes = |RecordedMove { direction, given, .. }| {
            let spawn =
                |it: engine::Spawn| it.tile.exponent() << 6 | (8 * it.at.row + it.at.col) as u8;
            [direction as u8, given.map_or(0, spawn)]
        };
        let redos = game.recorded_redos().take(redos);
        Self(game.replay().recorded_moves().chain(redos).map(bytes).collect())
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    fn last_move(&self) -> MoveKey {
        (self.0.len() as u64, crc32fast::hash(self.0.as_flattened()))
    }
}

/// A move's number, and the checksum of all the moves up to it.
pub type MoveKey = (u64, u32);

/// How many times each move was undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Undone(pub BTreeMap<MoveKey, u32>);

impl Undone {
    /// A browser has little room. Forgetting a move can make a needless copy, but loses nothing.
    const MOST_MOVES: usize = 1000;

    /// Counts the move that has just been undone in `game`.
    pub fn note(&mut self, game: &Game) {
        let times = self.0.entry(Line::of(game, 1).last_move()).or_default();
        *times = times.saturating_add(1);
        self.forget_earliest();
    }

    /// How many times the last move of `line` was undone.
    pub(super) fn times(&self, line: &Line) -> u32 {
        self.0.get(&line.last_move()).copied().unwrap_or(0)
    }

    pub(super) fn join(&mut self, other: &Self) {
        for (&key, &theirs) in &other.0 {
            let times = self.0.entry(key).or_default();
            *times = theirs.max(*times);
        }
        self.forget_earliest();
    }

    fn forget_earliest(&mut self) {
        while self.0.len() > Self::MOST_MOVES {
            self.0.pop_first();
        }
    }
}
