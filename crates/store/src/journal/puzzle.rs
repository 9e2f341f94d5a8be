use engine::{Board, Rules, Symmetry};
use serde::{Deserialize, Serialize};
use solver::{Hint, Level};

use super::Comparison;
use crate::RuleSet;

/// A position with all its moves graded, so that an answer is judged at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub rules: Rules,
    pub board: Board,
    pub moves: Comparison,
}

impl Puzzle {
    /// `None` when no move is left.
    pub fn new(rules: Rules, board: Board, hint: &Hint, level: Level) -> Option<Self> {
        Some(Self { rules, board, moves: Comparison::new(hint, level)? })
    }

    /// The same puzzle mirrored or turned, so that it is known by its shape and not its answer.
    /// Any number picks one of the ways that keep the board's size, and none leaves it as it is.
    pub fn transformed(mut self, choice: u64) -> Self {
        let others = &Symmetry::keeping(self.board.size())[1..];
        let symmetry = others[(choice % others.len() as u64) as usize];
        self.board = self.board.transformed(symmetry);
        self.moves.moves.iter_mut().for_each(|it| it.direction = symmetry.direction(it.direction));
        self
    }

    /// A deck has one card for each.
    pub(super) fn key(&self) -> (RuleSet, Board) {
        (self.rules.into(), self.board)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use solver::{Depth, Solver};

    use super::*;

    #[test]
    fn a_transformed_puzzle_has_the_answers_of_its_own_board() {
        for (text, ways) in [("64 32 8 / 2 16 4 / 0 2 2", 7), ("64 32 8 4 / 2 16 2 2", 3)] {
            let solved = |board| {
                let hint =
                    Solver::hand_written().hint(Rules::default(), &board, Depth::new(2).ok());
                Puzzle::new(Rules::default(), board, &hint, Level::Coach).unwrap()
            };
            let puzzle = solved(text.parse().unwrap());
            let turned: Vec<_> = (0..14).map(|way| puzzle.transformed(way)).collect();
            for turned in &turned {
                let grades =
                    |it: &Puzzle| BTreeMap::from(it.moves.moves.map(|it| (it.direction, it.grade)));
                assert_eq!(grades(turned), grades(&solved(turned.board)), "{}", turned.board);
            }
            let boards: HashSet<_> = turned.iter().map(|it| it.board).collect();
            assert!(boards.len() == ways && !boards.contains(&puzzle.board));
        }
    }
}
