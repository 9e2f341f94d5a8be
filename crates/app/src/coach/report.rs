use solver::{Grade, Review, ReviewedMove};

use crate::lists::runs;

/// A finished review.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub moves: Vec<ReviewedMove>,
    pub accuracy: Option<f64>,
    /// How many moves had each of [`Grade::ALL`].
    pub counts: [usize; Grade::ALL.len()],
    pub turning_points: Vec<ReviewedMove>,
    pub costliest: Vec<ReviewedMove>,
}

impl From<&Review> for Report {
    fn from(review: &Review) -> Self {
        let moves = review.moves();
        Self {
            moves: moves.into(),
            accuracy: review.accuracy(),
            counts: Grade::ALL.map(|grade| moves.iter().filter(|it| it.grade == grade).count()),
            turning_points: review.turning_points().into_iter().copied().collect(),
            costliest: review.costliest().into_iter().copied().collect(),
        }
    }
}

impl Report {
    /// Where the chart stands at a move: the best move's chance of the goal, or else its value.
    pub fn height(reviewed: &ReviewedMove) -> f64 {
        reviewed.hint.chance(reviewed.best).unwrap_or(reviewed.outlook)
    }

    /// The chart in at most `count` runs of moves, each as its lowest, so that no dip is lost.
    pub fn chart(&self, count: usize) -> Vec<f32> {
        let lowest =
            |run: &[ReviewedMove]| run.iter().fold(1.0, |low, it| Self::height(it).min(low));
        runs(&self.moves, count).map(|run| lowest(run) as f32).collect()
    }

    /// Where a move lies along the chart, from 0 to 1.
    pub fn place_of(&self, number: u64) -> f32 {
        (number - 1) as f32 / (self.moves.len() - 1).max(1) as f32
    }

    /// The number of the move at a place along the chart.
    pub fn move_at(&self, place: f32) -> u64 {
        1 + (place.clamp(0.0, 1.0) * (self.moves.len() - 1) as f32).round() as u64
    }

    pub fn grades(&self) -> impl Iterator<Item = (Grade, usize)> + use<> {
        Grade::ALL.into_iter().zip(self.counts)
    }
}
