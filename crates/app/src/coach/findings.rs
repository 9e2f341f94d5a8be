//! What the solver found in a game. It is all that is kept of a review.

use engine::Rules;
use serde::{Deserialize, Serialize};
use solver::{Ending, Grade, Judgement, Level, Review, ReviewedMove};
use store::journal::{Fraction, Puzzle};

use super::comparison::has_one_good_move;

/// So that one bad game does not fill the deck.
const MAX_PUZZLES: usize = 8;
/// Positions that are fewer moves apart than this teach the same thing.
const MIN_PUZZLE_GAP: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewResult {
    pub level: Level,
    /// Each with its [prospect](Review::prospects).
    pub moves: Vec<(Judgement, f32)>,
    pub accuracy: Option<Fraction>,
    /// The numbers of the key moments, first to last.
    pub moments: Vec<u64>,
    pub ending: Option<Ending>,
    /// The number of the key moment at which a lost game turned.
    pub peak: Option<u64>,
}

impl ReviewResult {
    pub fn new(level: Level, review: &Review) -> Self {
        let (story, moves) = (review.story(), review.judgements().iter().zip(review.prospects()));
        Self {
            level,
            moves: moves.map(|(&judgement, &prospect)| (judgement, prospect as f32)).collect(),
            accuracy: review.accuracy().map(Fraction::new),
            moments: story.moments.iter().map(|moment| moment.number).collect(),
            ending: story.ending,
            peak: story.peak,
        }
    }

    /// The mistakes that are fit to practise: those of the key moments, and then the worst.
    pub fn puzzles(&self, rules: Rules, review: &Review) -> Vec<Puzzle> {
        let is_key = |it: &ReviewedMove| self.moments.contains(&it.number);
        let is_fit = |it: &&ReviewedMove| {
            self.moves[it.number as usize - 1].0.consequence.is_some()
                && has_one_good_move(&it.hint, Grade::Inaccuracy)
        };
        let mut mistakes: Vec<_> = review.moves().iter().filter(is_fit).collect();
        mistakes.sort_by(|a, b| is_key(b).cmp(&is_key(a)).then(b.loss.total_cmp(&a.loss)));
        let mut chosen: Vec<&ReviewedMove> = Vec::new();
        for mistake in mistakes {
            let is_new =
                chosen.iter().all(|it| it.number.abs_diff(mistake.number) >= MIN_PUZZLE_GAP);
            chosen.extend((is_new && chosen.len() < MAX_PUZZLES).then_some(mistake));
        }
        let puzzle = |it: &ReviewedMove| Puzzle {
            rules,
            board: it.board,
            level: self.level,
            reason: it.reason,
        };
        chosen.into_iter().map(puzzle).collect()
    }
}
