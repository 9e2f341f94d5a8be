//! A hint that follows an endgame table.

use engine::Direction;

use super::{ALL_BUT_SURE, BLOCKED, HOPELESS, Hint, Scale, best};
use crate::Depth;
use crate::endgame::Verdict;

/// An estimate has to be this much higher than an exact chance to be believed in its place.
const WELL_ABOVE: f32 = 0.1;

impl Hint {
    /// Whether the table's chances are stated in place of this hint's. A table counts a game as lost
    /// once its wall has to move, so on a roomy board a far higher estimate is nearer the truth.
    pub(crate) fn gives_way_to(&self, verdict: Verdict) -> bool {
        let margin = if verdict.is_exact { WELL_ABOVE } else { 0.0 };
        let is_within = |to| self.chance(to) <= Some((verdict.best_chance() + margin).into());
        verdict.leads_to_goal && Direction::ALL.into_iter().all(is_within)
    }

    /// The table ranks the moves that leave its wall standing. This hint gives the size of their
    /// values, and judges the moves that shift the wall, none of which can come out best.
    pub(crate) fn following(self, verdict: Verdict, depth: Depth) -> Self {
        let most = verdict.best_chance();
        let is_tied = |n: usize| verdict.chances[n] == Some(most);
        let best = best(each(|n| if is_tied(n) { self.values[n] } else { BLOCKED }));

        let top = self.values.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let values = each(|n| verdict.chances[n].map_or(self.values[n], |it| it / most * top));
        let (estimates, least_value) = match self.scale {
            Scale::Chances { chances, least_value } => (chances, least_value),
            Scale::Stakes(_) if verdict.leads_to_goal => {
                (values.map(|value| value.max(0.0) / top * most), HOPELESS)
            }
            Scale::Stakes(_) => return Self { values, best, depth, ..self },
        };
        // Where the table's chances are not stated, the moves still keep their ratios.
        let highest = estimates.into_iter().fold(0.0, f32::max);
        let onwards = if self.gives_way_to(verdict) { 1.0 } else { highest / most };
        let chances = each(|n| {
            let chance = verdict.chances[n].map_or(estimates[n], |chance| chance * onwards);
            chance.min(most * onwards).min(ALL_BUT_SURE)
        });
        Self { values, best, depth, scale: Scale::Chances { chances, least_value }, ..self }
    }
}

fn each(number: impl Fn(usize) -> f32) -> [f32; 4] {
    Direction::ALL.map(|direction| number(direction as usize))
}
