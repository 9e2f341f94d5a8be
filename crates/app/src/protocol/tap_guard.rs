use std::time::Duration;

use super::{Button, Event, Screen, Target, View};

/// The longest gap between the taps of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// How far apart they may be, in points.
const DRIFT: f32 = 24.0;

/// Keeps the second tap of a double tap from a control that the first has put under the finger.
#[derive(Debug, Default)]
pub struct TapGuard {
    /// The last tap that was allowed, with its place and time.
    last: Option<(Tapped, [f32; 2], Duration)>,
}

/// The rows of a list and the cells of a board count as one control, since they stay in place.
#[derive(Debug, PartialEq)]
struct Tapped {
    screen: &'static str,
    button: Option<Button>,
}

impl TapGuard {
    /// `event` is what a tap at this point of `view` would send. `now` is any steady time.
    pub fn allows(&mut self, view: &View<'_>, event: &Event, at: [f32; 2], now: Duration) -> bool {
        let (screen, buttons) = match (&view.dialog, &view.screen, event) {
            (Some(dialog), ..) => (dialog.title, &dialog.buttons[..]),
            (None, Screen::Page(page), _) => (page.title, &page.buttons[..]),
            (None, Screen::Play(play), Event::Click(Target::Tool(_))) => ("", &play.tools[..]),
            (None, Screen::Play(play), _) => {
                ("", play.banner.as_ref().map_or(&[][..], |it| &it.buttons))
            }
        };
        let button = match *event {
            Event::Click(Target::Button(index) | Target::Tool(index)) => {
                buttons.get(index).cloned()
            }
            _ => None,
        };
        let tapped = Tapped { screen, button };
        let is_stray = self.last.as_ref().is_some_and(|(last, [x, y], then)| {
            *last != tapped && now < *then + DOUBLE_TAP && (at[0] - x).hypot(at[1] - y) < DRIFT
        });
        if !is_stray {
            self.last = Some((tapped, at, now));
        }
        !is_stray
    }
}
