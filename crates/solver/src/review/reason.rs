use std::fmt;

use engine::{Board, Direction, Rules};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;

/// Why one move is worse than another. Each reason compares the boards after the two slides, and is
/// true of the worse move but not of the better one. It prints and serializes as its name in kebab
/// case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The spawn after this move is more likely to end the game.
    SpawnCanEndGame,
    /// The largest tile leaves the corner that the better move keeps it in.
    LeavesCorner,
    /// The move traps one more tile. A tile is trapped when every neighbour is at least four times
    /// as large.
    WallsInTile,
    /// The spawn after this move can leave only one legal move. The better move always leaves two.
    NextMoveForced,
    /// The better move merges a pair into a larger tile, of 16 or more. This move separates that
    /// pair.
    MissesMerge,
    /// The move leaves fewer empty cells than the better move, and at most three.
    LeavesLessRoom,
    /// The better move brings the largest tile into a corner, or from the middle to an edge.
    MissesCorner,
    /// The spawn after this move is more likely to force the largest tile out of its corner.
    SpawnCanCostCorner,
    /// The move leaves a gap in the row or column of the largest tiles. The better move keeps that
    /// line full.
    LeavesRowLoose,
    /// The move leaves a small tile between two large ones. The better move splits only smaller
    /// tiles in this way, if any.
    SplitsLargeTiles,
    /// Two large tiles that are consecutive in size are adjacent after the better move, but not
    /// after this one.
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
    /// Every reason, in order of priority. The four from [`Self::MissesMerge`] to
    /// [`Self::BreaksChain`] have equal priority: the one that involves the largest tiles is
    /// chosen.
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

    /// The highest-priority reason why `worse` is worse than `better`. `None` when no reason
    /// applies, or when either move is blocked.
    pub fn of(rules: Rules, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        Some(Evidence::find(rules, board, worse, better)?.reason)
    }
}
