use engine::{Board, Direction, Rules, Tile};
use serde::{Deserialize, Serialize};
use solver::{Evidence, Grade, Reason};
use store::journal::Fraction;

/// One move compared with the best one, in a review or in practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveFeedback {
    pub rules: Rules,
    /// Before the move.
    pub board: Board,
    pub played: Direction,
    /// It is `played` if that was as good as any.
    pub best: Direction,
    pub grade: Grade,
    pub chances: Option<Chances>,
}

/// The chances of making `goal` after each of the two moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub goal: Tile,
    pub best: Fraction,
    pub played: Fraction,
}

impl Chances {
    pub(super) fn new(goal: Option<Tile>, [best, played]: [Option<f64>; 2]) -> Option<Self> {
        Some(Self { goal: goal?, best: Fraction::new(best?), played: Fraction::new(played?) })
    }
}

impl MoveFeedback {
    /// An inaccuracy or worse. A move that is only good is not held against the player.
    pub fn is_error(&self) -> bool {
        self.grade.is_error()
    }

    /// Why it is an error, if it is one and the boards show why.
    pub fn evidence(&self) -> Option<Evidence> {
        self.is_error().then(|| Evidence::find(self.rules, &self.board, self.played, self.best))?
    }

    pub fn reason(&self) -> Option<Reason> {
        Some(self.evidence()?.reason)
    }
}
