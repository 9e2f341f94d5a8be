//! Words for stored games and their statistics.

use super::{Count, Fact, Language};
use crate::Trouble;
use crate::chars::printable;
use crate::library::{Filter, ImportReport, Order, Outcome, Stats, Summary};
use crate::time::Zone;

impl Language {
    /// How a stored game stands. `is_open` is whether it is the game in play.
    pub fn state(self, game: &Summary, is_open: bool) -> &'static str {
        match (game.board.is_stuck(), game.outcome()) {
            (false, _) if is_open => self.current_game(),
            (_, Outcome::Won) => self.state_won(),
            (true, Outcome::Lost) => self.state_over(),
            // The loss was undone, so the game is not over.
            (false, Outcome::Lost) => self.state_lost(),
            (_, Outcome::Unfinished) => self.state_unfinished(),
        }
    }

    pub fn filter_name(self, filter: Filter) -> &'static str {
        match filter {
            Filter::All => self.all_games(),
            Filter::Daily => self.daily(),
            Filter::Won => self.won_games(),
            Filter::Lost => self.lost_games(),
            Filter::Unfinished => self.unfinished_games(),
            Filter::Unassisted => self.unassisted(),
        }
    }

    pub fn order_name(self, order: Order) -> &'static str {
        match order {
            Order::Newest => self.newest(),
            Order::Oldest => self.oldest(),
            Order::Score => self.score(),
            Order::TopTile => self.top_tile(),
            Order::Name => self.name(),
        }
    }

    /// The counts, and then a line for each kind of thing that was left out.
    pub fn import_report(self, report: ImportReport) -> String {
        const MOST_NAMES: usize = 5;
        let ImportReport { added, updated, known, missing, passed_over, refused } = report;
        let mut lines = vec![self.imported_counts(added, updated, known)];
        lines.extend((missing > 0).then(|| self.games_missing(missing)));
        if !passed_over.is_empty() {
            let mut names: Vec<_> =
                passed_over.iter().take(MOST_NAMES).map(|it| printable(it)).collect();
            names.extend((passed_over.len() > MOST_NAMES).then(|| "…".into()));
            lines.push(self.passed_over(passed_over.len(), names.join(self.comma())));
        }
        lines.extend(refused.first().map(|cause| self.not_imported(cause)));
        lines.extend((refused.len() > 1).then(|| self.and_more(refused.len() - 1)));
        lines.join("\n")
    }

    /// For an export, which is imported whole or not at all.
    pub fn import_failed(self, trouble: &Trouble) -> String {
        format!("{}\n{}", self.trouble(trouble), self.nothing_imported())
    }

    /// What the win rate is of, where some game has had another target.
    pub fn win_rate_note(self, stats: &Stats) -> Option<String> {
        stats.has_other_targets.then(|| self.a_win_is(stats.rules.target()))
    }

    /// `number` writes the counts.
    pub fn stats_facts(self, stats: &Stats, number: impl Fn(u64) -> String) -> Vec<Fact> {
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
        vec![
            Fact::new(self.best_score(), number(stats.record.score)),
            Fact::new(self.without_undo(), number(stats.record.without_undo)),
            Fact::new(self.top_tile(), or_dash(stats.best_tile.map(|tile| tile.to_string()))),
            Fact::new(self.games_finished(), number(stats.games().get())),
            Fact::new(self.win_rate(), or_dash(stats.win_percent().map(|n| self.percent(n)))),
            Fact::new(self.games_unfinished(), number(stats.unfinished.get())),
        ]
    }

    /// Statistics as lines of text.
    pub fn stats_report(self, stats: &Stats, zone: Zone) -> String {
        let mut lines = vec![self.rule_set(stats.rules)];
        let facts = self.stats_facts(stats, |count| count.to_string());
        lines.extend(facts.iter().map(|fact| format!("  {}", self.fact(fact.label, &fact.value))));
        lines.extend(self.win_rate_note(stats).map(|note| format!("  {note}")));
        if !stats.fastest.is_empty() {
            lines.push(format!("  {}", self.fastest()));
        }
        for split in &stats.fastest {
            let (tile, time) = (split.tile, self.split_time(split.time()));
            lines.push(format!("  {tile:>7} {time:>10}  {}", self.in_moves(split.moves)));
        }
        if !stats.top.is_empty() {
            lines.push(format!("  {}", self.best_games()));
        }
        for (place, game) in (1..).zip(&stats.top) {
            let (score, tile, date) = (game.best.score, game.best.tile, zone.date_text(game.when));
            lines.push(format!("  {place:>4}. {score:>8} {tile:>7}  {date}"));
        }
        lines.join("\n")
    }
}
