//! What went differently in the playouts of two moves.

use engine::{Board, Direction, Rules, Tile};
use serde::{Deserialize, Serialize};

use super::patterns::{are_largest_adjacent, is_large, made_tiles};
use super::playouts::{CHECKPOINTS, Playouts};
use super::{Evidence, Reason};

/// A smaller difference between two shares is not worth telling.
const MIN_GAP: f32 = 0.1;
/// Nor is one of fewer standard errors than this.
const MIN_ERRORS: f32 = 3.0;

/// Something that happens within the first moves of a playout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The game is over.
    GameOver,
    /// At the end of those moves, the largest tile is in no corner.
    OutOfCorner,
    /// At the end of those moves, the two largest tiles are not side by side.
    Apart,
    /// At the end of those moves, at most two cells are empty.
    Crowded,
    /// A merge has made this tile. It is the only outcome that a player wants.
    Made(Tile),
}

/// How often an outcome followed a move, and how often it followed the best move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Consequence {
    /// What happened.
    pub outcome: Outcome,
    /// Within how many more moves.
    pub moves: u8,
    /// In what share of the move's playouts, from 0 to 1.
    pub after_played: f32,
    /// In what share of the best move's.
    pub after_best: f32,
}

/// How many playouts had each outcome, by its [`Outcome::index`].
#[derive(Clone, Copy)]
pub struct Tally([u16; 64]);

impl Default for Tally {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Tally {
    pub fn add(&mut self, start: &Board, end: &Board) {
        let states = [
            (Outcome::GameOver, end.is_stuck()),
            (Outcome::OutOfCorner, !end.has_max_tile_in_corner()),
            (Outcome::Apart, !are_largest_adjacent(end)),
            (Outcome::Crowded, end.empty_cells().len() <= 2),
        ];
        let made = made_tiles(start, end).filter(is_large).map(|it| (Outcome::Made(it), true));
        for (outcome, has_happened) in states.into_iter().chain(made) {
            self.0[outcome.index()] += u16::from(has_happened);
        }
    }
}

impl Outcome {
    /// A large tile's exponent is at least 4.
    fn index(self) -> usize {
        match self {
            Self::GameOver => 0,
            Self::OutOfCorner => 1,
            Self::Apart => 2,
            Self::Crowded => 3,
            Self::Made(tile) => tile.exponent().into(),
        }
    }

    /// How well a difference in it explains a loss, where `top` is the largest tile.
    fn weight(self, top: Tile) -> f32 {
        match self {
            Self::GameOver => 2.0,
            Self::OutOfCorner | Self::Apart if !is_large(&top) => 0.0,
            Self::OutOfCorner => 1.2,
            Self::Apart | Self::Crowded => 0.7,
            Self::Made(tile) => f32::from(tile.exponent()) / f32::from(top.exponent()),
        }
    }

    /// Whether the board's fault could lead to a difference in it.
    fn follows_from(self, evidence: &Evidence) -> bool {
        let doubled =
            evidence.board.get(evidence.cells[0]).map_or(0, |largest| 2 * largest.value());
        match (evidence.reason, self) {
            (Reason::MissesMerge | Reason::MissesPair, Self::Made(tile)) => tile.value() == doubled,
            (Reason::BreaksChain, Self::Made(tile)) => tile.value() <= doubled,
            (Reason::SpawnCanEndGame, Self::GameOver)
            | (Reason::LeavesCorner | Reason::MissesCorner, Self::OutOfCorner)
            | (Reason::LeavesRowLoose, Self::OutOfCorner | Self::Apart)
            | (Reason::BreaksChain, Self::Apart)
            | (Reason::WallsInTile | Reason::LeavesLessRoom, Self::GameOver | Self::Crowded) => {
                true
            }
            _ => false,
        }
    }
}

impl Consequence {
    /// The most telling one, with its reason if the boards show one.
    pub(super) fn find(
        rules: Rules,
        board: &Board,
        [played, best]: [Direction; 2],
        playouts: &Playouts,
    ) -> Option<(Self, Option<Reason>)> {
        use Outcome::{Apart, Crowded, GameOver, Made, OutOfCorner};
        let (top, rounds) = (board.max_tile()?, playouts.rounds as f32);
        let faults = Vec::from_iter(Evidence::all(rules, board, played, best));
        let tiles = (1..=top.exponent() + 1).filter_map(|it| Tile::from_exponent(it).ok());
        let made = tiles.filter(is_large).map(Made);
        let mut found = Vec::new();
        for outcome in [GameOver, OutOfCorner, Apart, Crowded].into_iter().chain(made) {
            let reason = faults.iter().find(|it| outcome.follows_from(it)).map(|it| it.reason);
            // So soon, only the end of the game is worth telling.
            let early = usize::from(outcome != GameOver);
            for (index, moves) in CHECKPOINTS.into_iter().enumerate().skip(early) {
                let [after_played, after_best] = (playouts.tallies.each_ref())
                    .map(|tallies| f32::from(tallies[index].0[outcome.index()]) / rounds);
                let consequence = Self { outcome, moves, after_played, after_best };
                // What a player can see on the board, and sees sooner, is easier to believe.
                let bonus =
                    if reason.is_some() { 1.5 } else { 1.0 } / (1.0 + 0.04 * f32::from(moves));
                let score = consequence.gap(rounds) * outcome.weight(top) * bonus;
                found.extend((score > 0.0).then_some((score, (consequence, reason))));
            }
        }
        found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
    }

    /// How much worse the move's share is, or 0 if that could be chance.
    fn gap(&self, rounds: f32) -> f32 {
        let (played, best) = (self.after_played, self.after_best);
        let gap = if let Outcome::Made(_) = self.outcome { best - played } else { played - best };
        let error = ((played * (1.0 - played) + best * (1.0 - best)) / rounds).sqrt();
        if gap >= MIN_GAP.max(MIN_ERRORS * error) { gap } else { 0.0 }
    }
}
