//! What the screen of the game in play says of its run.

use super::Context;
use crate::library::Standing;
use crate::play::{LiveGame, Milestone};
use crate::prefs::Splits;
use crate::protocol::SplitRow;
use crate::time::{gap_text, split_text};

/// As many as the front ends have room for.
const ROWS: usize = 4;

/// `None` once the run has ended, or with splits turned off.
fn running(live: &LiveGame, cx: Context<'_>) -> Option<Standing> {
    let is_shown = cx.prefs.settings().splits == Splits::On && live.meta().run.is_on();
    is_shown.then(|| standing(live, cx))
}

fn standing(live: &LiveGame, cx: Context<'_>) -> Standing {
    Standing::new(live.meta(), live.game().rules().into(), cx.library.catalog())
}

pub fn rows(live: &LiveGame, cx: Context<'_>) -> Vec<SplitRow> {
    let reached = running(live, cx).map(|it| it.reached).unwrap_or_default();
    let last = &reached[reached.len().saturating_sub(ROWS)..];
    last.iter()
        .map(|&(split, best)| SplitRow {
            tile: split.tile,
            time: split_text(split.time()),
            note: best.map(|best| gap_text(split.time(), best.time())).unwrap_or_default(),
            is_ahead: best.is_some_and(|best| split.millis / 100 < best.millis / 100),
        })
        .collect()
}

/// How long a win took, while that is news.
pub fn win(live: &LiveGame, cx: Context<'_>) -> Option<String> {
    let is_news = live.milestone() == Some(Milestone::Won) || live.game().is_over();
    let win = live.win().filter(|_| is_news)?;
    Some(cx.text.win(live.game().rules().target(), win, &standing(live, cx)))
}

/// The last split, while the game goes on.
pub fn words(live: &LiveGame, cx: Context<'_>) -> Option<String> {
    cx.text.standing(&running(live, cx).filter(|_| !live.game().is_over())?)
}
