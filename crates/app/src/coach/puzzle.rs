//! Judging the answers to a puzzle.

use engine::Direction;
use solver::{Grade, MIN_REACHABLE_CHANCE, Reason};
use store::journal::{Comparison, Puzzle};

use super::{Chances, MoveFeedback};

impl MoveFeedback {
    /// `None` for a blocked move.
    pub fn of(&Puzzle { rules, board, moves }: &Puzzle, played: Direction) -> Option<Self> {
        let Comparison { moves: all @ [best, ..], goal, .. } = moves;
        let answer = all.into_iter().find(|it| it.direction == played)?;
        let (grade, chances) = (answer.grade?, Chances::new(goal, [best.chance, answer.chance]));
        let best = if grade == Grade::Best { played } else { best.direction };
        Some(Self { rules, board, played, best, grade, chances })
    }

    /// The moves that are errors, the least bad first.
    pub fn errors(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        puzzle
            .moves
            .moves
            .iter()
            .filter_map(|it| Self::of(puzzle, it.direction))
            .filter(Self::is_error)
    }
}

/// Whether there is a choice, the best move is worth making, and every other is an error.
pub fn has_a_clear_best(puzzle: &Puzzle) -> bool {
    let [best, second, ..] = puzzle.moves.moves;
    second.grade.is_some_and(Grade::is_error)
        && best.chance.is_none_or(|it| it >= MIN_REACHABLE_CHANCE)
}

/// Whether one of its moves is an error for that reason.
pub fn tests_habit(puzzle: &Puzzle, habit: Reason) -> bool {
    MoveFeedback::errors(puzzle).any(|error| error.reason() == Some(habit))
}
