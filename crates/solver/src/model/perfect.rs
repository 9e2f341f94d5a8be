//! Boards of up to six cells, which are solved outright.

use std::cell::RefCell;

use engine::{Board, Rules};

use crate::exact::{ExactSolver, ExactValue};

/// The largest board that is solved.
pub const MAX_CELLS: usize = 6;
/// The points to come at which a move's value is one half.
pub const HALF_VALUE: f32 = 200.0;
/// Without a limit, arbitrary boards from callers would grow the cache for ever.
const MAX_CACHED: usize = 200_000;

thread_local! {
    /// This cache changes no result. It lets the moves of a game reuse the work of the first.
    static LAST_USED: RefCell<Option<ExactSolver>> = const { RefCell::new(None) };
}

/// `None` for a larger board.
pub fn solve(rules: Rules, board: &Board) -> Option<[Option<ExactValue>; 4]> {
    if rules.size().area() > MAX_CELLS {
        return None;
    }
    LAST_USED.with_borrow_mut(|last| {
        let kept =
            last.take().filter(|exact| exact.rules() == rules && exact.positions() < MAX_CACHED);
        *last = kept.or_else(|| ExactSolver::new(rules));
        Some(last.as_mut()?.moves(board))
    })
}
