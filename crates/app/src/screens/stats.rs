use jiff::tz::TimeZone;

use super::{Action, Button, Context};
use crate::records::{Catalog, RuleSet, Stats};
use crate::text::Language;
use crate::time::date_text;
use crate::view::Fact;

#[derive(Debug)]
pub(crate) struct StatsPage {
    /// The sets of rules that can be shown, that of `stats` among them.
    sets: Vec<RuleSet>,
    stats: Stats,
}

impl StatsPage {
    pub fn new(rules: RuleSet, catalog: &Catalog) -> Self {
        let mut sets = catalog.rule_sets();
        if !sets.contains(&rules) {
            sets.insert(0, rules);
        }
        Self { sets, stats: catalog.stats(rules) }
    }

    pub fn refresh(&mut self, catalog: &Catalog) {
        *self = Self::new(self.stats.rules, catalog);
    }

    pub fn turn(&mut self, by: isize, catalog: &Catalog) {
        let index = self.sets.iter().position(|&set| set == self.stats.rules).unwrap_or(0);
        let next = (index as isize + by).rem_euclid(self.sets.len() as isize);
        self.stats = catalog.stats(self.sets[next as usize]);
    }

    pub(super) fn buttons(&self, cx: Context<'_>) -> Vec<Button> {
        let other = Button::new(cx.text.other_rules(), Action::TurnStats(1));
        [cx.close()].into_iter().chain((self.sets.len() > 1).then_some(other)).collect()
    }

    pub(super) fn view<'a>(&'a self, cx: Context<'_>) -> StatsView<'a> {
        StatsView::new(&self.stats, cx.text, cx.zone)
    }
}

#[derive(Debug)]
pub struct StatsView<'a> {
    pub rules: String,
    pub facts: Vec<Fact>,
    /// The date of each of `stats.top`.
    pub top_dates: Vec<String>,
    pub stats: &'a Stats,
}

impl<'a> StatsView<'a> {
    pub fn new(stats: &'a Stats, text: Language, zone: &TimeZone) -> Self {
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
        Self {
            rules: text.rule_set(stats.rules),
            facts: vec![
                Fact::new(text.best_score(), stats.record.score),
                Fact::new(text.without_undo(), stats.record.without_undo),
                Fact::new(text.top_tile(), or_dash(stats.best_tile.map(|tile| tile.to_string()))),
                Fact::new(text.games_finished(), stats.games()),
                Fact::new(text.win_rate(), or_dash(stats.win_percent().map(|n| format!("{n}%")))),
                Fact::new(text.games_unfinished(), stats.unfinished),
            ],
            top_dates: stats.top.iter().map(|game| date_text(game.when, zone)).collect(),
            stats,
        }
    }
}
