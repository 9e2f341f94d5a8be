use engine::{Board, Tile};
use serde::{Deserialize, Serialize};
use solver::Judgement;

use crate::lists::round_top;

/// How well a game stood before each move, and at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// From 0 to 1.
    pub heights: Vec<f32>,
    /// The score at a height of 1, if the heights are the final scores that the player was heading
    /// for. Otherwise they are the solver's values.
    pub top_score: Option<u64>,
    /// The largest tiles that were made, each with the number of the move that made it.
    pub big_tiles: Vec<(u64, Tile)>,
}

impl Chart {
    const BIG_TILES: usize = 4;

    /// `boards` has one more than `moves`, which has at least one. `score` is the last.
    pub(super) fn new(moves: &[(Judgement, f32)], boards: &[Board], score: u64) -> Self {
        let has_points = moves[0].0.points.is_some();
        let mut heights = Vec::from_iter(moves.iter().map(|&(_, prospect)| prospect));
        heights.push(match boards.last().is_some_and(Board::is_stuck) {
            true if has_points => score as f32,
            true => 0.0,
            false => heights[heights.len() - 1],
        });
        let highest = heights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let top_score = has_points.then(|| round_top(highest.ceil() as u64));
        // Values have no unit, so the game's highest is the top.
        heights.iter_mut().for_each(|it| *it /= top_score.map_or(highest, |top| top as f32));

        let made = |(number, pair): (u64, &[Board])| {
            Some((number, pair[1].max_tile().filter(|&top| Some(top) > pair[0].max_tile())?))
        };
        let mut big_tiles: Vec<_> = (1..).zip(boards.windows(2)).filter_map(made).collect();
        big_tiles.drain(..big_tiles.len().saturating_sub(Self::BIG_TILES));
        Self { heights, top_score, big_tiles }
    }

    /// Before that move.
    pub fn height_at(&self, number: u64) -> f32 {
        self.heights[number as usize - 1]
    }

    /// Where a move begins, from 0 to 1.
    pub fn place_of(&self, number: u64) -> f32 {
        (number - 1) as f32 / (self.heights.len() - 1) as f32
    }
}
