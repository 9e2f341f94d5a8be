//! A tap is meant for what was there a moment before. One on buttons that have only just come is
//! the second of a double tap, or was aimed at those that they replaced.

use app::protocol::{Screen, View};
use eframe::egui::{Context, Id};

/// In seconds.
const TIME_TO_AIM: f64 = 0.4;

#[derive(Debug, Default)]
pub struct Steadiness {
    /// What is on top, and since when.
    shown: Option<(Id, f64)>,
}

impl Steadiness {
    /// Whether the view that is about to be drawn takes clicks.
    pub fn takes_clicks(&mut self, ctx: &Context, view: &View<'_>) -> bool {
        let top = match (&view.dialog, &view.screen) {
            (Some(dialog), _) => Id::unique(("dialog", dialog.title)),
            (None, Screen::Page(page)) => Id::unique(("page", &page.title)),
            (None, Screen::Play(play)) => {
                // The first and the last tell the sets apart. Redo and the sound's shift no other icon.
                Id::unique([play.tools.first(), play.tools.last()].map(|it| it.map(|it| it.label)))
            }
        };
        let (now, is_touched) = ctx.input(|input| (input.time, input.has_touch_screen()));
        let since = match self.shown {
            Some((shown, since)) if shown == top => since,
            Some(_) => now,
            None => f64::NEG_INFINITY,
        };
        self.shown = Some((top, since));
        !is_touched || now - since >= TIME_TO_AIM
    }
}
