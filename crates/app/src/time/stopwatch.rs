use std::time::Duration;

use super::Now;

/// Time played. It runs from each input until the next, or until the player has gone idle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    elapsed: Duration,
    last_input: Option<Duration>,
}

impl Stopwatch {
    const IDLE: Duration = Duration::from_secs(60);

    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { elapsed, last_input: None }
    }

    pub fn read(&self, now: Now) -> Duration {
        let since = self.last_input.map(|last| now.uptime.saturating_sub(last).min(Self::IDLE));
        self.elapsed.saturating_add(since.unwrap_or_default())
    }

    pub fn touch(&mut self, now: Now) {
        *self = Self { elapsed: self.read(now), last_input: Some(now.uptime) };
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
        (tick <= self.last_input? + Self::IDLE).then_some(tick)
    }
}
