//! Boards of up to six cells, which are solved outright.

use std::cell::RefCell;

use engine::{Board, Rules};

use crate::exact::{Exact, Prospect};

/// The largest board that is solved.
pub const MOST_CELLS: usize = 6;
/// The points to come at which a move's value is one half.
pub const HALF_VALUE: f32 = 200.0;
/// Boards that were given, with tiles that no game has, would otherwise add up without end.
const MOST_REMEMBERED: usize = 200_000;

thread_local! {
    /// What it holds changes no result, and spares each move of a game the work of the first.
    static LAST_USED: RefCell<Option<Exact>> = const { RefCell::new(None) };
}

/// `None` for a larger board.
pub fn solve(rules: Rules, board: &Board) -> Option<[Option<Prospect>; 4]> {
    if rules.size().area() > MOST_CELLS {
        return None;
    }
    LAST_USED.with_borrow_mut(|last| {
        let kept = last
            .take()
            .filter(|exact| exact.rules() == rules && exact.positions() < MOST_REMEMBERED);
        *last = kept.or_else(|| Exact::new(rules));
        Some(last.as_mut()?.moves(board))
    })
}
