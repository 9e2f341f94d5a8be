//! Time as plain values. Only a front end reads a clock.

mod pace;
mod stopwatch;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

pub(crate) use pace::Pace;
pub(crate) use stopwatch::Stopwatch;

/// The time, as the front end reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Since any fixed moment. It never goes back, so animation and time played go by it.
    pub uptime: Duration,
    /// The calendar's time, which is what gets stored.
    pub wall: Timestamp,
}

/// The player's time zone, as the offset that it had at each moment. A browser can answer that
/// without a database of zones in the page.
#[derive(Clone, Copy, Debug)]
pub struct Zone(pub fn(Timestamp) -> Offset);

impl Zone {
    pub const UTC: Self = Self(|_| Offset::UTC);

    pub fn local(self, wall: Timestamp) -> DateTime {
        (self.0)(wall).to_datetime(wall)
    }

    /// The first day of the local week.
    pub fn monday(self, wall: Timestamp) -> Date {
        let date = self.local(wall).date();
        date.saturating_sub(jiff::Span::new().days(date.weekday().to_monday_zero_offset()))
    }

    /// The seed of the daily game: the local date, as in 20270131.
    pub fn daily_seed(self, wall: Timestamp) -> u64 {
        let date = self.local(wall).date();
        u64::from(date.year().unsigned_abs()) * 10_000
            + date.month() as u64 * 100
            + date.day() as u64
    }

    /// A local date and time, to the minute, in the order that reads the same in every language.
    pub fn date_text(self, wall: Timestamp) -> String {
        self.local(wall).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock_text(played: Duration) -> String {
    let seconds = played.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
