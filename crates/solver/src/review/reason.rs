use std::fmt;

use engine::{Board, Cell, Direction, Rules, Tile};
use serde::{Deserialize, Serialize};

/// Among smaller tiles it matters little where the largest is, or which are merged.
const LEAST_LARGE_TILE: u64 = 16;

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
    /// The better move merges a larger tile, of 16 or more.
    MissesMerge,
    /// It leaves fewer empty cells, and at most three.
    LeavesLessRoom,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Reason {
    /// Every reason, the weightiest first.
    pub const ALL: &[Self] = &[
        Self::SpawnCanEndGame,
        Self::LeavesCorner,
        Self::WallsInTile,
        Self::NextMoveForced,
        Self::MissesMerge,
        Self::LeavesLessRoom,
    ];

    /// The weightiest that is true of `worse` beside `better`. `None` also when either is blocked.
    pub fn of(rules: Rules, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        let (worse, better) = (rules.slide(board, worse)?.0, rules.slide(board, better)?.0);
        Self::ALL.iter().copied().find(|reason| reason.holds(rules, board, &worse, &better))
    }

    /// The tiles that are walled in, as [`Self::WallsInTile`] means it.
    pub fn walled_in(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
        board.tiles().filter(|&(at, tile)| {
            let is_beside =
                |other: &Cell| other.row.abs_diff(at.row) + other.col.abs_diff(at.col) == 1;
            let is_wall =
                |other| board.get(other).is_some_and(|wall| wall.value() >= 4 * tile.value());
            board.size().cells().filter(is_beside).all(is_wall)
        })
    }

    fn holds(self, rules: Rules, before: &Board, worse: &Board, better: &Board) -> bool {
        let is_large = |tile: &Tile| tile.value() >= LEAST_LARGE_TILE;
        let at_most = |moves, after| chance_of_at_most(moves, rules, after);
        match self {
            // Sums of the same terms in another order may differ by rounding.
            Self::SpawnCanEndGame => at_most(0, worse) > at_most(0, better) + 1e-9,
            Self::LeavesCorner => {
                let holds_top = |board: &Board, at| board.get(at) == board.max_tile();
                let held = corners(before).into_iter().filter(|&at| holds_top(before, at));
                before.max_tile().is_some_and(|top| is_large(&top))
                    && held.clone().all(|at| worse.get(at) < before.max_tile())
                    && held.clone().any(|at| holds_top(better, at))
            }
            Self::WallsInTile => {
                let count = |board| Self::walled_in(board).count();
                count(worse) > count(before).max(count(better))
            }
            Self::NextMoveForced => {
                at_most(1, worse) > at_most(0, worse) && at_most(1, better) == 0.0
            }
            Self::MissesMerge => {
                largest_made(before, better).filter(is_large) > largest_made(before, worse)
            }
            Self::LeavesLessRoom => worse.empty_cells().len() < better.empty_cells().len().min(4),
        }
    }
}

/// The probability that the spawn leaves no more than so many legal moves.
fn chance_of_at_most(moves: usize, rules: Rules, after: &Board) -> f64 {
    let spawned = rules
        .spawns(after)
        .filter_map(|(spawn, chance)| Some((after.with_tile(spawn.at, spawn.tile).ok()?, chance)));
    spawned.filter(|(board, _)| board.legal_moves().count() <= moves).map(|it| it.1).sum()
}

fn corners(board: &Board) -> [Cell; 4] {
    let (bottom, right) = (board.size().height() - 1, board.size().width() - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Cell { row, col })
}

/// The largest tile that a slide merged: the largest of which there are now more.
fn largest_made(before: &Board, after: &Board) -> Option<Tile> {
    let count = |board: &Board, tile| board.tiles().filter(|&(_, it)| it == tile).count();
    after
        .tiles()
        .map(|(_, tile)| tile)
        .filter(|&tile| count(after, tile) > count(before, tile))
        .max()
}
