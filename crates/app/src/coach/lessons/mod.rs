//! Ten short lessons. Each is a few positions, played on the board until a goal is reached.

mod attempt;

use engine::Tile;
use solver::Reason;

pub use attempt::{Attempt, AttemptState, Exercise, Goal};

/// In the order in which they are taught, which is also how they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Lesson {
    Merging,
    Corner,
    FullRow,
    Chain,
    MergingDown,
    ForcedMove,
    CornerBack,
    SecondRow,
    Aiming,
    ShortColumn,
}

impl Lesson {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The lesson that teaches a player with this largest tile to avoid such a mistake, if any does.
    pub fn for_reason(reason: Reason, top: Tile) -> Option<Self> {
        Some(match (reason, top.value() >= 2048) {
            (Reason::LeavesCorner, _) => Self::Corner,
            (Reason::MissesCorner, _) => Self::CornerBack,
            (Reason::LeavesRowLoose, _) => Self::FullRow,
            (Reason::BreaksChain, true) => Self::SecondRow,
            (Reason::WallsInTile | Reason::BreaksChain, _) => Self::Chain,
            (Reason::MissesMerge, true) => Self::Aiming,
            (Reason::MissesPair, true) => Self::ShortColumn,
            (Reason::MissesMerge | Reason::MissesPair, false) => Self::MergingDown,
            _ => return None,
        })
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn exercises(self) -> [Exercise; 3] {
        use Goal::{Corner, FullRow, Make, MakeInCorner, RowInOrder};
        // Each has a goal, the moves that are allowed, and its board.
        let rows = match self {
            Self::Merging => [
                (Make(4), 3, "2 0 0 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"),
                (Make(16), 4, "0 4 0 0 / 0 0 0 0 / 0 4 0 8 / 0 0 0 0"),
                (Make(32), 5, "0 0 0 0 / 4 4 8 16 / 0 0 0 0 / 0 0 0 0"),
            ],
            Self::Corner => [
                (Corner, 3, "0 0 0 0 / 0 0 32 0 / 0 0 0 4 / 0 0 0 2"),
                (MakeInCorner(64), 6, "32 0 0 0 / 0 0 16 0 / 0 8 0 8 / 0 0 0 0"),
                (MakeInCorner(128), 7, "64 0 16 0 / 0 32 0 0 / 0 0 0 16 / 0 0 0 0"),
            ],
            Self::FullRow => [
                (FullRow, 2, "64 32 8 0 / 0 0 0 2 / 0 0 0 0 / 0 0 0 0"),
                (FullRow, 3, "64 32 0 0 / 4 2 8 0 / 2 0 0 0 / 0 0 0 0"),
                (MakeInCorner(128), 6, "64 32 16 8 / 8 0 0 0 / 0 0 0 0 / 0 0 0 0"),
            ],
            Self::Chain => [
                (RowInOrder, 4, "256 64 8 16 / 0 0 8 0 / 0 0 0 0 / 0 0 0 0"),
                (RowInOrder, 5, "128 16 32 8 / 16 2 4 0 / 0 0 0 0 / 0 0 0 0"),
                (RowInOrder, 7, "256 128 8 32 / 4 2 8 16 / 0 0 0 0 / 0 0 0 0"),
            ],
            Self::MergingDown => [
                (MakeInCorner(256), 5, "128 64 32 16 / 0 0 0 16 / 0 0 0 0 / 0 0 0 0"),
                (MakeInCorner(512), 8, "256 128 64 32 / 0 16 8 8 / 0 0 0 0 / 0 0 0 0"),
                (MakeInCorner(1024), 9, "512 256 128 64 / 8 8 16 32 / 2 4 0 0 / 0 0 0 0"),
            ],
            Self::ForcedMove => [
                (Corner, 1, "64 32 16 8 / 8 4 2 0 / 2 0 0 0 / 0 0 0 0"),
                (Corner, 1, "128 64 16 0 / 32 8 4 0 / 8 4 0 0 / 2 0 0 0"),
                (Corner, 2, "64 32 16 8 / 16 8 4 2 / 0 0 0 0 / 0 0 0 0"),
            ],
            Self::CornerBack => [
                (Corner, 3, "2 128 32 8 / 0 16 8 4 / 0 8 4 2 / 0 4 2 8"),
                (Corner, 3, "4 256 64 16 / 4 32 8 2 / 2 8 4 0 / 8 2 0 0"),
                (Corner, 4, "2 256 64 16 / 32 8 4 0 / 16 4 2 0 / 4 2 8 0"),
            ],
            Self::SecondRow => [
                (MakeInCorner(4096), 8, "2048 1024 512 256 / 32 32 64 128 / 2 4 8 2 / 0 0 0 0"),
                (MakeInCorner(4096), 10, "2048 1024 512 256 / 16 32 64 128 / 16 4 2 4 / 2 0 0 0"),
                (MakeInCorner(8192), 12, "4096 2048 1024 512 / 32 64 128 256 / 8 8 16 4 / 2 4 2 0"),
            ],
            Self::Aiming => [
                (MakeInCorner(4096), 5, "2048 1024 512 256 / 16 8 128 128 / 4 2 8 4 / 0 0 0 0"),
                (MakeInCorner(4096), 4, "2048 1024 512 64 / 16 8 256 256 / 4 2 8 4 / 0 0 0 0"),
                (MakeInCorner(8192), 7, "4096 2048 1024 512 / 16 32 128 256 / 8 4 64 64 / 2 4 0 0"),
            ],
            Self::ShortColumn => [
                (MakeInCorner(4096), 6, "2048 1024 512 256 / 8 32 256 16 / 4 8 16 4 / 2 4 8 0"),
                (MakeInCorner(8192), 7, "4096 2048 1024 512 / 16 64 512 32 / 4 8 16 2 / 2 4 8 2"),
                (MakeInCorner(4096), 8, "2048 1024 512 256 / 16 64 256 8 / 4 8 32 2 / 0 2 4 0"),
            ],
        };
        rows.map(|(goal, moves, board)| Exercise { board: super::board(board), goal, moves })
    }
}
