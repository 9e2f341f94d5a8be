//! A hint that follows an endgame table.

use engine::Direction;

use super::{BLOCKED, Hint, LossScale, MAX_ESTIMATED_CHANCE, MIN_VALUE, best};
use crate::Depth;
use crate::endgame::Probe;

/// An estimate replaces an exact chance only if it is this much higher.
const ESTIMATE_MARGIN: f32 = 0.1;

impl Hint {
    /// Whether the table's chances are stated in place of this hint's. A table counts a game as
    /// lost once its wall has to move, so on a roomy board a far higher estimate is more accurate.
    pub(crate) fn defers_to(&self, probe: Probe) -> bool {
        let margin = if probe.is_exact { ESTIMATE_MARGIN } else { 0.0 };
        let is_within = |to| self.chance(to) <= Some((probe.best_chance() + margin).into());
        probe.leads_to_goal && Direction::ALL.into_iter().all(is_within)
    }

    /// The table ranks the moves that leave its wall intact. This hint gives the scale of their
    /// values, and grades the moves that shift the wall, none of which can be the best.
    pub(crate) fn with_table(self, probe: Probe, depth: Depth) -> Self {
        let most = probe.best_chance();
        let is_tied = |n: usize| probe.chances[n] == Some(most);
        let best = best(each(|n| if is_tied(n) { self.values[n] } else { BLOCKED }));

        let top = self.values.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let values = each(|n| probe.chances[n].map_or(self.values[n], |it| it / most * top));
        let (estimates, min_value) = match self.scale {
            LossScale::Chances { chances, min_value } => (chances, min_value),
            LossScale::Pressure(_) if probe.leads_to_goal => {
                (values.map(|value| value.max(0.0) / top * most), MIN_VALUE)
            }
            LossScale::Pressure(_) => return Self { values, best, depth, ..self },
        };
        // Where the table's chances are not stated, the moves still keep their ratios.
        let highest = estimates.into_iter().fold(0.0, f32::max);
        let onwards = if self.defers_to(probe) { 1.0 } else { highest / most };
        let chances = each(|n| {
            let chance = probe.chances[n].map_or(estimates[n], |chance| chance * onwards);
            chance.min(most * onwards).min(MAX_ESTIMATED_CHANCE)
        });
        Self { values, best, depth, scale: LossScale::Chances { chances, min_value }, ..self }
    }
}

fn each(number: impl Fn(usize) -> f32) -> [f32; 4] {
    Direction::ALL.map(|direction| number(direction as usize))
}
