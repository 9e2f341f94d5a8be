use engine::Direction;

use super::{Face, Page};
use crate::coach::{Journal, Trend, Week};
use crate::library::{RuleSet, Stats};
use crate::lists::step_round;
use crate::prefs::Key;
use crate::protocol::{PageContent, SplitRow, StatsView, WeekRow};
use crate::text::{Fact, Language};
use crate::time::split_text;
use crate::ui::Context;
use crate::ui::action::{Control, Intent};

/// The records and statistics of one set of rules at a time.
#[derive(Debug)]
pub struct StatsPage {
    /// The sets of rules that can be shown, that of `stats` among them.
    sets: Vec<RuleSet>,
    stats: Stats,
    trend: Trend,
}

impl StatsPage {
    pub fn new(rules: RuleSet, cx: Context<'_>) -> Self {
        let catalog = cx.library.catalog();
        let mut sets = catalog.rule_sets();
        let blank = Journal::default();
        let journal = cx.journal.unwrap_or(&blank);
        for reviewed in journal.notes.iter().map(|note| note.rules).chain([rules]) {
            if !sets.contains(&reviewed) {
                sets.push(reviewed);
            }
        }
        let stats = catalog.stats(rules);
        Self { sets, trend: Trend::new(&stats, journal, catalog, cx.zone), stats }
    }

    fn weeks(&self, text: Language) -> Vec<WeekRow> {
        let highest = self.trend.weeks.iter().filter_map(|week| week.mean_score).max().unwrap_or(0);
        let row = |&Week { monday, mean_score, accuracy }: &Week| {
            let score =
                Fact::new(text.mean_score(), mean_score.map_or("-".into(), |it| it.to_string()));
            let figures = [
                (score, mean_score.unwrap_or(0) as f32 / highest.max(1) as f32),
                (text.accuracy_fact(accuracy), accuracy.unwrap_or(0.0) as f32),
            ];
            WeekRow { date: monday.strftime("%Y-%m-%d").to_string(), figures }
        };
        self.trend.weeks.iter().map(row).collect()
    }

    fn advice(&self, text: Language) -> Vec<String> {
        let Trend { weeks, commonest_mistake } = &self.trend;
        let mistake = commonest_mistake.and_then(|(reason, count)| {
            Some(text.commonest_mistake(text.reason_name(reason)?, count))
        });
        let has_accuracy = weeks.iter().any(|week| week.accuracy.is_some());
        let invitation = (!has_accuracy).then(|| text.review_for_accuracy().into());
        let note = (!weeks.is_empty()).then(|| text.explain_weeks().into());
        mistake
            .or(invitation)
            .into_iter()
            .chain(text.win_rate_note(&self.stats))
            .chain(note)
            .collect()
    }
}

impl Page for StatsPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let stats = &self.stats;
        let top_dates = stats.top.iter().map(|game| cx.zone.date_text(game.when)).collect();
        let view = StatsView {
            facts: cx.text.stats_facts(stats),
            top_dates,
            fastest: (stats.fastest.iter())
                .map(|it| SplitRow {
                    tile: it.tile,
                    time: split_text(it.time()),
                    note: cx.text.in_moves(it.moves),
                    is_ahead: false,
                })
                .collect(),
            stats,
            weeks: self.weeks(cx.text),
            advice: self.advice(cx.text),
        };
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
        let next = Self::new(self.sets[step_round(index, by, self.sets.len())], cx);
        (self.stats, self.trend) = (next.stats, next.trend);
        true
    }

    fn shows_library(&self) -> bool {
        true
    }

    fn library_changed(&mut self, cx: Context<'_>) {
        *self = Self::new(self.stats.rules, cx);
    }

    fn coach_changed(&mut self, cx: Context<'_>) {
        self.library_changed(cx);
    }
}
