//! The summary of a run of games, as `auto` and `judge` print it.

use std::time::Duration;

use app::text::{Fact, Language};
use engine::Game;

use crate::output::{CommandResult, Output, print_stderr};

/// A good player may never lose on a large board.
pub const DEFAULT_MAX_MOVES: u64 = 1_000_000;

#[derive(Default)]
pub struct Tally {
    all: engine::Tally,
    /// By `--max-moves`, and by `--stop-at`.
    stopped: [u64; 2],
    forfeits: u64,
    moves: u64,
}

impl Tally {
    pub fn add(&mut self, game: &Game, has_reached_tile: bool) {
        self.stopped[usize::from(has_reached_tile)] += u64::from(!game.is_over());
        self.count(game);
    }

    /// It counts with the score that it had.
    pub fn add_forfeit(&mut self, game: &Game) {
        self.forfeits += 1;
        self.count(game);
    }

    fn count(&mut self, game: &Game) {
        self.all.add(game);
        self.moves += game.move_count();
    }

    /// Beside JSON, it goes to standard error.
    pub fn print(&self, elapsed: Duration, beside_json: bool, out: &mut Output) -> CommandResult {
        let summary = self.summary(elapsed, out.language);
        if beside_json {
            print_stderr(summary);
            return Ok(());
        }
        out.line(format_args!("\n{summary}"))
    }

    fn summary(&self, elapsed: Duration, language: Language) -> String {
        let mut mean = format!("{:.0}", self.all.mean().unwrap_or_default());
        mean.extend(self.all.standard_error().map(|error| format!(" ± {error:.0}")));
        let mut lines = vec![language.fact(language.games(), self.all.games())];
        let unfinished = [
            (language.stopped_games(), self.stopped[0]),
            (language.stopped_at_tile(), self.stopped[1]),
            (language.forfeited_games(), self.forfeits),
        ];
        let unfinished = unfinished.into_iter().filter(|&(_, count)| count > 0);
        lines.extend(unfinished.map(|(by, count)| language.fact(by, count)));
        lines.push(language.fact(language.mean_score(), mean));
        for (tile, rate) in self.all.rates() {
            lines.push(language.fact(language.reached(tile), language.share_in_percent(rate, 2)));
        }
        let speed = self.moves as f64 / elapsed.as_secs_f64();
        lines.push(language.fact(language.moves_each_second(), format!("{speed:.0}")));
        lines.join("\n")
    }
}

/// One game's line.
pub fn game_facts(game: &Game, language: Language) -> [Fact; 4] {
    [
        Fact::new(language.seed(), game.seed()),
        Fact::new(language.score(), game.score()),
        Fact::new(language.top_tile(), game.max_tile()),
        Fact::new(language.moves(), game.move_count()),
    ]
}
