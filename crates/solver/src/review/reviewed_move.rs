use engine::{Board, Direction, Spawn};
use serde::{Deserialize, Serialize};

use crate::{Grade, Hint, Judgement, Reason};

/// One move of a game, compared with the best move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move number, counted from 1.
    pub number: u64,
    /// The board before the move.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// The best move. It is `played` whenever the grade is [`Grade::Best`].
    pub best: Direction,
    /// The [`Judgement::loss`] of the move that was made, from 0 to 1.
    pub loss: f64,
    /// The grade of that loss.
    pub grade: Grade,
    /// How good the position was before the move, from 0 to 1: the best move's value.
    pub outlook: f64,
    /// The solver's full hint for the board, including each move's chance.
    pub hint: Hint,
    /// Why `best` was better, if the move was a mistake and the boards show why.
    pub reason: Option<Reason>,
    /// The tile that spawned after the move.
    pub spawn: Spawn,
}

impl ReviewedMove {
    pub(super) fn new(number: u64, board: Board, hint: Hint, it: Judgement, spawn: Spawn) -> Self {
        let (Judgement { played, best, loss, grade, reason, .. }, outlook) =
            (it, hint.best_value());
        Self { number, board, played, best, loss, grade, outlook, hint, reason, spawn }
    }

    /// Its weight against the game's accuracy.
    pub(super) fn penalty(&self) -> f64 {
        penalty(self.loss)
    }

    /// The mean penalty of the legal moves, given the loss of each of the others.
    pub(super) fn penalty_at_random(&self, other: impl Fn(Direction) -> Option<f64>) -> f64 {
        let loss = |to| if to == self.played { Some(self.loss) } else { other(to) };
        let losses = Direction::ALL.into_iter().filter_map(&loss);
        losses.clone().map(penalty).sum::<f64>() / losses.count() as f64
    }
}

/// The root keeps the last few moves of a lost game from outweighing all the rest.
fn penalty(loss: f64) -> f64 {
    if Grade::of(loss).is_error() { loss.sqrt() } else { 0.0 }
}
