use engine::{Board, Rules, Symmetry};
use serde::{Deserialize, Serialize};
use solver::{Level, Reason};

use crate::RuleSet;

/// A position to find a good move in. Its moves are graded each time it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub rules: Rules,
    pub board: Board,
    pub level: Level,
    /// That of the player's mistake in it.
    pub reason: Option<Reason>,
}

impl Puzzle {
    /// The same puzzle mirrored or turned, so that it is known by its shape and not its answer.
    /// Any number picks one of the ways that keep the board's size, and none leaves it as it is.
    pub fn transformed(self, choice: u64) -> Self {
        let others = &Symmetry::keeping(self.board.size())[1..];
        let symmetry = others[(choice % others.len() as u64) as usize];
        Self { board: self.board.transformed(symmetry), ..self }
    }

    /// A deck has one card for each.
    pub(super) fn key(&self) -> (RuleSet, Board) {
        (self.rules.into(), self.board)
    }
}
