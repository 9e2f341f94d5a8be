//! What a run of games comes to, as `auto` and `judge` print it.

use std::time::Duration;

use app::text::{Fact, Language};
use engine::Game;

use crate::output::{Output, Stop, note};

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
    pub fn add(&mut self, game: &Game, has_arrived: bool) {
        self.stopped[usize::from(has_arrived)] += u64::from(!game.is_over());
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
    pub fn print(
        &self,
        elapsed: Duration,
        beside_json: bool,
        out: &mut Output,
        text: Language,
    ) -> Result<(), Stop> {
        let summary = self.summary(elapsed, text);
        if beside_json {
            note(summary);
            return Ok(());
        }
        out.line(format_args!("\n{summary}"))
    }

    fn summary(&self, elapsed: Duration, text: Language) -> String {
        let mut mean = format!("{:.0}", self.all.mean().unwrap_or_default());
        mean.extend(self.all.standard_error().map(|error| format!(" ± {error:.0}")));
        let mut lines = vec![text.fact(text.games(), self.all.games())];
        let unfinished = [
            (text.stopped_games(), self.stopped[0]),
            (text.stopped_at_tile(), self.stopped[1]),
            (text.forfeited_games(), self.forfeits),
        ];
        let unfinished = unfinished.into_iter().filter(|&(_, count)| count > 0);
        lines.extend(unfinished.map(|(by, count)| text.fact(by, count)));
        lines.push(text.fact(text.mean_score(), mean));
        for (tile, rate) in self.all.rates() {
            lines.push(text.fact(text.reached(tile), text.share_in_percent(rate, 2)));
        }
        let speed = self.moves as f64 / elapsed.as_secs_f64();
        lines.push(text.fact(text.moves_each_second(), format!("{speed:.0}")));
        lines.join("\n")
    }
}

/// One game's line.
pub fn game_facts(game: &Game, text: Language) -> [Fact; 4] {
    [
        Fact::new(text.seed(), game.seed()),
        Fact::new(text.score(), game.score()),
        Fact::new(text.top_tile(), game.max_tile()),
        Fact::new(text.moves(), game.move_count()),
    ]
}
