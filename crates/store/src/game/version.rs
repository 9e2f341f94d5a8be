//! Which changes a version of a game has seen. Its moves alone cannot tell a version that undid
//! moves from one that never had them, and a deleted game leaves no moves to compare with.

use std::collections::BTreeMap;

use engine::{Game, RecordedMove};

/// A random number for one spell of play in one program.
pub type WriterId = u32;

/// How many of each writer's moves, undos and redos a version of a game has seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VersionVector(pub(crate) BTreeMap<WriterId, u32>);

impl VersionVector {
    pub(crate) fn increment(&mut self, writer: WriterId) {
        let count = self.0.entry(writer).or_default();
        *count = count.saturating_add(1);
    }

    /// Whether it has seen every change that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, count)| self.0.get(writer) >= Some(count))
    }

    pub(crate) fn join(&mut self, other: &Self) {
        for (&writer, &theirs) in &other.0 {
            let count = self.0.entry(writer).or_default();
            *count = theirs.max(*count);
        }
    }
}

/// A game's moves from the first, in a form that can be compared, sorted and hashed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MoveList(pub Vec<[u8; 2]>);

impl MoveList {
    pub fn played(game: &Game) -> Self {
        Self::new(game.replay().recorded_moves())
    }

    pub fn with_redos(game: &Game) -> Self {
        Self::new(game.replay().recorded_moves().chain(game.recorded_redos()))
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// Format 3 stores checksums of these bytes, so they never change.
    fn new(moves: impl Iterator<Item = RecordedMove>) -> Self {
        let spawn = |it: engine::Spawn| it.tile.exponent() << 6 | (8 * it.at.row + it.at.col) as u8;
        Self(moves.map(|it| [it.direction as u8, it.given.map_or(0, spawn)]).collect())
    }
}
