use std::hint::select_unpredictable;

use engine::Direction;

use crate::Depth;

/// Below this, a game is as good as lost, and the ratio of two values is mostly noise.
const HOPELESS: f64 = 0.05;
/// Stands in for the value of a blocked move, and is below every other.
pub(crate) const BLOCKED: f32 = f32::MIN;

/// What a search makes of each legal move on a board.
///
/// A value is from 0 to 1. It is 0 for a game that is about to be lost, and nearer to 1 the longer
/// the game is expected to last under the solver's play. Values compare only under the same rules
/// and the same solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// In the order of [`Direction::ALL`]. These are estimates, which may stray outside 0 to 1.
    pub(crate) values: [f32; 4],
    pub(crate) depth: Depth,
    /// The [`stakes`](crate::stakes::stakes) of the board.
    pub(crate) stakes: f32,
}

impl Hint {
    /// With everything at stake.
    #[inline]
    pub(crate) fn new(values: [f32; 4], depth: Depth) -> Self {
        Self { values, depth, stakes: 1.0 }
    }

    /// The move with the highest value. `None` when no move is left.
    #[inline]
    pub fn best(&self) -> Option<Direction> {
        let mut best = (None, BLOCKED);
        for (direction, value) in Direction::ALL.into_iter().zip(self.values) {
            best = select_unpredictable(value > best.1, (Some(direction), value), best);
        }
        best.0
    }

    /// The value of a move. `None` when it is blocked.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        let value = self.values[direction as usize];
        (value != BLOCKED).then(|| f64::from(value).clamp(0.0, 1.0))
    }

    /// Each legal move with its value, in the order of [`Direction::ALL`].
    pub fn values(&self) -> impl Iterator<Item = (Direction, f64)> + Clone + use<> {
        let hint = *self;
        Direction::ALL.into_iter().filter_map(move |to| Some((to, hint.value(to)?)))
    }

    /// The share of the best move's value that a move gives away, from 0 to 1. `None` when it is
    /// blocked. [`Grade::of`](crate::Grade::of) puts it into a word.
    ///
    /// A share means the same early and late. It is scaled down where little is at stake: among
    /// small tiles with room to spare, and in a game that is all but lost.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        let best = self.value(self.best()?)?;
        let (share, stakes) = ((best - self.value(direction)?) / best.max(HOPELESS), self.stakes);
        // A large share is the risk of a loss that the search has seen, so it stands.
        Some(share * (1.0 - f64::from(1.0 - stakes) * (1.0 - share)))
    }

    /// The depth that the values come from.
    pub fn depth(&self) -> Depth {
        self.depth
    }
}

#[cfg(test)]
mod tests {
    use engine::Direction::{Down, Left, Right, Up};

    use super::*;

    fn hint(values: [f32; 4]) -> Hint {
        Hint::new(values, Depth::MIN)
    }

    #[test]
    fn halving_the_value_is_the_same_loss_early_and_late() {
        for best in [1.0, 0.125] {
            let hint = hint([best / 2.0, best, BLOCKED, 0.0]);
            let losses = [Up, Down, Left, Right].map(|direction| hint.loss(direction));
            assert_eq!(losses, [Some(0.5), Some(0.0), None, Some(1.0)]);
        }
    }

    #[test]
    fn low_stakes_shrink_a_small_loss_but_not_a_total_one() {
        let hint = Hint { stakes: 0.1, ..hint([0.8, 0.78, BLOCKED, 0.0]) };
        assert!(hint.loss(Down) < Some(0.005));
        assert_eq!(hint.loss(Right), Some(1.0));
    }

    #[test]
    fn little_is_lost_in_a_hopeless_game() {
        assert!(hint([0.0004, 0.0002, BLOCKED, BLOCKED]).loss(Down) < Some(0.005));
    }

    #[test]
    fn estimates_out_of_range_are_clamped_but_still_ranked() {
        let hint = hint([-0.5, BLOCKED, -0.25, BLOCKED]);
        assert_eq!(hint.best(), Some(Left));
        assert_eq!(hint.values().collect::<Vec<_>>(), [(Up, 0.0), (Left, 0.0)]);
    }
}
