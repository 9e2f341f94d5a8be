//! What the solver found in a game. It is all that is kept of a review.

use engine::{Direction, Rules};
use serde::{Deserialize, Serialize};
use solver::{Ending, Grade, KeyMoment, Level, Reason, Review, ReviewedMove};
use store::journal::{Fraction, Puzzle};

use super::{Chances, has_a_clear_best};

/// So that one bad game does not fill the deck.
const MOST_MISTAKES: usize = 8;
/// Positions that are fewer moves apart than this teach the same thing.
const APART: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewResult {
    pub level: Level,
    pub moves: Vec<MoveGrade>,
    pub accuracy: Option<Fraction>,
    /// First to last.
    pub moments: Vec<Moment>,
    /// What a lost game was lost by, and the number of its [peak](solver::Story::peak).
    pub ending: Option<(Ending, u64)>,
    /// The reason whose errors cost the most.
    pub habit: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveGrade {
    pub best: Direction,
    pub grade: Grade,
    /// The best move's value.
    pub outlook: Fraction,
    pub chances: Option<Chances>,
}

/// A [`KeyMoment`], ready to be tried again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub number: u64,
    pub puzzle: Puzzle,
}

impl ReviewResult {
    pub fn new(rules: Rules, level: Level, review: &Review) -> Self {
        let graded = |&ReviewedMove { played, best, grade, outlook, hint, .. }: &ReviewedMove| {
            let chances = Chances::new(hint.goal(), [best, played].map(|to| hint.chance(to)));
            MoveGrade { best, grade, outlook: Fraction::new(outlook), chances }
        };
        let story = review.story();
        let moments = story.moments.iter().filter_map(|&KeyMoment { number, .. }| {
            let ReviewedMove { board, hint, .. } = review.moves().get(number as usize - 1)?;
            Some(Moment { number, puzzle: Puzzle::new(rules, *board, hint, level)? })
        });
        Self {
            level,
            moves: review.moves().iter().map(graded).collect(),
            accuracy: review.accuracy().map(Fraction::new),
            moments: moments.collect(),
            ending: story.ending.zip(story.peak),
            habit: story.habit,
        }
    }

    /// The errors that are fit to practise: those of the key moments, and then the costliest.
    pub fn mistakes(&self, rules: Rules, review: &Review) -> Vec<Puzzle> {
        let is_key = |it: &ReviewedMove| self.moments.iter().any(|key| key.number == it.number);
        let mut errors: Vec<_> = review.moves().iter().filter(|it| it.reason.is_some()).collect();
        errors.sort_by(|a, b| is_key(b).cmp(&is_key(a)).then(b.loss.total_cmp(&a.loss)));
        let mut chosen: Vec<(u64, Puzzle)> = Vec::new();
        for error in errors {
            let is_new = chosen.iter().all(|(number, _)| number.abs_diff(error.number) >= APART);
            if is_new && chosen.len() < MOST_MISTAKES {
                let puzzle = Puzzle::new(rules, error.board, &error.hint, self.level);
                chosen.extend(puzzle.filter(has_a_clear_best).map(|it| (error.number, it)));
            }
        }
        chosen.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}
