//! What a run of games comes to.

use std::collections::BTreeMap;
use std::time::Duration;

use app::text::Language;
use engine::{Game, Tile};

#[derive(Default)]
pub struct Tally {
    games: u64,
    /// By `--max-moves`, and by `--stop-at`.
    stopped: [u64; 2],
    moves: u64,
    mean: f64,
    /// The sum of the squared distances from the mean, by Welford's method.
    spread: f64,
    top_tiles: BTreeMap<Tile, u64>,
}

impl Tally {
    pub fn add(&mut self, game: &Game, has_arrived: bool) {
        self.games += 1;
        self.stopped[usize::from(has_arrived)] += u64::from(!game.is_over());
        self.moves += game.move_count();
        let (score, before) = (game.score() as f64, self.mean);
        self.mean += (score - before) / self.games as f64;
        self.spread += (score - before) * (score - self.mean);
        *self.top_tiles.entry(game.max_tile()).or_default() += 1;
    }

    pub fn summary(&self, elapsed: Duration, text: Language) -> String {
        let games = self.games as f64;
        let mut mean = format!("{:.0}", self.mean);
        if self.games > 1 {
            mean += &format!(" ± {:.0}", (self.spread / (games - 1.0) / games).sqrt());
        }
        let mut lines = vec![text.fact(text.games(), self.games)];
        let stopped = [text.stopped_games(), text.stopped_at_tile()].into_iter().zip(self.stopped);
        lines.extend(
            stopped.filter(|&(_, count)| count > 0).map(|(by, count)| text.fact(by, count)),
        );
        lines.push(text.fact(text.mean_score(), mean));
        let mut reached = self.games;
        for (tile, count) in &self.top_tiles {
            let rate = format!("{:.2}%", 100.0 * reached as f64 / games);
            lines.push(text.fact(text.reached(tile), rate));
            reached -= count;
        }
        let speed = self.moves as f64 / elapsed.as_secs_f64();
        lines.push(text.fact(text.moves_each_second(), format!("{speed:.0}")));
        lines.join("\n")
    }
}
