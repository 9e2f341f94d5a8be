//! One thing to learn from a finished game. It is read off the moves, so it needs no search.

use engine::{Board, Direction, Game, Rules, Tile};

/// Each tile is the game's largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// On the move of this number, and it never got back.
    LeftCorner(Tile, u64),
    NeverInCorner(Tile),
    /// In the place of the last move, this one would have left a move whatever tile came.
    SaferMove(Direction),
    /// For this many moves, up to the last.
    HeldCorner(Tile, u64),
}

impl Remark {
    /// `None` for a game that is not over, or had no move.
    pub fn of(game: &Game) -> Option<Self> {
        let (replay, top) = (Some(game).filter(|game| game.is_over())?.replay(), game.max_tile());
        let mut again = replay.opening();
        let (mut before_last, mut changed_at) = (None, 0);
        for recorded in replay.recorded_moves() {
            let before = *before_last.insert(*again.board());
            again.follow(recorded).ok()?;
            if is_in_a_corner(top, &before) != is_in_a_corner(top, again.board()) {
                changed_at = again.move_count();
            }
        }
        let (before_last, held) = (before_last?, game.move_count() - changed_at);
        match (is_in_a_corner(top, game.board()), changed_at) {
            (false, 0) => Some(Self::NeverInCorner(top)),
            (false, number) => Some(Self::LeftCorner(top, number)),
            (true, _) => (Direction::ALL.into_iter())
                .find(|&direction| is_safe(game.rules(), &before_last, direction))
                .map(Self::SaferMove)
                .or((held > 0).then_some(Self::HeldCorner(top, held))),
        }
    }
}

fn is_in_a_corner(top: Tile, board: &Board) -> bool {
    board.max_tile() == Some(top) && board.has_max_tile_in_corner()
}

fn is_safe(rules: Rules, board: &Board, direction: Direction) -> bool {
    rules.slide(board, direction).is_some_and(|(after, _)| {
        let mut spawns = rules.spawns(&after).map(|(spawn, _)| spawn);
        spawns.all(|spawn| after.with_tile(spawn.at, spawn.tile).is_ok_and(|it| !it.is_stuck()))
    })
}
