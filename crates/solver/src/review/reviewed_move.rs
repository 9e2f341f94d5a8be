use engine::{Board, Direction};

use crate::{Grade, Hint};

/// One move of a game, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, counted from 1.
    pub number: u64,
    /// The board before it.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// The best move. It is `played` whenever the grade is [`Grade::Best`].
    pub best: Direction,
    /// The [`Hint::loss`] of the move that was made, from 0 to 1.
    pub loss: f64,
    /// That loss in a word.
    pub grade: Grade,
    /// How the game stood before the move, from 0 to 1: the best move's value. Chart this.
    pub outlook: f64,
    /// All that the solver made of the board, with each move's chance.
    pub hint: Hint,
}

impl ReviewedMove {
    /// `None` when `played` is blocked.
    pub(super) fn new(number: u64, board: Board, played: Direction, hint: Hint) -> Option<Self> {
        let (best, loss) = (hint.best()?, hint.loss(played)?);
        let (grade, outlook) = (Grade::of(loss), hint.value(best)?);
        let (best, loss) = if grade == Grade::Best { (played, 0.0) } else { (best, loss) };
        Some(Self { number, board, played, best, loss, grade, outlook, hint })
    }

    /// What the worst legal move would have given away.
    pub(super) fn at_stake(&self) -> f64 {
        Direction::ALL.into_iter().filter_map(|to| self.hint.loss(to)).fold(0.0, f64::max)
    }
}
