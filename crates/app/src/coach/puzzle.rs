use engine::{Board, Direction, Rules, Symmetry};
use serde::{Deserialize, Serialize};
use solver::{Grade, Hint, Level, MIN_REACHABLE_CHANCE, Reason};

use super::{Chances, Comparison, Verdict};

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

    /// Whether there is a choice, the best move is worth making, and every other is an error.
    pub fn has_a_clear_best(&self) -> bool {
        let [best, second, ..] = self.moves.moves;
        second.grade.is_some_and(Grade::is_error)
            && best.chance.is_none_or(|it| it >= MIN_REACHABLE_CHANCE)
    }

    /// `None` for a blocked move.
    pub fn judge(&self, played: Direction) -> Option<Verdict> {
        let Comparison { moves: [best, ..], goal, .. } = self.moves;
        let answer = self.moves.moves.into_iter().find(|it| it.direction == played)?;
        let (grade, chances) = (answer.grade?, Chances::new(goal, [best.chance, answer.chance]));
        let best = if grade == Grade::Best { played } else { best.direction };
        Some(Verdict { rules: self.rules, board: self.board, played, best, grade, chances })
    }

    /// The moves that are errors, the least bad first.
    pub fn errors(&self) -> impl Iterator<Item = Verdict> {
        self.moves.moves.iter().filter_map(|it| self.judge(it.direction)).filter(Verdict::is_error)
    }

    /// Whether a move is an error for that reason.
    pub fn tests(&self, habit: Reason) -> bool {
        self.errors().any(|error| error.reason() == Some(habit))
    }

    /// The same puzzle mirrored or turned, so that it is known by its shape and not its answer.
    /// Any number picks one of the ways that keep the board's size, and none leaves it as it is.
    pub fn turned(mut self, way: u64) -> Self {
        let others = &Symmetry::keeping(self.board.size())[1..];
        let symmetry = others[(way % others.len() as u64) as usize];
        self.board = self.board.transformed(symmetry);
        for graded in &mut self.moves.moves {
            graded.direction = symmetry.direction(graded.direction);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use solver::{Depth, Solver};

    use super::*;

    #[test]
    fn a_turned_puzzle_has_the_answers_of_its_own_board() {
        for (text, ways) in [("64 32 8 / 2 16 4 / 0 2 2", 7), ("64 32 8 4 / 2 16 2 2", 3)] {
            let solved = |board| {
                let hint =
                    Solver::hand_written().hint(Rules::default(), &board, Depth::new(2).ok());
                Puzzle::new(Rules::default(), board, &hint, Level::Coach).unwrap()
            };
            let puzzle = solved(text.parse().unwrap());
            let turned: Vec<_> = (0..14).map(|way| puzzle.turned(way)).collect();
            for turned in &turned {
                let grades = |it: &Puzzle| Direction::ALL.map(|to| it.judge(to).map(|it| it.grade));
                assert_eq!(grades(turned), grades(&solved(turned.board)), "{}", turned.board);
            }
            let boards: HashSet<_> = turned.iter().map(|it| it.board).collect();
            assert!(boards.len() == ways && !boards.contains(&puzzle.board));
        }
    }
}
