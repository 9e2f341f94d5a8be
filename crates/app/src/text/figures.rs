//! Numbers, times and dates, as each language writes them.

use std::time::Duration;

use engine::Tile;
use jiff::civil::{Date, DateTime};

use super::{Count, Language};
use crate::time::{gap_text, split_text};

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

impl Fact {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string() }
    }
}

impl Language {
    /// Four digits stay together, as they do on a tile.
    pub fn number(self, count: impl Count) -> String {
        let mut digits = count.get().to_string();
        if digits.len() > 4 {
            for at in (1..digits.len() - 2).rev().step_by(3) {
                digits.insert_str(at, self.thousands_separator());
            }
        }
        digits
    }

    pub fn count(self, label: &'static str, count: impl Count) -> Fact {
        Fact::new(label, self.number(count))
    }

    /// How far a game got.
    pub(crate) fn result_facts(self, score: u64, top: Tile) -> Vec<Fact> {
        vec![self.count(self.score(), score), Fact::new(self.top_tile(), top)]
    }

    /// A share from 0 to 1, in percent with the given number of decimal places.
    pub fn share_in_percent(self, share: f64, places: usize) -> String {
        self.percent(self.decimal(&format!("{:.places$}", 100.0 * share)))
    }

    /// In whole percent. Only what is certain is called 0% or 100%.
    pub fn chance(self, chance: f64) -> String {
        match (100.0 * chance).round() {
            0.0 if chance > 0.0 => self.percent_below(1),
            100.0 if chance < 1.0 => self.percent_above(99),
            percent => self.percent(percent),
        }
    }

    /// The heights and labels of a chart's scale, from the bottom up.
    pub fn score_scale(self, top: u64) -> Vec<(f32, String)> {
        [0, 1, 2].map(|halves| (halves as f32 / 2.0, self.number(top / 2 * halves))).into()
    }

    pub fn split_time(self, time: Duration) -> String {
        self.decimal(&split_text(time))
    }

    pub fn time_gap(self, time: Duration, other: Duration) -> String {
        self.decimal(&gap_text(time, other))
    }

    pub fn day(self, date: Date) -> String {
        let (month, day) = (date.month(), date.day());
        let short: String = self.month_name(date).chars().take(3).collect();
        let [padded_month, padded_day] = [month, day].map(|number| format!("{number:02}"));
        self.date_pattern(date.year(), month, day, padded_month, padded_day, short)
    }

    /// To the minute.
    pub fn moment(self, at: DateTime) -> String {
        self.date_and_time(at.date(), format!("{:02}:{:02}", at.hour(), at.minute()))
    }

    pub fn month(self, date: Date) -> String {
        self.month_of_year(date.year(), date.month(), self.month_name(date))
    }

    fn month_name(self, date: Date) -> &'static str {
        self.month_names().split(' ').nth(date.month() as usize - 1).unwrap_or_default()
    }

    fn decimal(self, figure: &str) -> String {
        figure.replace('.', self.decimal_separator())
    }
}
