//! The speedrun splits of the game in play, as they are shown.

use std::cell::OnceCell;
use std::time::Duration;

use store::{Split, SplitTimes};

use super::Context;
use super::play_screen::shows_facts;
use crate::play::{LiveGame, Milestone};
use crate::prefs;
use crate::protocol::{Countdown, SplitRow};
use crate::text::Fact;
use crate::time::clock_text;

/// As many as the front ends have room for.
const ROWS: usize = 4;

pub(super) struct Splits<'a> {
    live: &'a LiveGame,
    cx: Context<'a>,
    /// Finding the best times is a pass over every stored game, so it is done at most once.
    times: OnceCell<SplitTimes>,
}

impl<'a> Splits<'a> {
    pub fn new(live: &'a LiveGame, cx: Context<'a>) -> Self {
        Self { live, cx, times: OnceCell::new() }
    }

    pub fn rows(&self) -> Vec<SplitRow> {
        let reached = self.running().map_or(&[][..], |times| &times.reached);
        let last = &reached[reached.len().saturating_sub(ROWS)..];
        let language = self.cx.language;
        let row = |&(split, best): &(Split, Option<Split>)| SplitRow {
            tile: split.tile,
            time: language.split_time(split.time()),
            note: best.map(|best| language.time_gap(split.time(), best.time())).unwrap_or_default(),
            is_ahead: best.is_some_and(|best| split.millis / 100 < best.millis / 100),
        };
        last.iter().map(row).collect()
    }

    /// The time that is left, in a game with a limit.
    pub fn countdown(&self) -> Option<Countdown> {
        let seconds = self.live.seconds_left(self.cx.now)?;
        let is_urgent = self.live.is_racing() && seconds <= Countdown::URGENT;
        Some(Countdown { text: clock_text(Duration::from_secs(seconds)), is_urgent })
    }

    /// The time left, or else the clock of the splits if they are shown, or else the time played.
    pub fn clock(&self) -> Fact {
        let (language, played) = (self.cx.language, self.live.played(self.cx.now));
        match (self.countdown(), self.run_time()) {
            (Some(left), _) => Fact::new(language.time_left(), left.text),
            (_, Some(time)) => Fact::new(language.clock(), clock_text(time)),
            _ => Fact::new(language.time(), clock_text(played)),
        }
    }

    /// The uptime at which the seconds on that clock next change.
    pub fn next_tick(&self) -> Option<Duration> {
        let (now, played) = (self.cx.now, self.live.next_tick(self.cx.now));
        let Some(time) = self.run_time().filter(|_| !self.live.is_over()) else {
            return played;
        };
        // An idle game sleeps, unless the player has asked for this clock.
        let is_watched = played.is_some() || self.cx.prefs.settings().splits == prefs::Splits::On;
        let rest_of_second = Duration::from_millis((1000 - time.subsec_millis()).into());
        is_watched.then(|| now.uptime + rest_of_second)
    }

    /// Unlike the time played, it runs on while the player is away.
    fn run_time(&self) -> Option<Duration> {
        let run = &self.live.meta().run;
        let is_shown = self.cx.prefs.settings().splits == prefs::Splits::On || self.is_running();
        let time = if self.live.is_over() { run.time() } else { run.time_at(self.cx.now.wall) };
        time.filter(|_| is_shown && self.countdown().is_none())
    }

    /// How long a win took, while its banner is shown or once the game is over.
    pub fn win(&self) -> Option<String> {
        let live = self.live;
        let is_recent = live.milestone == Some(Milestone::Won) || live.is_over();
        let win = live.win.filter(|_| is_recent)?;
        Some(self.cx.language.win(live.game().rules().target(), win, self.times()))
    }

    /// The last split, and the time to beat next.
    pub fn last(&self) -> Option<String> {
        self.cx.language.last_split(self.running()?)
    }

    fn running(&self) -> Option<&SplitTimes> {
        self.is_running().then(|| self.times())
    }

    /// False before the first split, once the run has ended, with a time limit, or with splits turned off.
    fn is_running(&self) -> bool {
        let (run, setting) = (&self.live.meta().run, self.cx.prefs.settings().splits);
        setting != prefs::Splits::Off
            && shows_facts(self.cx)
            && self.countdown().is_none()
            && run.is_on()
            && !run.splits.is_empty()
    }

    fn times(&self) -> &SplitTimes {
        let (meta, rules) = (self.live.meta(), self.live.game().rules().into());
        self.times.get_or_init(|| SplitTimes::new(meta, rules, self.cx.library.catalog()))
    }
}
