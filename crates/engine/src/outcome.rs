use serde::{Deserialize, Serialize};

use crate::merge_rule::Pass;
use crate::slide::PackedOutcome;
use crate::{Board, Cell, Direction, Rules, Spawn, Tile};

/// A merge of two equal tiles into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Merge {
    /// The cell where they merged. Under `chain`, the new tile may slide further in the same move.
    pub at: Cell,
    /// The new tile. Its value is added to the score.
    pub tile: Tile,
}

/// The movement of one tile during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slide {
    /// Its cell before the move.
    pub from: Cell,
    /// Its cell after the move, which it shares with any tile that it merged with.
    pub to: Cell,
    /// The tile as it was before the move.
    pub tile: Tile,
}

/// What one [`Game::apply`](crate::Game::apply) did.
///
/// It keeps the board from before the move, and works out merges and slides only when asked. It
/// serializes with a field for each method but `before`, so that a server can send it to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOutcome {
    pub(crate) before: Board,
    pub(crate) rules: Rules,
    pub(crate) direction: Direction,
    pub(crate) packed: PackedOutcome,
}

impl MoveOutcome {
    /// Whether the board changed. If not, the move was blocked and nothing at all changed.
    pub fn moved(&self) -> bool {
        self.packed.spawn().is_some()
    }

    /// The board before the move.
    pub fn before(&self) -> &Board {
        &self.before
    }

    /// The direction that was played.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The points gained: the sum of the tiles that merges made.
    pub fn score_delta(&self) -> u64 {
        self.packed.points
    }

    /// Whether this is the move that turned the status to [`Won`](crate::Status::Won).
    #[inline]
    pub fn won(&self) -> bool {
        let target = self.rules.target();
        self.score_delta() >= target.value()
            && self.before.max_tile() < Some(target)
            && self.merges().any(|merge| merge.tile >= target)
    }

    /// The new tile. `None` when the move was blocked.
    pub fn spawned(&self) -> Option<Spawn> {
        self.packed.spawn().map(|spawn| spawn.unpack())
    }

    /// The merges, in row order. Under `chain`, they are listed one slide pass after another.
    pub fn merges(&self) -> impl Iterator<Item = Merge> + Clone + use<> {
        self.passes().flat_map(|pass| pass.merges())
    }

    /// Each tile that moved, with its cells before and after the move, in row order of `from`.
    pub fn slides(&self) -> impl Iterator<Item = Slide> + Clone + use<> {
        let mut ends = [[Cell { row: 0, col: 0 }; 8]; 8];
        for (from, _) in self.before.tiles() {
            ends[from.row][from.col] = from;
        }
        for pass in self.passes() {
            ends.as_flattened_mut().iter_mut().for_each(|end| *end = pass.destination(*end));
        }
        (self.before.tiles())
            .map(move |(from, tile)| Slide { from, to: ends[from.row][from.col], tile })
            .filter(|slide| slide.from != slide.to)
    }

    fn passes(&self) -> impl Iterator<Item = Pass> + Clone + use<> {
        Pass::all(self.before, self.direction, self.rules.chain())
    }
}
