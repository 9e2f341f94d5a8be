//! Text for the daily game, for speedruns and for comparing games.

use engine::Tile;
use store::{Daily, Split, SplitTimes};

use super::Language;
use crate::play::Win;

impl Language {
    pub fn daily_name(self, Daily { date, is_retry }: Daily) -> String {
        if is_retry { self.retry_of(date) } else { self.daily_of(date) }
    }

    pub fn daily_greeting(self, Daily { date, is_retry }: Daily) -> String {
        if is_retry { self.retry_begun(date) } else { self.daily_begun(date) }
    }

    /// The last split of a run, and the time to beat next. `None` before the first.
    pub fn last_split(self, times: &SplitTimes) -> Option<String> {
        let &(split, best) = times.reached.last()?;
        let to_beat =
            times.to_beat.map(|best| self.to_beat(best.tile, self.split_time(best.time())));
        Some(self.sentences([self.split(split, best)].into_iter().chain(to_beat)))
    }

    /// How long a win took.
    pub fn win(self, target: Tile, Win { time, moves }: Win, times: &SplitTimes) -> String {
        let made = self.made_in(target, self.split_time(time), moves);
        match times.reached.iter().find(|(split, _)| split.tile == target) {
            Some(&(split, best)) if best.is_some_and(|best| split.millis < best.millis) => {
                self.sentences([self.split(split, best), self.fastest_yet().into()])
            }
            Some(&(split, best)) => self.split(split, best),
            None => made,
        }
    }

    fn split(self, split: Split, best: Option<Split>) -> String {
        let (tile, time, moves) = (split.tile, self.split_time(split.time()), split.moves);
        let Some(best) = best else { return self.made_in(tile, time, moves) };
        self.made_in_beside_best(tile, time, self.time_gap(split.time(), best.time()), moves)
    }
}
