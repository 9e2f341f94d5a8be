//! Time as plain values. Only a front end reads a clock.

mod pace;
mod stopwatch;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

pub(crate) use pace::PlaybackSpeed;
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
        self.offset(wall).to_datetime(wall)
    }

    /// The first day of the local week.
    pub fn monday(self, wall: Timestamp) -> Date {
        let date = self.date(wall);
        date.saturating_sub(jiff::Span::new().days(date.weekday().to_monday_zero_offset()))
    }

    pub fn offset(self, wall: Timestamp) -> Offset {
        (self.0)(wall)
    }

    pub fn date(self, wall: Timestamp) -> Date {
        self.local(wall).date()
    }

    /// For the commands' tables: a local date and time that sorts, and is the same in every
    /// language.
    pub fn date_text(self, wall: Timestamp) -> String {
        let it = self.local(wall);
        format!("{} {:02}:{:02}", it.date(), it.hour(), it.minute())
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

/// `4:07.3`, cut to the tenth of a second.
pub fn split_text(time: Duration) -> String {
    format!("{}.{}", clock_text(time), time.subsec_millis() / 100)
}

/// The difference between two times, as they are shown: `-4.1`, or `+1:02.0`.
pub fn gap_text(time: Duration, other: Duration) -> String {
    let [time, other] = [time, other].map(|it| it.as_millis() as u64 / 100);
    let (sign, tenths) = (if time < other { '-' } else { '+' }, time.abs_diff(other));
    match tenths {
        ..600 => format!("{sign}{}.{}", tenths / 10, tenths % 10),
        _ => format!("{sign}{}", split_text(Duration::from_millis(100 * tenths))),
    }
}
