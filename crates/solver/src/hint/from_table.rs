//! A hint that follows an endgame table.

use engine::Direction;

use super::{BLOCKED, Hint, MAX_ESTIMATED_CHANCE, best};
use crate::Depth;
use crate::endgame::Probe;

/// An estimate replaces an exact chance only if it is this much higher.
const ESTIMATE_MARGIN: f32 = 0.1;

impl Hint {
    /// Whether the table's chances are stated in place of this hint's. A table counts a game as
    /// lost once its wall has to move, so on a roomy board a far higher estimate is more accurate.
    pub(crate) fn defers_to(&self, probe: Probe) -> bool {
        let margin = if probe.is_exact { ESTIMATE_MARGIN } else { 0.0 };
        let estimate = self.best.and_then(|best| self.chance(best));
        probe.leads_to_goal && estimate <= Some((probe.best_chance() + margin).into())
    }

    /// The table ranks the moves that leave its wall intact. This hint gives the scale of their
    /// values, and grades the moves that shift the wall, none of which can be the best.
    pub(crate) fn with_table(self, probe: Probe, depth: Depth) -> Self {
        let most = probe.best_chance();
        let is_tied = |n: usize| probe.chances[n] == Some(most);
        let best = best(each(|n| if is_tied(n) { self.values[n] } else { BLOCKED }));

        let top = self.values.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let values = each(|n| probe.chances[n].map_or(self.values[n], |it| it / most * top));
        let estimates = match self.chances {
            Some(chances) => chances,
            None if probe.leads_to_goal && probe.is_exact => {
                values.map(|value| value.max(0.0) / top * most)
            }
            None => return Self { values, best, depth, ..self },
        };
        // Where the table's chances are not stated, the moves still keep their ratios.
        let highest = self.best.map_or(0.0, |best| estimates[best as usize]);
        let onwards = if self.defers_to(probe) { 1.0 } else { highest / most };
        let chances = each(|n| {
            let chance = probe.chances[n].map_or(estimates[n], |chance| chance * onwards);
            chance.min(most * onwards).min(MAX_ESTIMATED_CHANCE)
        });
        Self { values, best, depth, chances: Some(chances), ..self }
    }
}

fn each(number: impl Fn(usize) -> f32) -> [f32; 4] {
    Direction::ALL.map(|direction| number(direction as usize))
}
