use engine::{Board, Tile};
use serde::{Deserialize, Serialize};

use super::MoveGrade;

/// The chance of the next big tile before each move of a game, and at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    heights: Vec<f32>,
    shows_chances: bool,
    big_tiles: Vec<(u64, Tile)>,
}

impl Chart {
    const BIG_TILES: usize = 4;

    /// `boards` has one more than `moves`, which has at least one.
    pub(super) fn new(moves: &[MoveGrade], boards: &[Board]) -> Self {
        let chances: Option<Vec<_>> =
            moves.iter().map(|it| Some(it.chances?.best.get() as f32)).collect();
        let shows_chances = chances.is_some();
        // Values have no unit, so the game's highest is the top.
        let top = moves.iter().map(|it| it.outlook.0).max().unwrap_or(0).max(1);
        let by_value = || moves.iter().map(|it| f32::from(it.outlook.0) / f32::from(top)).collect();
        let mut heights = chances.unwrap_or_else(by_value);
        let is_lost = boards.last().is_some_and(Board::is_stuck);
        heights.push(if is_lost { 0.0 } else { heights[heights.len() - 1] });

        let made = |(number, (pair, graded)): (u64, (&[Board], &MoveGrade))| {
            let top = pair[1].max_tile().filter(|&top| Some(top) > pair[0].max_tile())?;
            graded.chances.is_none_or(|it| top >= it.goal).then_some((number, top))
        };
        let mut big_tiles: Vec<_> =
            (1..).zip(boards.windows(2).zip(moves)).filter_map(made).collect();
        big_tiles.drain(..big_tiles.len().saturating_sub(Self::BIG_TILES));
        Self { heights, shows_chances, big_tiles }
    }

    /// False where some move has no chance. The heights are then the solver's values.
    pub fn shows_chances(&self) -> bool {
        self.shows_chances
    }

    /// The last goals that were made, or with no chances the largest tiles. Each has the number of
    /// the move that made it.
    pub fn big_tiles(&self) -> &[(u64, Tile)] {
        &self.big_tiles
    }

    /// Before each move, and at the end.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// Before that move.
    pub fn height_at(&self, number: u64) -> f32 {
        self.heights[number as usize - 1]
    }

    /// Where a move begins, from 0 to 1.
    pub fn place_of(&self, number: u64) -> f32 {
        (number - 1) as f32 / self.moves() as f32
    }

    fn moves(&self) -> u64 {
        self.heights.len() as u64 - 1
    }
}
