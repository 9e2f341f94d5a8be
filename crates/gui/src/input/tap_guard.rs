//! Ignores taps on controls that have only just appeared. Such a tap is the second of a double tap,
//! or was aimed at the controls that they replaced.

use app::protocol::{Screen, View};
use eframe::egui::{Context, Id};

/// In seconds.
const GUARD_TIME: f64 = 0.4;

#[derive(Debug, Default)]
pub struct TapGuard {
    /// The id of the topmost screen, and when it appeared.
    shown: Option<(Id, f64)>,
}

impl TapGuard {
    /// Whether the view that is about to be drawn takes clicks.
    pub fn accepts_clicks(&mut self, ctx: &Context, view: &View<'_>) -> bool {
        let top = match (&view.dialog, &view.screen) {
            (Some(dialog), _) => Id::unique(("dialog", dialog.title)),
            (None, Screen::Page(page)) => Id::unique(("page", &page.title)),
            (None, Screen::Play(play)) => {
                // The first and last tools identify a set. Redo and Mute move no other icon.
                Id::unique([play.tools.first(), play.tools.last()].map(|it| it.map(|it| &it.label)))
            }
        };
        let (now, is_touched) = ctx.input(|input| (input.time, input.has_touch_screen()));
        let since = match self.shown {
            Some((shown, since)) if shown == top => since,
            Some(_) => now,
            None => f64::NEG_INFINITY,
        };
        self.shown = Some((top, since));
        !is_touched || now - since >= GUARD_TIME
    }
}
