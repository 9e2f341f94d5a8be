use engine::Tile;

use super::Tone;
use crate::lists::runs;

/// Every place on it is a fraction from 0 to 1, across from the left or up from the bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    pub title: &'static str,
    pub series: Series,
    /// Heights, each with what it means, from the bottom up. There are at least two.
    pub scale: Vec<(f32, String)>,
    /// Tiles to show along the chart, smallest first.
    pub tiles: Vec<(f32, Tile)>,
    pub marks: Vec<ChartMark>,
    /// Where the move that is shown is.
    pub cursor: Option<f32>,
    /// The number of moves that it spans, if a click on it goes to one.
    pub moves: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Series {
    /// The heights of something that goes on, evenly spaced.
    Area(Vec<f32>),
    /// The heights of separate things.
    Bars(Vec<f32>),
    /// Curves to compare.
    Lines(Vec<(Vec<(f32, f32)>, Tone)>),
}

/// A move to point out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartMark {
    pub number: u64,
    pub across: f32,
    pub up: f32,
}

impl ChartView {
    pub(crate) fn new(title: &'static str, series: Series, scale: Vec<(f32, String)>) -> Self {
        let (tiles, marks, cursor, moves) = Default::default();
        Self { title, series, scale, tiles, marks, cursor, moves }
    }

    /// The number of the move at a place, from 1.
    pub fn move_at(&self, across: f32) -> Option<u64> {
        self.moves.map(|moves| (1 + (across * moves as f32).round() as u64).min(moves))
    }
}

impl Series {
    /// At most `count` heights. Neighbouring bars are averaged, and an area keeps its dips.
    pub fn heights(&self, count: usize) -> Vec<f32> {
        match self {
            Self::Area(all) => {
                runs(all, count).map(|run| run.iter().copied().fold(1.0, f32::min)).collect()
            }
            Self::Bars(all) => {
                runs(all, count).map(|run| run.iter().sum::<f32>() / run.len() as f32).collect()
            }
            Self::Lines(_) => Vec::new(),
        }
    }
}
