use engine::Direction;

use super::{Face, Page};
use crate::library::{RuleSet, Stats};
use crate::lists::step_round;
use crate::prefs::Key;
use crate::protocol::{PageContent, StatsView};
use crate::ui::Context;
use crate::ui::action::{Control, Intent};

/// The records and statistics of one set of rules at a time.
#[derive(Debug)]
pub struct StatsPage {
    /// The sets of rules that can be shown, that of `stats` among them.
    sets: Vec<RuleSet>,
    stats: Stats,
}

impl StatsPage {
    pub fn new(rules: RuleSet, cx: Context<'_>) -> Self {
        let catalog = cx.library.catalog();
        let mut sets = catalog.rule_sets();
        if !sets.contains(&rules) {
            sets.insert(0, rules);
        }
        Self { sets, stats: catalog.stats(rules) }
    }
}

impl Page for StatsPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let stats = &self.stats;
        let top_dates = stats.top.iter().map(|game| cx.zone.date_text(game.when)).collect();
        let view = StatsView { facts: cx.text.stats_facts(stats), top_dates, stats };
        Face {
            note: Some(cx.text.rule_set(stats.rules)),
            ..Face::new(cx.text.stats(), PageContent::Stats(view))
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let other = Control::new(cx.text.other_rules(), Intent::Key(Key::Arrow(Direction::Right)));
        [cx.close()].into_iter().chain((self.sets.len() > 1).then_some(other)).collect()
    }

    fn key(&mut self, key: Key, cx: Context<'_>) -> bool {
        let by = match key {
            Key::Arrow(Direction::Left) => -1,
            Key::Arrow(Direction::Right) => 1,
            _ => return false,
        };
        let index = self.sets.iter().position(|&set| set == self.stats.rules).unwrap_or(0);
        self.stats = cx.library.catalog().stats(self.sets[step_round(index, by, self.sets.len())]);
        true
    }

    fn shows_library(&self) -> bool {
        true
    }

    fn library_changed(&mut self, cx: Context<'_>) {
        *self = Self::new(self.stats.rules, cx);
    }
}
