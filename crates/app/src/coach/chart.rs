use engine::{Board, Tile};

use super::Graded;

/// How safe a game was before each move, and at its end: 1 is safe, and 0 is lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    heights: Vec<f32>,
    shows_risk: bool,
    big_tiles: Vec<(u64, Tile)>,
}

impl Chart {
    const BIG_TILES: usize = 4;

    /// `boards` has one more than `moves`, which has at least one.
    pub(super) fn new(moves: &[Graded], boards: &[Board]) -> Self {
        let by_risk = moves.iter().map(|it| Some(Self::height_of_risk(it.risks?.best.get())));
        let by_risk: Option<Vec<_>> = by_risk.collect();
        let shows_risk = by_risk.is_some();
        // Values have no unit, so the game's highest is the top.
        let top = moves.iter().map(|it| it.outlook.0).max().unwrap_or(0).max(1);
        let by_value = || moves.iter().map(|it| f32::from(it.outlook.0) / f32::from(top)).collect();
        let mut heights = by_risk.unwrap_or_else(by_value);
        let is_lost = boards.last().is_some_and(Board::is_stuck);
        heights.push(if is_lost { 0.0 } else { heights[heights.len() - 1] });

        let made = |(number, pair): (u64, &[Board])| {
            pair[1]
                .max_tile()
                .filter(|&top| Some(top) > pair[0].max_tile())
                .map(|top| (number, top))
        };
        let mut big_tiles: Vec<_> = (1..).zip(boards.windows(2)).filter_map(made).collect();
        big_tiles.drain(..big_tiles.len().saturating_sub(Self::BIG_TILES));
        Self { heights, shows_risk, big_tiles }
    }

    /// Each tenth of the risk halves the way to the top, so that 1 in 500 lies well above 1 in 14.
    pub fn height_of_risk(risk: f64) -> f32 {
        1.0 - risk.powf(std::f64::consts::LOG10_2) as f32
    }

    /// False where some move has no checked chance. The heights are then the solver's values.
    pub fn shows_risk(&self) -> bool {
        self.shows_risk
    }

    /// The largest tiles of the game, each with the number of the move that first made it.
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
