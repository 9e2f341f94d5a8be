//! What the solver found in a game. It is all that is kept of a review.

use engine::{Direction, Rules};
use solver::{Ending, Grade, Review, ReviewedMove};

use super::{Fraction, Puzzle, Risks};

/// So that one bad game does not fill the deck.
const MOST_MISTAKES: usize = 8;
/// Positions that are fewer moves apart than this teach the same thing.
const APART: u64 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub moves: Vec<Graded>,
    pub accuracy: Option<Fraction>,
    /// First to last.
    pub moments: Vec<Moment>,
    /// The number of the move to open on.
    pub first: Option<u64>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded {
    pub best: Direction,
    pub grade: Grade,
    /// The best move's value.
    pub outlook: Fraction,
    pub risks: Option<Risks>,
}

/// A [`solver::KeyMoment`], ready to be tried again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub number: u64,
    pub is_unlucky: bool,
    pub is_final: bool,
    pub puzzle: Puzzle,
}

impl Findings {
    pub fn new(rules: Rules, review: &Review) -> Self {
        let graded = |&ReviewedMove { played, best, grade, outlook, hint, .. }: &ReviewedMove| {
            let risks = Risks::new(hint.goal(), [best, played].map(|to| hint.chance(to)));
            Graded { best, grade, outlook: Fraction::new(outlook), risks }
        };
        let story = review.story();
        let moments = story.moments.iter().filter_map(|moment| {
            let solver::KeyMoment { number, is_unlucky, is_final, .. } = *moment;
            let ReviewedMove { board, hint, .. } = review.moves().get(number as usize - 1)?;
            Some(Moment { number, is_unlucky, is_final, puzzle: Puzzle::new(rules, *board, hint)? })
        });
        Self {
            moves: review.moves().iter().map(graded).collect(),
            accuracy: review.accuracy().map(Fraction::new),
            moments: moments.collect(),
            first: story.first,
            ending: story.ending,
        }
    }

    /// The errors that are fit to practise: those of the key moments, and then the costliest.
    pub fn mistakes(&self, rules: Rules, review: &Review) -> Vec<Puzzle> {
        let is_key = |it: &ReviewedMove| self.moments.iter().any(|key| key.number == it.number);
        let mut errors: Vec<_> = review.moves().iter().filter(|it| it.grade.is_error()).collect();
        errors.sort_by(|a, b| is_key(b).cmp(&is_key(a)).then(b.loss.total_cmp(&a.loss)));
        let mut chosen: Vec<(u64, Puzzle)> = Vec::new();
        for error in errors {
            let is_new = chosen.iter().all(|(number, _)| number.abs_diff(error.number) >= APART);
            if is_new && chosen.len() < MOST_MISTAKES {
                let puzzle =
                    Puzzle::new(rules, error.board, &error.hint).filter(Puzzle::has_a_clear_best);
                chosen.extend(puzzle.map(|puzzle| (error.number, puzzle)));
            }
        }
        chosen.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}
