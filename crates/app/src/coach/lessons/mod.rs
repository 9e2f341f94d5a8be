//! Seven short lessons. Each is a few positions, played on the board until a goal is reached.

mod attempt;

use solver::Reason;

pub use attempt::{Attempt, AttemptState, Exercise, Goal};

/// In the order in which they are taught, which is also how they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Merging,
    Corner,
    FullRow,
    Chain,
    MergingDown,
    ForcedMove,
    CornerBack,
}

impl Lesson {
    pub const ALL: [Self; 7] = [
        Self::Merging,
        Self::Corner,
        Self::FullRow,
        Self::Chain,
        Self::MergingDown,
        Self::ForcedMove,
        Self::CornerBack,
    ];

    /// The lesson that teaches how to avoid an error of this kind, if there is one.
    pub fn for_reason(reason: Reason) -> Option<Self> {
        match reason {
            Reason::LeavesCorner => Some(Self::Corner),
            Reason::MissesCorner => Some(Self::CornerBack),
            Reason::LeavesRowLoose => Some(Self::FullRow),
            Reason::WallsInTile | Reason::SplitsLargeTiles | Reason::BreaksChain => {
                Some(Self::Chain)
            }
            Reason::NextMoveForced | Reason::SpawnCanCostCorner => Some(Self::ForcedMove),
            Reason::MissesMerge | Reason::MissesPair => Some(Self::MergingDown),
            _ => None,
        }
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
        };
        rows.map(|(goal, moves, board)| Exercise {
            board: board.parse().expect("each of these is a board"),
            goal,
            moves,
        })
    }
}
