//! Boards valued by a network.

use super::Model;

use crate::goal::is_out_of_room;
use crate::moves::Moves;
use crate::weights::SharedNetwork;

pub struct Learned<M> {
    pub network: SharedNetwork,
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

    fn least_goal(&self) -> u8 {
        self.network.design().least_goal()
    }

    fn known_goal(&self, board: &M::Board) -> Option<u8> {
        let (chances, goal) = (self.network.chances()?, self.goal(board));
        let rules = self.moves.rules();
        let is_known = goal <= chances.highest_goal
            || is_out_of_room(rules.size(), M::cells(board).as_ref(), goal);
        (is_known && chances.four_percent == rules.four_percent()).then_some(goal)
    }

    #[inline]
    fn chance_of(&self, goal: u8, board: &M::Board, value: f32) -> f32 {
        if M::top(board) >= goal { 1.0 } else { self.network.chance(&self.moves, board, value) }
    }
}
