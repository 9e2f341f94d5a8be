//! Evaluation by a value network.

use super::Model;

use crate::Level;
use crate::goal::is_unreachable;
use crate::hint::MIN_MOVES_LEFT;
use crate::level::is_classic;
use crate::moves::Moves;
use crate::weights::SharedNetwork;

pub struct NetworkModel<M> {
    network: SharedNetwork,
    moves: M,
    level: Level,
    min_value: f32,
}

impl<M: Moves> NetworkModel<M> {
    #[inline]
    pub fn new(network: SharedNetwork, moves: M) -> Self {
        let spec = network.spec();
        let level = if spec.level.fits(moves.rules()) { spec.level } else { Level::Coach };
        // Nearly lost boards cannot be told apart, so for a person each is worth staying alive for.
        // Otherwise the advice would stake the game on one lucky tile, for a gain that is noise.
        let min_value =
            if level == Level::Coach { 0.0 } else { MIN_MOVES_LEFT / f32::from(spec.horizon) };
        Self { network, moves, level, min_value }
    }
}

impl<M: Moves> Model for NetworkModel<M> {
    type Moves = M;

    const IS_SELECTIVE: bool = true;

    #[inline]
    fn moves(&self) -> &M {
        &self.moves
    }

    #[inline]
    fn evaluate(&self, board: &M::Board) -> f32 {
        self.network.evaluate(&self.moves, board).max(self.min_value)
    }

    fn horizon(&self) -> f32 {
        self.network.spec().horizon.into()
    }

    /// The classic network is accurate enough to be trusted more, the safer a board is.
    #[inline]
    fn optimistic(&self, value: f32) -> f32 {
        let is_accurate = self.level == Level::Coach && is_classic(self.moves.rules());
        let risk = if is_accurate { 1.0 - value.clamp(0.0, 0.75) } else { 1.0 };
        if value > 0.0 { value * (1.0 + 0.1 * risk * risk) } else { value }
    }

    fn level(&self) -> Level {
        self.level
    }

    fn min_goal(&self) -> u8 {
        self.network.spec().min_goal()
    }

    fn known_goal(&self, board: &M::Board) -> Option<u8> {
        let (chances, goal) = (self.network.chances()?, self.goal(board));
        let rules = self.moves.rules();
        let is_known = goal <= chances.highest_goal
            || is_unreachable(rules.size(), M::cells(board).as_ref(), goal);
        (is_known && chances.four_percent == rules.four_percent() && !rules.has_mode())
            .then_some(goal)
    }

    #[inline]
    fn chance_of(&self, goal: u8, board: &M::Board, value: f32) -> f32 {
        if M::max_exponent(board) >= goal {
            1.0
        } else {
            self.network.chance(&self.moves, board, value)
        }
    }
}
