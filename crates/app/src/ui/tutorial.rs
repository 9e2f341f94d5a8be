//! How to play, in one line and a cue, for a player who has never made a merge.

use std::time::Duration;

use engine::Direction::{Down, Left, Right, Up};

use super::Context;
use crate::play::LiveGame;
use crate::protocol::TutorialCue;

const PERIOD: Duration = Duration::from_millis(1600);
/// The cue stands still after this long without a move, so that a forgotten page sleeps.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);

fn is_new(live: &LiveGame, cx: Context<'_>) -> bool {
    !cx.library.has_scored() && live.game().start().is_none() && !cx.coach.is_playing()
}

pub fn line(live: &LiveGame, cx: Context<'_>) -> Option<&'static str> {
    let line =
        if cx.is_touched { cx.language.swipe_to_play() } else { cx.language.press_to_play() };
    is_new(live, cx).then_some(line)
}

/// It shows a move that merges, if there is one.
pub fn cue(live: &LiveGame, cx: Context<'_>) -> Option<TutorialCue> {
    let game = Some(live.game()).filter(|_| cx.capabilities.graphics && is_new(live, cx))?;
    let points = |direction| Some((direction, game.rules().slide(game.board(), direction)?.1));
    let moves = [Up, Right, Down, Left].into_iter().filter_map(points);
    let waited = cx.now.uptime.saturating_sub(live.moved_at.unwrap_or_default());
    let is_moving = waited < IDLE_TIMEOUT && !cx.prefs.slide_time().is_zero();
    Some(TutorialCue {
        direction: moves.max_by_key(|&(_, points)| points)?.0,
        is_swipe: cx.is_touched,
        progress: is_moving.then(|| waited.div_duration_f32(PERIOD).fract()),
    })
}
