mod from_table;
mod serde_form;

use std::hint::select_unpredictable;

use engine::{Board, Direction, Size, Tile};
use serde::{Deserialize, Serialize};

use crate::Depth;
use crate::exact::ExactValue;
use crate::goal::{default_goal, goal_exponent, is_unreachable};
use crate::model::{BoardOf, Model, perfect};
use crate::moves::Moves;
use crate::search::Estimate;

/// A game with fewer moves than this to come is as good as over, and the ratio of two values is
/// mostly noise.
pub(crate) const MIN_MOVES_LEFT: f32 = 25.0;
/// The same limit, for a value that stands for points.
const MIN_EXACT_VALUE: f32 = 0.05;
/// No estimate makes a goal certain.
const MAX_ESTIMATED_CHANCE: f32 = 0.999;
/// The exponent of the highest goal whose estimates come true. Beyond it they are off by 0.1 or more.
const MAX_ESTIMATED_GOAL: u8 = 14;
/// A search that finds this chance has mostly seen the goal made, and owes little to an estimate.
const ALL_BUT_CERTAIN: f32 = 0.9;
/// The ratio of two smaller chances is mostly noise.
const MIN_TELLING_CHANCE: f64 = 0.1;
/// Stands in for the value of a blocked move, and is below every other.
pub(crate) const BLOCKED: f32 = f32::MIN;

/// The result of a search: the best move, and a value for each legal move.
///
/// A value is from 0 to 1. It is 0 for a game that is about to be lost, and nearer to 1 the longer
/// the game is expected to last under the solver's play. Values are comparable only under the same
/// rules and the same solver, whereas a [chance](Self::chance) is always a probability. With [your
/// own evaluation](crate::Solver::with_evaluation), values are in that evaluation's units.
///
/// It serializes with the fields `best`, `values`, `depth`, `goal`, `chances` and `scale`. The last
/// is used to compute [`Self::loss`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "serde_form::HintForm", try_from = "serde_form::HintForm")]
pub struct Hint {
    /// In the order of [`Direction::ALL`].
    pub(crate) values: [f32; 4],
    best: Option<Direction>,
    depth: Depth,
    goal: Option<Tile>,
    chances: Option<[f32; 4]>,
    /// A loss is a share of at least this.
    min_value: f32,
}

impl Hint {
    /// `has_chances` says whether the estimates include chances.
    pub(crate) fn new<M: Model>(
        model: &M,
        board: &BoardOf<M>,
        mut estimates: [Estimate; 4],
        has_chances: bool,
        depth: Depth,
    ) -> Self {
        let (moves, slides) = (model.moves(), model.moves().slides(board));
        for (estimate, after) in estimates.iter_mut().zip(&slides) {
            estimate.value *=
                after.map_or(1.0, |it| model.level().corner_factor(moves, board, &it));
        }
        let (size, cells, goal) = (moves.rules().size(), M::Moves::cells(board), model.goal(board));
        let chance = |n: usize| match slides[n] {
            Some(after) if M::Moves::max_exponent(&after) >= goal => 1.0,
            Some(after) if !is_unreachable(size, cells.as_ref(), goal) => {
                estimates[n].chance.min(MAX_ESTIMATED_CHANCE).min(survival(moves, &after))
            }
            _ => 0.0,
        };
        let values = estimates.map(|it| it.value);
        let is_trusted = |chances: &[f32; 4]| {
            goal <= MAX_ESTIMATED_GOAL || chances.iter().any(|&it| it >= ALL_BUT_CERTAIN)
        };
        Self {
            // Estimates may stray out of range, where they still rank the moves.
            values: values.map(|it| if it == BLOCKED { it } else { it.clamp(0.0, M::HIGHEST) }),
            best: best(values),
            depth,
            goal: Tile::from_exponent(goal).ok(),
            chances: has_chances.then(|| std::array::from_fn(chance)).filter(is_trusted),
            min_value: MIN_MOVES_LEFT / model.horizon(),
        }
    }

    /// A hint from evaluating the four slides.
    pub(crate) fn at_depth_one<M: Model>(model: &M, board: &BoardOf<M>) -> Self {
        let goal = model.known_goal(board);
        let estimate = |after| {
            let value = model.evaluate(&after);
            Estimate {
                value,
                chance: goal.map_or(0.0, |goal| model.chance_of(goal, &after, value)),
            }
        };
        let estimates =
            model.moves().slides(board).map(|it| it.map_or(Estimate::BLOCKED, estimate));
        Self::new(model, board, estimates, goal.is_some(), Depth::MIN)
    }

    /// The values rank the moves by the points to come.
    pub(crate) fn exact(board: &Board, solved: [Option<ExactValue>; 4], depth: Depth) -> Self {
        let value = |it: ExactValue| it.points / (it.points + perfect::HALF_VALUE);
        let chances = Some(solved.map(|it| it.map_or(0.0, |it| it.chance)));
        let (values, goal) =
            (solved.map(|it| it.map_or(BLOCKED, value)), goal(board.size(), board.max_tile()));
        Self { values, best: best(values), depth, goal, chances, min_value: MIN_EXACT_VALUE }
    }

    /// The move with the highest value. `None` when no move is left.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The value of a move. `None` when it is blocked.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        let value = self.values[direction as usize];
        (value != BLOCKED).then(|| value.into())
    }

    /// Each legal move with its value, in the order of [`Direction::ALL`].
    pub fn values(&self) -> impl Iterator<Item = (Direction, f64)> + Clone + use<> {
        let hint = *self;
        Direction::ALL.into_iter().filter_map(move |to| Some((to, hint.value(to)?)))
    }

    /// The tile that [`Self::chance`] refers to. It is twice the largest tile, but at least the
    /// default target for the board's size, or the [minimum goal](crate::Level::min_goal) of the
    /// solver's level. `None` when the board already has the largest possible tile.
    pub fn goal(&self) -> Option<Tile> {
        self.goal
    }

    /// The probability of making the [goal](Self::goal) after this move. It assumes that the solver
    /// plays on at its default depth or, for a lower [level](crate::Level), that the level's
    /// simulated player does.
    ///
    /// `None` when the move is blocked, or when the solver has no validated estimate for these
    /// rules and this board.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        let chances = self.goal.and(self.value(direction)).and(self.chances)?;
        Some(chances[direction as usize].into())
    }

    /// The share of the game still to come that a move gives away, from 0 to 1, by this search's
    /// values alone. `None` when it is blocked. Use [`Solver::judge`](crate::Solver::judge) before
    /// you blame a player for it.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        Some(self.loss_of_value(self.value(direction)?))
    }

    /// The loss, as far as the chances bear it out. The coach soon repairs a disorder that lowers
    /// its values, so a move that hardly risks the goal costs it little. Only a large drop in value
    /// counts regardless, by its square.
    pub(crate) fn loss_by_chances(&self, direction: Direction) -> Option<f64> {
        let loss = self.loss(direction)?;
        let best = self.chance(self.best?).filter(|&it| it >= MIN_TELLING_CHANCE);
        let risk = best.zip(self.chance(direction)).map(|(best, chance)| 1.0 - chance / best);
        Some(risk.map_or(loss, |risk| risk.clamp(loss * loss, loss)))
    }

    /// The value of the best move, or 0 when no move is left.
    pub(crate) fn best_value(&self) -> f64 {
        self.best.and_then(|best| self.value(best)).unwrap_or(0.0)
    }

    pub(crate) fn min_value(&self) -> f64 {
        self.min_value.max(f32::MIN_POSITIVE).into()
    }

    /// That of the model whose values these are.
    pub(crate) fn horizon(&self) -> f32 {
        MIN_MOVES_LEFT / self.min_value
    }

    pub(crate) fn loss_of_value(&self, value: f64) -> f64 {
        (self.best_value() - value).max(0.0) / self.best_value().max(self.min_value())
    }

    /// The depth that the values come from.
    pub fn depth(&self) -> Depth {
        self.depth
    }
}

#[inline]
pub(crate) fn best(values: [f32; 4]) -> Option<Direction> {
    let mut best = (None, BLOCKED);
    for (direction, value) in Direction::ALL.into_iter().zip(values) {
        best = select_unpredictable(value > best.1, (Some(direction), value), best);
    }
    best.0
}

/// The probability that the spawn after a slide leaves a move.
fn survival<M: Moves>(moves: &M, after: &M::Board) -> f32 {
    // A third spawn means a second empty cell, which one tile cannot fill.
    if moves.spawns(after).nth(2).is_some() {
        return 1.0;
    }
    let has_move = |board: &M::Board| moves.slides(board).iter().any(Option::is_some);
    moves.spawns(after).filter(|(board, _)| has_move(board)).map(|(_, odds)| odds).sum()
}

fn goal(size: Size, top: Option<Tile>) -> Option<Tile> {
    Tile::from_exponent(goal_exponent(default_goal(size), top.map_or(0, Tile::exponent))).ok()
}

#[cfg(test)]
mod tests {
    use engine::Direction::{Down, Left, Right, Up};

    use super::*;

    fn hint(values: [f32; 4]) -> Hint {
        let (depth, goal) = (Depth::MIN, None);
        Hint { values, best: best(values), depth, goal, chances: None, min_value: 0.05 }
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
    fn little_is_lost_in_a_hopeless_game() {
        assert!(hint([0.0004, 0.0002, BLOCKED, BLOCKED]).loss(Down) < Some(0.005));
    }
}
