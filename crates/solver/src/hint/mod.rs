mod from_table;
mod pressure;
mod serde_form;

use std::hint::select_unpredictable;

use engine::{Board, Direction, Size, Tile};
use serde::{Deserialize, Serialize};

use crate::exact::ExactValue;
use crate::goal::{default_goal, goal_exponent, is_unreachable};
use crate::model::{BoardOf, Model, perfect};
use crate::moves::Moves;
use crate::search::Estimate;
use crate::{Depth, Level};
use pressure::pressure;

/// A game with fewer moves than this to come is as good as over, and the ratio of two values is
/// mostly noise.
const MIN_MOVES_LEFT: f32 = 25.0;
/// The same limit, for a value that does not measure a number of moves.
const MIN_VALUE: f32 = 0.05;
/// No estimate makes a goal certain.
const MAX_ESTIMATED_CHANCE: f32 = 0.999;
/// A move gives away at most this many times as much chance as it gives away of the best value.
const MAX_CHANCE_PER_VALUE: f32 = 2.0;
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
    scale: LossScale,
}

/// The value and the chance after one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Assessment {
    pub value: f64,
    pub chance: Option<f64>,
}

impl Assessment {
    pub const LOST: Self = Self { value: 0.0, chance: Some(0.0) };
}

/// How losses are measured on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
enum LossScale {
    /// Each move's chance, and a floor for the best value.
    Chances { chances: [f32; 4], min_value: f32 },
    /// The [`pressure`] of the board.
    Pressure(f32),
}

impl Hint {
    /// `has_chances` says whether the estimates include chances.
    pub(crate) fn new<M: Model>(
        model: &M,
        board: &BoardOf<M>,
        estimates: [Estimate; 4],
        has_chances: bool,
        depth: Depth,
    ) -> Self {
        let (size, cells) = (model.moves().rules().size(), M::Moves::cells(board));
        let (goal, min_value) = (model.goal(board), MIN_MOVES_LEFT / model.horizon());
        let makes_goal = |after: BoardOf<M>| M::Moves::max_exponent(&after) >= goal;
        let scale = match has_chances {
            false => LossScale::Pressure(pressure(size, cells.as_ref())),
            true => {
                let (slides, clamped) =
                    (model.moves().slides(board), consistent_chances(estimates));
                let chances = std::array::from_fn(|n| match slides[n] {
                    Some(after) if makes_goal(after) => 1.0,
                    _ if is_unreachable(size, cells.as_ref(), goal) => 0.0,
                    _ => clamped[n].min(MAX_ESTIMATED_CHANCE),
                });
                LossScale::Chances { chances, min_value }
            }
        };
        let values = estimates.map(|it| it.value);
        Self::ranked(values, M::HIGHEST, depth, Tile::from_exponent(goal).ok(), scale)
    }

    /// A hint from evaluating the four slides.
    pub(crate) fn at_depth_one<M: Model>(model: &M, board: &BoardOf<M>, level: Level) -> Self {
        let goal = model.known_goal(board);
        let estimate = |after| {
            let value = model.evaluate(&after);
            Estimate {
                value: level.corner_factor(model.moves(), board, &after) * value,
                chance: goal.map_or(0.0, |goal| model.chance_of(goal, &after, value)),
            }
        };
        let estimates =
            model.moves().slides(board).map(|it| it.map_or(Estimate::BLOCKED, estimate));
        Self::new(model, board, estimates, goal.is_some(), Depth::MIN)
    }

    /// Estimates may stray out of range, where they still rank the moves.
    fn ranked(
        estimates: [f32; 4],
        highest: f32,
        depth: Depth,
        goal: Option<Tile>,
        scale: LossScale,
    ) -> Self {
        let values = estimates.map(|it| if it == BLOCKED { it } else { it.clamp(0.0, highest) });
        Self { values, best: best(estimates), depth, goal, scale }
    }

    /// The values rank the moves by the points to come.
    pub(crate) fn exact(board: &Board, solved: [Option<ExactValue>; 4], depth: Depth) -> Self {
        let value = |it: ExactValue| it.points / (it.points + perfect::HALF_VALUE);
        let chances = solved.map(|it| it.map_or(0.0, |it| it.chance));
        let (values, goal) =
            (solved.map(|it| it.map_or(BLOCKED, value)), goal(board.size(), board.max_tile()));
        Self::ranked(values, 1.0, depth, goal, LossScale::Chances { chances, min_value: MIN_VALUE })
    }

    /// The move with the highest value. `None` when no move is left.
    #[inline]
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
    /// rules and this goal.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        let LossScale::Chances { chances, .. } = self.scale else { return None };
        self.goal.and(self.value(direction)).map(|_| chances[direction as usize].into())
    }

    /// How much worse a move is than the best one, from 0 to 1. `None` when it is blocked.
    /// [`Grade::of`](crate::Grade::of) turns a loss into a grade.
    ///
    /// The loss is the larger of two numbers: the drop in [chance](Self::chance), and the square of
    /// the fraction of the best move's value that is lost. The second ensures that throwing a game
    /// away has a loss of 1 even when the goal is out of reach. If the hint has no chances, the
    /// loss is that fraction, scaled down on boards with small tiles and many empty cells.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        Some(self.loss_between(self.assess(self.best()?)?, self.assess(direction)?))
    }

    /// `None` for a blocked move.
    pub(crate) fn assess(&self, direction: Direction) -> Option<Assessment> {
        Some(Assessment { value: self.value(direction)?, chance: self.chance(direction) })
    }

    /// The assessment of the best move, with respect to `goal`. Its chance is 1 if that is made.
    pub(crate) fn assess_best(&self, goal: Option<Tile>) -> Assessment {
        match self.best().and_then(|best| self.assess(best)) {
            None => Assessment::LOST,
            Some(best) if self.goal == goal => best,
            Some(best) => Assessment { chance: Some(1.0), ..best },
        }
    }

    /// The [loss](Self::loss) from one assessment to another, on this board's scale.
    pub(crate) fn loss_between(&self, from: Assessment, to: Assessment) -> f64 {
        let share = |least: f32| (from.value - to.value).max(0.0) / from.value.max(least.into());
        match self.scale {
            LossScale::Chances { min_value, .. } => {
                let given_away = from.chance.zip(to.chance).map_or(0.0, |(from, to)| from - to);
                (share(min_value) * share(min_value)).max(given_away)
            }
            // A large share means that the search saw a way to lose, so it is hardly scaled down.
            LossScale::Pressure(pressure) => {
                share(MIN_VALUE) * (1.0 - f64::from(1.0 - pressure) * (1.0 - share(MIN_VALUE)))
            }
        }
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

/// Each move's chance, clamped to agree with its value. The two come from different networks, and
/// where they disagree about two moves, the difference is mostly noise. So no move has a higher
/// chance than the best one, and one that is nearly as good has nearly its chance.
fn consistent_chances(estimates: [Estimate; 4]) -> [f32; 4] {
    let best = estimates.into_iter().fold(Estimate::BLOCKED, Estimate::or_better);
    estimates.map(|it| {
        let share = (best.value - it.value) / best.value.max(f32::MIN_POSITIVE);
        it.chance.max(best.chance - MAX_CHANCE_PER_VALUE * share).min(best.chance)
    })
}

fn goal(size: Size, top: Option<Tile>) -> Option<Tile> {
    Tile::from_exponent(goal_exponent(default_goal(size), top.map_or(0, Tile::exponent))).ok()
}

#[cfg(test)]
mod tests {
    use engine::Direction::{Down, Left, Right, Up};

    use super::*;

    fn scaled(values: [f32; 4], scale: LossScale) -> Hint {
        Hint::ranked(values, 1.0, Depth::MIN, Some(Tile::FOUR), scale)
    }

    fn hint(values: [f32; 4]) -> Hint {
        scaled(values, LossScale::Pressure(1.0))
    }

    #[test]
    fn a_loss_is_the_chance_given_away() {
        let hint = scaled(
            [0.5, 0.49, BLOCKED, 0.5],
            LossScale::Chances { chances: [0.75, 0.5, 0.0, 1.0], min_value: 0.01 },
        );
        assert_eq!(
            [Up, Down, Left, Right].map(|to| hint.loss(to)),
            [Some(0.0), Some(0.25), None, Some(0.0)]
        );
        assert_eq!([Down, Left].map(|to| hint.chance(to)), [Some(0.5), None]);
    }

    #[test]
    fn throwing_the_game_away_is_a_whole_loss_with_the_goal_out_of_reach() {
        let hint = scaled(
            [0.125, 0.0, 0.124, BLOCKED],
            LossScale::Chances { chances: [0.0; 4], min_value: 0.01 },
        );
        assert!(hint.loss(Down) == Some(1.0) && hint.loss(Left) < Some(0.001));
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
    fn low_pressure_shrinks_a_small_loss_but_not_a_total_one() {
        let hint = scaled([0.8, 0.78, BLOCKED, 0.0], LossScale::Pressure(0.1));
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
