//! Boards valued by a network.

use super::Model;
use crate::chances::Chances;
use crate::moves::Moves;
use crate::network::Network;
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
