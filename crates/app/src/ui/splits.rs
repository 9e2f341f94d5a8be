//! The speedrun splits of the game in play, as they are shown.

use std::cell::OnceCell;

use store::{Split, SplitTimes};

use super::Context;
use super::play_screen::shows_facts;
use crate::play::{LiveGame, Milestone};
use crate::prefs;
use crate::protocol::SplitRow;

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

    /// How long a win took, while its banner is shown or once the game is over.
    pub fn win(&self) -> Option<String> {
        let live = self.live;
        let is_recent = live.milestone == Some(Milestone::Won) || live.game().is_over();
        let win = live.win.filter(|_| is_recent)?;
        Some(self.cx.language.win(live.game().rules().target(), win, self.times()))
    }

    /// The last split, and the time to beat next.
    pub fn last(&self) -> Option<String> {
        self.cx.language.last_split(self.running()?)
    }

    /// `None` before the first split, once the run has ended, or with splits turned off.
    fn running(&self) -> Option<&SplitTimes> {
        let (run, setting) = (&self.live.meta().run, self.cx.prefs.settings().splits);
        let is_wanted = setting != prefs::Splits::Off && shows_facts(self.cx);
        (is_wanted && run.is_on() && !run.splits.is_empty()).then(|| self.times())
    }

    fn times(&self) -> &SplitTimes {
        let (meta, rules) = (self.live.meta(), self.live.game().rules().into());
        self.times.get_or_init(|| SplitTimes::new(meta, rules, self.cx.library.catalog()))
    }
}
