//! The daily game: classic rules, with the date as the seed. Which games are dailies follows from
//! that alone, so it holds for a game from any release, program or time zone.

use std::collections::BTreeMap;

use engine::Rules;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Span, Timestamp};

use super::{GameId, Meta, Summary};

/// An earlier date as a seed is more likely a birthday.
pub const FIRST_DAY: Date = Date::constant(2026, 1, 1);
/// The zones in which a date begins first, and ends last.
const EARLIEST: Offset = Offset::constant(14);
const LATEST: Offset = Offset::constant(-12);
/// A jump of the clock by this much is a crossing of the date line.
const HALF_A_DAY: i32 = 12 * 3600;

/// 20270131 for 31 January 2027.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The day whose game this is, if that day had begun somewhere by `at`.
pub fn daily_date(rules: Rules, seed: u64, at: Timestamp) -> Option<Date> {
    let date =
        Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8)
            .ok()?;
    let has_begun = (FIRST_DAY..=EARLIEST.to_datetime(at).date()).contains(&date);
    (rules == Rules::default() && has_begun).then_some(date)
}

/// Whether a date has yet to end everywhere, so that its game still counts for a streak.
pub fn is_still_its_day(date: Date, at: Timestamp) -> bool {
    LATEST.to_datetime(at).date() <= date
}

/// What a game is to its day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    /// Another game is the day's result.
    pub is_retry: bool,
}

/// The first game of each day. It stays that when its file is deleted.
#[derive(Debug, Default)]
pub struct Dailies(BTreeMap<Date, First>);

/// In the order that decides which is first. A copy was begun when its original was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct First {
    started_ms: i64,
    is_copy: bool,
    id: GameId,
    is_on_its_day: bool,
    offset: Option<Offset>,
}

impl First {
    /// Only for the player's own game, and not one that was opened from a friend's replay.
    fn of(meta: &Meta, rules: Rules, seed: u64) -> Option<(Date, Self)> {
        meta.bests.before_assistance?;
        let date = daily_date(rules, seed, meta.started)?;
        Some((
            date,
            Self {
                started_ms: meta.started.as_millisecond(),
                is_copy: meta.copy_of.is_some(),
                id: meta.id,
                is_on_its_day: is_still_its_day(date, meta.started),
                offset: meta.offset,
            },
        ))
    }
}

/// Days in a row whose game was begun on that day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It lasts through today, even before today's game.
    pub current: usize,
    pub longest: usize,
}

impl Dailies {
    pub fn note(&mut self, Summary { meta, rules, seed, .. }: &Summary) {
        if let Some((date, game)) = First::of(meta, *rules, *seed).filter(|_| meta.name.is_none()) {
            self.0.entry(date).and_modify(|first| *first = game.min(*first)).or_insert(game);
        }
    }

    pub fn result(&self, date: Date) -> Option<GameId> {
        self.0.get(&date).map(|first| first.id)
    }

    pub fn played(&self) -> usize {
        self.0.len()
    }

    /// The game need not have been noted.
    pub fn of(&self, meta: &Meta, rules: Rules, seed: u64) -> Option<Daily> {
        let (date, game) = First::of(meta, rules, seed)?;
        let is_retry = self.0.get(&date).is_some_and(|first| first.id != meta.id && *first < game);
        Some(Daily { date, is_retry })
    }

    /// `offset` is that of the zone in which it is `today`.
    pub fn streak(&self, today: Date, offset: Offset) -> Streak {
        let follows = |(last, before): (Date, Option<Offset>),
                       date: Date,
                       offset: Option<Offset>| {
            // Whoever flies west over the date line has no such day as the one between.
            let lost_a_day =
                before.zip(offset).is_some_and(|(a, b)| b.seconds() - a.seconds() >= HALF_A_DAY);
            date <= last.saturating_add(Span::new().days(1 + i32::from(lost_a_day)))
        };
        let (mut streak, mut last) = (Streak::default(), None);
        for (&date, first) in self.0.iter().filter(|(_, first)| first.is_on_its_day) {
            let goes_on = last.is_some_and(|last| follows(last, date, first.offset));
            streak.current = if goes_on { streak.current + 1 } else { 1 };
            (streak.longest, last) =
                (streak.longest.max(streak.current), Some((date, first.offset)));
        }
        let is_alive = last.is_some_and(|last| follows(last, today, Some(offset)));
        Streak { current: if is_alive { streak.current } else { 0 }, ..streak }
    }
}

impl<'a> FromIterator<&'a Summary> for Dailies {
    fn from_iter<I: IntoIterator<Item = &'a Summary>>(games: I) -> Self {
        let mut dailies = Self::default();
        games.into_iter().for_each(|game| dailies.note(game));
        dailies
    }
}
