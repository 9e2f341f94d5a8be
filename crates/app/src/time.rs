//! Time as plain values, and the clock that counts time played.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The time, as the front end reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Since any fixed moment. It never goes back, so animation and time played go by it.
    pub uptime: Duration,
    /// The calendar's time, which is what gets stored.
    pub wall: Timestamp,
}

/// The seed of the daily game: the local date, as in 20270131.
pub fn daily_seed(wall: Timestamp, zone: &TimeZone) -> u64 {
    let date = zone.to_datetime(wall).date();
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// A local date and time, to the minute, in the order that reads the same in every language.
pub fn date_text(wall: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(wall).strftime("%Y-%m-%d %H:%M").to_string()
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock_text(played: Duration) -> String {
    let seconds = played.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Time played. It runs from each input until the next, or until the player has gone idle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    banked: Duration,
    last_input: Option<Duration>,
}

impl Stopwatch {
    const IDLE: Duration = Duration::from_secs(60);

    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, last_input: None }
    }

    pub fn read(&self, now: Now) -> Duration {
        let since = self.last_input.map(|last| now.uptime.saturating_sub(last).min(Self::IDLE));
        self.banked.saturating_add(since.unwrap_or_default())
    }

    pub fn touch(&mut self, now: Now) {
        *self = Self { banked: self.read(now), last_input: Some(now.uptime) };
    }

    /// Returns whether there was time to bank.
    pub fn stop(&mut self, now: Now) -> bool {
        self.banked = self.read(now);
        self.last_input.take().is_some()
    }

    /// The uptime at which the seconds shown next change.
    pub fn next_tick(&self, now: Now) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.read(now).subsec_nanos().into());
        let tick = now.uptime + Duration::from_secs(1) - into_second;
        (tick <= self.last_input? + Self::IDLE).then_some(tick)
    }
}
