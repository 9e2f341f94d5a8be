//! A double click or a held key must not delete two games, or start two.

use std::time::Duration;

use crate::prefs::Chord;
use crate::protocol::Event;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// The longest that Windows waits before a key repeats. A terminal cannot tell a repeat from a
/// press.
const REPEAT_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Click,
    Key(Chord),
}

impl Input {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Click(_) => Some(Self::Click),
            Event::Key(chord) => Some(Self::Key(chord)),
            _ => None,
        }
    }
}

/// The input that is not to be repeated, and the uptime at which it last came.
#[derive(Debug, Default)]
pub(super) struct RepeatGuard(Option<(Input, Duration)>);

impl RepeatGuard {
    pub fn guard(&mut self, input: Option<Input>, now: Duration) {
        self.0 = input.map(|input| (input, now));
    }

    /// A key is ignored for as long as it keeps coming, and any other input ends that.
    pub fn is_repeat(&mut self, event: &Event, now: Duration) -> bool {
        let Some(input) = Input::of(event) else { return false };
        self.0 = self.0.filter(|&(guarded, _)| guarded == input).and_then(|(_, at)| match input {
            Input::Click => (now < at + DOUBLE_CLICK).then_some((input, at)),
            Input::Key(_) => (now < at + REPEAT_DELAY).then_some((input, now)),
        });
        self.0.is_some()
    }
}
