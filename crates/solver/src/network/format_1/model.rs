//! Boards valued by a network of format 1.

use std::sync::Arc;

use super::Network;
use crate::model::{BoardOf, Model};
use crate::moves::Small;

/// As in [`Design`](crate::network::Design).
const HORIZON: f32 = 5000.0;

pub struct Format1 {
    pub network: Arc<Network>,
    pub moves: Small,
}

impl Model for Format1 {
    type Moves = Small;

    #[inline]
    fn moves(&self) -> &Small {
        &self.moves
    }

    #[inline]
    fn evaluate(&self, board: &BoardOf<Self>) -> f32 {
        self.network.evaluate(*board)
    }

    fn horizon(&self) -> f32 {
        HORIZON
    }
}
