//! The daily game: classic rules, with the date as the seed. Which games are dailies follows from
//! that alone, so it holds for a game from any release, program or time zone.

use std::collections::BTreeMap;

use engine::Rules;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Span, Timestamp};

use crate::{GameId, GameRecord, Summary};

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

/// The player's own game of a day, and not a save of it or a friend's replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DailyAttempt {
    pub date: Date,
    /// When its first move was made. That of a copy is its original's.
    pub started_ms: i64,
    pub offset: Option<Offset>,
}

impl DailyAttempt {
    pub fn of(Summary { meta, rules, seed, .. }: &Summary) -> Option<Self> {
        let is_own = meta.bests.before_assistance.is_some() && meta.name.is_none();
        let date = daily_date(*rules, *seed, meta.started).filter(|_| is_own)?;
        Some(Self { date, started_ms: meta.started.as_millisecond(), offset: meta.offset })
    }

    fn is_on_its_day(self) -> bool {
        Timestamp::from_millisecond(self.started_ms).is_ok_and(|at| is_still_its_day(self.date, at))
    }
}

/// Each day's result: the attempt whose first move came first. It stays that when it is deleted.
#[derive(Debug, Default)]
pub struct Dailies(BTreeMap<Date, Candidate>);

/// In the order that decides which is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    attempt: DailyAttempt,
    is_copy: bool,
    id: GameId,
}

impl Candidate {
    fn of(&GameRecord { id, family, daily, .. }: &GameRecord) -> Option<Self> {
        Some(Self { attempt: daily?, is_copy: family != id, id })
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
    pub fn note(&mut self, record: &GameRecord) {
        if let Some(game) = Candidate::of(record) {
            let first = self.0.entry(game.attempt.date).or_insert(game);
            *first = game.min(*first);
        }
    }

    pub fn result(&self, date: Date) -> Option<GameId> {
        self.0.get(&date).map(|first| first.id)
    }

    pub fn played(&self) -> usize {
        self.0.len()
    }

    /// The game need not have been noted. One with no move yet comes after any that has one.
    pub fn of(&self, summary: &Summary) -> Option<Daily> {
        let game = Candidate::of(&summary.into())?;
        let (date, is_unplayed) = (game.attempt.date, summary.moves + summary.meta.undos_used == 0);
        let is_earlier = |first: &Candidate| first.id != game.id && (is_unplayed || *first < game);
        Some(Daily { date, is_retry: self.0.get(&date).is_some_and(is_earlier) })
    }

    /// `offset` is that of the zone in which it is `today`.
    pub fn streak(&self, today: Date, offset: Offset) -> Streak {
        let follows = |(last, before): (Date, Option<Offset>), date, offset: Option<Offset>| {
            // Whoever flies west over the date line has no such day as the one between.
            let lost_a_day =
                before.zip(offset).is_some_and(|(a, b)| b.seconds() - a.seconds() >= HALF_A_DAY);
            date <= last.saturating_add(Span::new().days(1 + i32::from(lost_a_day)))
        };
        let (mut streak, mut last) = (Streak::default(), None);
        let attempts = self.0.values().map(|first| first.attempt);
        for DailyAttempt { date, offset, .. } in attempts.filter(|it| it.is_on_its_day()) {
            let goes_on = last.is_some_and(|last| follows(last, date, offset));
            streak.current = if goes_on { streak.current + 1 } else { 1 };
            (streak.longest, last) = (streak.longest.max(streak.current), Some((date, offset)));
        }
        let is_alive = last.is_some_and(|last| follows(last, today, Some(offset)));
        Streak { current: if is_alive { streak.current } else { 0 }, ..streak }
    }
}

impl<'a> FromIterator<&'a GameRecord> for Dailies {
    fn from_iter<I: IntoIterator<Item = &'a GameRecord>>(games: I) -> Self {
        let mut dailies = Self::default();
        games.into_iter().for_each(|game| dailies.note(game));
        dailies
    }
}
