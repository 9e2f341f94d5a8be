//! Words for stored games and their statistics.

use super::{Fact, Language};
use crate::library::{Stats, Summary};
use crate::time::Zone;

impl Language {
    /// How a stored game stands. `is_open` is whether it is the game in play.
    pub fn state(self, game: &Summary, is_open: bool) -> &'static str {
        let has_target = game.board.max_tile() >= Some(game.rules.target());
        match (game.board.is_stuck(), has_target) {
            (false, _) if is_open => self.current_game(),
            (_, true) => self.state_won(),
            (true, false) => self.state_over(),
            (false, false) => self.state_unfinished(),
        }
    }

    pub fn stats_facts(self, stats: &Stats) -> Vec<Fact> {
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".into());
        vec![
            Fact::new(self.best_score(), stats.record.score),
            Fact::new(self.without_undo(), stats.record.without_undo),
            Fact::new(self.top_tile(), or_dash(stats.best_tile.map(|tile| tile.to_string()))),
            Fact::new(self.games_finished(), stats.games()),
            Fact::new(self.win_rate(), or_dash(stats.win_percent().map(|n| format!("{n}%")))),
            Fact::new(self.games_unfinished(), stats.unfinished),
        ]
    }

    /// Statistics as lines of text.
    pub fn stats_report(self, stats: &Stats, zone: Zone) -> String {
        let mut lines = vec![self.rule_set(stats.rules)];
        let facts = self.stats_facts(stats);
        lines.extend(facts.iter().map(|fact| format!("  {}", self.fact(fact.label, &fact.value))));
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
