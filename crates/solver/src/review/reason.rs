use std::fmt;

use engine::{Board, Cell, Direction, Rules, Tile};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::shape::neighbours;

/// Why one move is worse than another. Each is a fact about the boards after the two slides, true
/// of the worse move and not of the better. Its text and its serde form are its name in
/// kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Its spawn is more likely to end the game.
    SpawnCanEndGame,
    /// The largest tile leaves the corner that the better move keeps it in.
    LeavesCorner,
    /// It walls in one more tile: each neighbour is at least four times as large.
    WallsInTile,
    /// Its spawn can leave only one legal move, where the better move's always leaves two.
    NextMoveForced,
    /// The better move merges a larger tile, of 16 or more, and this one parts that pair.
    MissesMerge,
    /// It leaves fewer empty cells, and at most three.
    LeavesLessRoom,
    /// The better move brings the largest tile into a corner, or from the middle to an edge.
    MissesCorner,
    /// Its spawn is more likely to leave no move that has the largest tile in a corner.
    SpawnCanCostCorner,
    /// It leaves a gap in the row or column of the largest tiles, which the better move has full.
    LeavesRowLoose,
    /// It has a small tile between two large ones, which are larger than any that the better move
    /// has parted in that way.
    SplitsLargeTiles,
    /// Two large tiles that come next to each other by size are side by side only after the better
    /// move.
    BreaksChain,
    /// The better move lines up a larger pair, ready to merge.
    MissesPair,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Reason {
    /// Every reason, the weightiest first. Among the four about tiles that are kept apart, from
    /// [`Self::MissesMerge`] on, the one about the largest tiles goes first.
    pub const ALL: &[Self] = &[
        Self::SpawnCanEndGame,
        Self::LeavesCorner,
        Self::MissesCorner,
        Self::SpawnCanCostCorner,
        Self::MissesMerge,
        Self::MissesPair,
        Self::SplitsLargeTiles,
        Self::BreaksChain,
        Self::WallsInTile,
        Self::LeavesRowLoose,
        Self::NextMoveForced,
        Self::LeavesLessRoom,
    ];

    /// The weightiest that is true of `worse` beside `better`. `None` also when either is blocked.
    pub fn of(rules: Rules, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        Some(Evidence::find(rules, board, worse, better)?.reason)
    }

    /// The tiles that are walled in, as [`Self::WallsInTile`] means it.
    pub fn walled_in(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
        board.tiles().filter(|&(at, tile)| {
            neighbours(board.size(), at)
                .all(|other| board.get(other).is_some_and(|wall| wall.value() >= 4 * tile.value()))
        })
    }
}
