use std::time::Duration;

use super::Now;

/// Time played. It runs from each input until the next, or until the player has gone idle.
/// With a time limit, it runs on until that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    elapsed: Duration,
    last_input: Option<Duration>,
    limit: Option<Duration>,
}

impl Stopwatch {
    const IDLE: Duration = Duration::from_secs(60);

    pub fn stopped_at(elapsed: Duration, limit: Option<Duration>) -> Self {
        Self { elapsed, last_input: None, limit }
    }

    pub fn read(&self, now: Now) -> Duration {
        let since =
            self.last_input.map(|last| now.uptime.saturating_sub(last).min(self.patience()));
        self.elapsed.saturating_add(since.unwrap_or_default())
    }

    pub fn is_running(&self) -> bool {
        self.last_input.is_some()
    }

    pub fn time_left(&self, now: Now) -> Option<Duration> {
        Some(self.limit?.saturating_sub(self.read(now)))
    }

    /// How long it runs after an input.
    fn patience(&self) -> Duration {
        self.limit.map_or(Self::IDLE, |limit| limit.saturating_sub(self.elapsed))
    }

    pub fn touch(&mut self, now: Now) {
        (self.elapsed, self.last_input) = (self.read(now), Some(now.uptime));
    }

    /// Raises the time to `played`, if it is less.
    pub fn catch_up(&mut self, played: Duration, now: Now) {
        self.elapsed = self.elapsed.saturating_add(played.saturating_sub(self.read(now)));
    }

    /// Returns whether it was running.
    pub fn stop(&mut self, now: Now) -> bool {
        self.elapsed = self.read(now);
        self.last_input.take().is_some()
    }

    /// The uptime at which the seconds shown next change.
    pub fn next_tick(&self, now: Now) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.read(now).subsec_nanos().into());
        let tick = now.uptime + Duration::from_secs(1) - into_second;
        (tick <= self.last_input? + self.patience()).then_some(tick)
    }
}
