use engine::Direction;
use itertools::Itertools;
use store::journal::Journal;
use store::{RuleSet, Split, Stats, TopGame};

use super::{Page, PageEvent};
use crate::coach::{Trend, Week};
use crate::lists::{runs, wrapping_step};
use crate::prefs::Key;
use crate::protocol::{Block, ChartView, Entry, PageView, Place, Series, Table, TextStyle};
use crate::text::Language;
use crate::ui::{Action, Context, Control};

/// The most points of the chart of scores.
const POINTS: usize = 70;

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
        let journal = cx.coach.journal().unwrap_or(&blank);
        sets.extend(journal.notes.iter().map(|note| note.rules).chain([rules]));
        let sets = sets.into_iter().unique().collect();
        let stats = catalog.stats(rules);
        Self { sets, trend: Trend::new(&stats, journal, catalog, cx.zone), stats }
    }

    fn step(&mut self, by: isize, cx: Context<'_>) {
        let index = self.sets.iter().position(|&set| set == self.stats.rules).unwrap_or(0);
        let next = Self::new(self.sets[wrapping_step(index, by, self.sets.len())], cx);
        (self.stats, self.trend) = (next.stats, next.trend);
    }

    fn weeks(&self, language: Language) -> Option<Block<'static>> {
        let highest = self.trend.weeks.iter().filter_map(|week| week.mean_score).max().unwrap_or(0);
        let row = |&Week { monday, mean_score, accuracy }: &Week| {
            vec![
                Entry::Text(language.day(monday)),
                Entry::Number(mean_score.map_or("-".into(), |it| language.number(it))),
                Entry::Bar(mean_score.unwrap_or(0) as f32 / highest.max(1) as f32, None),
                Entry::Number(language.accuracy_fact(accuracy).value),
                Entry::Bar(accuracy.unwrap_or(0.0) as f32, None),
            ]
        };
        let headers = vec![language.week_of(), language.mean_score(), "", language.accuracy(), ""];
        table(language.by_week(), headers, self.trend.weeks.iter().map(row))
    }

    /// The commonest mistake, and what the figures are of.
    fn advice(&self, language: Language) -> impl Iterator<Item = Block<'static>> {
        let Trend { weeks, commonest_mistake } = &self.trend;
        let mistake = commonest_mistake.and_then(|(reason, count)| {
            Some(language.commonest_mistake(language.reason_name(reason)?, count))
        });
        let has_accuracy = weeks.iter().any(|week| week.accuracy.is_some());
        let invitation = (!has_accuracy).then(|| language.review_for_accuracy().into());
        let notes = [
            language.win_rate_note(&self.stats),
            (!weeks.is_empty()).then(|| language.explain_weeks().into()),
        ];
        (mistake.or(invitation).map(|text| Block::text(TextStyle::Paragraph, text)).into_iter())
            .chain(notes.into_iter().flatten().map(|text| Block::text(TextStyle::Note, text)))
    }

    fn history(&self, language: Language) -> Block<'static> {
        let mean = |run: &[TopGame]| {
            (run.iter().map(|game| u128::from(game.best.score)).sum::<u128>() / run.len() as u128)
                as u64
        };
        let scores: Vec<_> = runs(&self.stats.history, POINTS).map(mean).collect();
        let Some(&highest) = scores.iter().max() else {
            return Block::text(TextStyle::Note, language.no_finished_games());
        };
        let top = crate::lists::round_top(highest);
        let bars = Series::Bars(scores.iter().map(|&score| score as f32 / top as f32).collect());
        Block::Chart(ChartView::new(language.scores_over_time(), bars, language.score_scale(top)))
    }

    fn fastest(&self, language: Language) -> Option<Block<'static>> {
        let row = |split: &Split| {
            let (time, moves) = (language.split_time(split.time()), language.in_moves(split.moves));
            vec![Entry::Tile(split.tile), Entry::Number(time), Entry::Note(moves)]
        };
        table(language.fastest(), vec![""; 3], self.stats.fastest.iter().map(row))
    }

    fn top_tiles(&self, language: Language) -> Option<Block<'static>> {
        let most = self.stats.top_tiles.iter().map(|&(_, count)| count).max()?;
        let rows = self.stats.top_tiles.iter().map(|&(tile, count)| {
            let bar = Entry::Bar(count as f32 / most as f32, Some(tile));
            vec![Entry::Tile(tile), bar, Entry::Number(count.to_string())]
        });
        table(language.top_tiles(), vec![""; 3], rows)
    }

    fn best_games(&self, cx: Context<'_>) -> Option<Block<'static>> {
        let row = |(place, game): (usize, &TopGame)| {
            let date = game.has_file.then(|| cx.language.moment(cx.zone.local(game.when)));
            vec![
                Entry::Note(place.to_string()),
                Entry::Number(cx.language.number(game.best.score)),
                Entry::Tile(game.best.tile),
                Entry::Note(date.unwrap_or_else(|| "-".into())),
            ]
        };
        let headers = vec!["", cx.language.score(), cx.language.top_tile(), ""];
        table(cx.language.best_games(), headers, (1..).zip(&self.stats.top).map(row))
    }
}

/// `None` if it has no row.
fn table(
    title: &'static str,
    headers: Vec<&'static str>,
    rows: impl Iterator<Item = Vec<Entry>>,
) -> Option<Block<'static>> {
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then_some(Block::Table(Table { title: Some(title), headers, rows }))
}

impl Page for StatsPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        match event {
            PageEvent::Opened => return Some(vec![Action::ReadLibrary]),
            PageEvent::Key(Key::Arrow(Direction::Left)) => self.step(-1, cx),
            PageEvent::Key(Key::Arrow(Direction::Right)) => self.step(1, cx),
            PageEvent::LibraryChanged | PageEvent::CoachChanged => {
                *self = Self::new(self.stats.rules, cx);
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let language = cx.language;
        let totals = language.stats_facts(&self.stats, |count| language.number(count));
        let mut items = vec![Block::Totals(totals).announced_at(Place::Main)];
        let main = self.weeks(language).into_iter().chain(self.advice(language));
        items.extend(main.map(|block| block.at(Place::Main)));
        let side = [Some(self.history(language)), self.fastest(language), self.top_tiles(language)];
        items.extend(side.into_iter().flatten().map(|block| block.at(Place::Side)));
        items.extend(self.best_games(cx).map(|block| block.at(Place::Main)));

        let next = Action::ToPage(PageEvent::Key(Key::Arrow(Direction::Right)));
        let other =
            (self.sets.len() > 1).then(|| Control::new(language.other_rules(), next).main());
        let controls = [cx.close()].into_iter().chain(other).collect();
        PageView::new(language.stats(), items, controls)
            .with_note(language.rule_set(self.stats.rules))
    }
}
