//! Whether a game is won, lost or unfinished: one rule for the lists, Find and the statistics.

use engine::Tile;

use crate::{RuleSet, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Unfinished,
    /// It ran out of moves or time before its target, even if the last move was then undone.
    Lost,
    /// It has reached its target, whatever happened afterwards.
    Won,
}

impl Outcome {
    fn of(top_tile: Tile, target: Tile, has_run_out: bool) -> Self {
        match (top_tile >= target, has_run_out) {
            (true, _) => Self::Won,
            (false, true) => Self::Lost,
            (false, false) => Self::Unfinished,
        }
    }
}

impl Summary {
    /// How the whole game stands. The default target wins it too, as it does in the statistics, so
    /// no game that they count as finished is unfinished here.
    pub fn outcome(&self) -> Outcome {
        let bests = self.meta.bests;
        let best = bests.before_assistance.map_or(bests.overall, |own| own.max(bests.overall));
        let target = self.rules.target().min(RuleSet::from(self.rules).target());
        let ran_out = self.is_over() || self.meta.loss_undone;
        Outcome::of(best.tile.max(self.top_tile()), target, ran_out)
    }

    /// What the statistics count: the game until it was assisted, played for the default target.
    pub(super) fn unassisted_outcome(&self) -> Outcome {
        let tile = self.meta.bests.before_assistance.map_or(Tile::TWO, |best| best.tile);
        let ran_out = (self.is_over() && !self.meta.assisted) || self.meta.loss_undone;
        Outcome::of(tile, RuleSet::from(self.rules).target(), ran_out)
    }
}
