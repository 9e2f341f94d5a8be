use std::fmt;

use engine::{Board, Direction, Rules};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;

/// Why one move is worse than another. Each reason compares the boards after the two slides, and is
/// true of the worse move but not of the better one. It prints and serializes as its name in kebab
/// case, and `reason as u8` never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "ReasonForm", try_from = "ReasonForm")]
#[non_exhaustive]
pub enum Reason {
    /// The spawn after this move is more likely to end the game.
    SpawnCanEndGame = 0,
    /// The largest tile leaves the corner that the better move keeps it in.
    LeavesCorner = 1,
    /// The move traps one more tile. A tile is trapped when every neighbour is at least four times
    /// as large.
    WallsInTile = 2,
    /// The better move merges a pair into a larger tile, of 16 or more. This move separates that
    /// pair.
    MissesMerge = 4,
    /// The move leaves fewer empty cells than the better move, and at most three.
    LeavesLessRoom = 5,
    /// The better move brings the largest tile into a corner, or from the middle to an edge.
    MissesCorner = 6,
    /// The move leaves a gap in the row or column of the largest tiles. The better move keeps that
    /// line full.
    LeavesRowLoose = 8,
    /// Two large tiles that are consecutive in size are adjacent after the better move, but not
    /// after this one.
    BreaksChain = 10,
    /// The better move lines up a larger pair, ready to merge.
    MissesPair = 11,
}

/// Binary formats store a variant's index, so the reasons that are no longer given keep theirs.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Reason", rename_all = "kebab-case")]
enum ReasonForm {
    SpawnCanEndGame,
    LeavesCorner,
    WallsInTile,
    NextMoveForced,
    MissesMerge,
    LeavesLessRoom,
    MissesCorner,
    SpawnCanCostCorner,
    LeavesRowLoose,
    SplitsLargeTiles,
    BreaksChain,
    MissesPair,
}

impl From<Reason> for ReasonForm {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::SpawnCanEndGame => Self::SpawnCanEndGame,
            Reason::LeavesCorner => Self::LeavesCorner,
            Reason::WallsInTile => Self::WallsInTile,
            Reason::MissesMerge => Self::MissesMerge,
            Reason::LeavesLessRoom => Self::LeavesLessRoom,
            Reason::MissesCorner => Self::MissesCorner,
            Reason::LeavesRowLoose => Self::LeavesRowLoose,
            Reason::BreaksChain => Self::BreaksChain,
            Reason::MissesPair => Self::MissesPair,
        }
    }
}

impl TryFrom<ReasonForm> for Reason {
    type Error = &'static str;

    fn try_from(form: ReasonForm) -> Result<Self, Self::Error> {
        Self::from_number(form as u8).ok_or("this reason is no longer given")
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Reason {
    /// Every reason, in order of priority.
    pub const ALL: &[Self] = &[
        Self::SpawnCanEndGame,
        Self::LeavesCorner,
        Self::MissesCorner,
        Self::MissesMerge,
        Self::MissesPair,
        Self::BreaksChain,
        Self::WallsInTile,
        Self::LeavesRowLoose,
        Self::LeavesLessRoom,
    ];

    /// The reason for which `reason as u8` is this number.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&reason| reason as u8 == number)
    }

    /// The first reason that is true of these two moves, whether or not it matters. For one that
    /// playouts bear out, use [`Solver::judge`](crate::Solver::judge). `None` when no reason
    /// applies, or when either move is blocked.
    pub fn of(rules: Rules, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        Some(Evidence::all(rules, board, worse, better).next()?.reason)
    }
}
