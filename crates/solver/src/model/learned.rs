//! Boards valued by a network.

use std::sync::Arc;

use super::{BoardOf, Model};
use crate::chances::Chances;
use crate::moves::{Moves, Small};
use crate::network::{Network, format_1};
use crate::weights::Shared;

pub struct Learned<M> {
    pub network: Shared<Network>,
    pub moves: M,
}

impl<M: Moves> Model for Learned<M> {
    type Moves = M;

    const IS_SELECTIVE: bool = true;

    #[inline]
    fn moves(&self) -> &M {
        &self.moves
    }

    #[inline]
    fn evaluate(&self, board: &M::Board) -> f32 {
        self.network.evaluate(&self.moves, board)
    }

    #[inline]
    fn horizon(&self) -> f32 {
        self.network.design().horizon.into()
    }

    fn chances(&self) -> Option<&Chances> {
        self.network.chances().filter(|it| it.four_percent == self.moves.rules().four_percent())
    }
}

pub struct Format1 {
    pub network: Arc<format_1::Network>,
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
        format_1::HORIZON
    }
}
