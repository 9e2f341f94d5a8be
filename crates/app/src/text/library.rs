//! Text for stored games and their statistics.

use store::{Outcome, Stats, Summary};

use super::{Count, Fact, Language};
use crate::library::{Filter, Order};
use crate::time::Zone;

impl Language {
    /// A stored game's state. `is_open` is whether it is the game in play.
    pub fn state(self, game: &Summary, is_open: bool) -> &'static str {
        match (game.is_over(), game.outcome()) {
            (false, _) if is_open => self.current_game(),
            // The loss was undone, so the game is not over.
            (false, Outcome::Lost) => self.state_lost(),
            (_, outcome) => self.outcome_name(outcome),
        }
    }

    pub fn outcome_name(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won => self.state_won(),
            Outcome::Lost => self.state_over(),
            Outcome::Unfinished => self.state_unfinished(),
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

    /// Says which tile the win rate counts, if some game had another target.
    pub fn win_rate_note(self, stats: &Stats) -> Option<String> {
        stats.has_other_targets.then(|| self.a_win_is(stats.rules.target()))
    }

    /// `number` writes the counts.
    pub fn stats_facts(self, stats: &Stats, number: impl Fn(u64) -> String) -> Vec<Fact> {
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
        vec![
            Fact::new(self.best_score(), number(stats.high_scores.score)),
            Fact::new(self.without_undo(), number(stats.high_scores.without_undo)),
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
            let date = if game.has_file { &date } else { "-" };
            lines.push(format!("  {place:>4}. {score:>8} {tile:>7}  {date}"));
        }
        lines.join("\n")
    }
}
