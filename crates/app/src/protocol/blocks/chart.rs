use engine::Tile;

use super::Tone;
use crate::lists::runs;

/// Coordinates are fractions from 0 to 1: x from the left, and y from the bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    pub title: &'static str,
    pub series: Series,
    /// The y and the label of each tick, from the bottom up. There are at least two.
    pub y_ticks: Vec<(f32, String)>,
    /// Tiles to show along the x axis, smallest first.
    pub tiles: Vec<(f32, Tile)>,
    pub marks: Vec<ChartMark>,
    /// The x of the selected move.
    pub cursor: Option<f32>,
    /// The number of moves that the chart spans, if clicking it selects a move.
    pub moves: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Series {
    /// Evenly spaced samples of a continuous value.
    Area(Vec<f32>),
    /// One value for each separate item.
    Bars(Vec<f32>),
    /// Curves to compare.
    Lines(Vec<(Vec<(f32, f32)>, Tone)>),
}

/// A highlighted move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartMark {
    pub number: u64,
    pub x: f32,
    pub y: f32,
}

impl ChartView {
    pub(crate) fn new(title: &'static str, series: Series, y_ticks: Vec<(f32, String)>) -> Self {
        let (tiles, marks, cursor, moves) = Default::default();
        Self { title, series, y_ticks, tiles, marks, cursor, moves }
    }

    /// The number of the move at `x`, counted from 1.
    pub fn move_at(&self, x: f32) -> Option<u64> {
        self.moves.map(|moves| (1 + (x * moves as f32).round() as u64).min(moves))
    }
}

impl Series {
    /// At most `count` heights. Neighbouring bars are averaged, and an area keeps its peaks and dips.
    pub fn heights(&self, count: usize) -> Vec<f32> {
        match self {
            Self::Area(all) if all.len() <= count => all.clone(),
            Self::Area(all) => runs(all, (count / 2).max(1)).flat_map(extremes).collect(),
            Self::Bars(all) => {
                runs(all, count).map(|run| run.iter().sum::<f32>() / run.len() as f32).collect()
            }
            Self::Lines(_) => Vec::new(),
        }
    }
}

/// The lowest and the highest, in the order in which they come.
fn extremes(run: &[f32]) -> [f32; 2] {
    let (low, high) = run.iter().fold((1.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
    let is_rising = run.iter().find(|&&it| it == low || it == high) == Some(&low);
    if is_rising { [low, high] } else { [high, low] }
}
