//! 4x4 without `chain`, valued by the network.

use std::sync::Arc;

use engine::{Board4, Rules, Tile};

use super::Model;
use crate::network::Network;

/// Where a network comes from.
#[derive(Clone)]
pub enum Weights {
    #[cfg(feature = "embedded-weights")]
    Embedded,
    Given(Arc<Network>),
}

impl Weights {
    #[inline]
    fn network(&self) -> &Network {
        match self {
            #[cfg(feature = "embedded-weights")]
            Self::Embedded => &crate::network::EMBEDDED,
            Self::Given(network) => network,
        }
    }
}

pub struct Learned {
    pub weights: Weights,
    pub rules: Rules,
}

impl Model for Learned {
    type Board = Board4;

    #[inline]
    fn slides(&self, board: &Board4) -> [Option<Board4>; 4] {
        board.slide_all().map(|slide| slide.map(|(after, _)| after))
    }

    #[inline]
    fn spawns(&self, board: &Board4) -> impl Iterator<Item = (Board4, f32)> {
        let (cells, fours) = (board.empty_cells(), self.rules.four_percent());
        let whole = 100.0 * cells.len() as f32;
        let odds = [(Tile::TWO, 100 - fours), (Tile::FOUR, fours)];
        odds.into_iter().filter(|&(_, percent)| percent > 0).flat_map(move |(tile, percent)| {
            let boards = cells.clone().filter_map(move |cell| board.with_tile(cell, tile).ok());
            boards.map(move |board| (board, percent as f32 / whole))
        })
    }

    #[inline]
    fn evaluate(&self, board: &Board4) -> f32 {
        self.weights.network().evaluate(*board)
    }
}
