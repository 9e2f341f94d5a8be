//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod blocks;
mod dialog;
mod effect;
mod event;
mod explanation;
mod feel;
mod page;
mod platform;
mod spoken;
mod view;

pub use blocks::{
    Block, Boards, CalendarView, ChartMark, ChartView, DayView, Entry, Figure, List, ListRow,
    Series, Tab, Table, Tabs, Text, TextStyle, Tone, allocate_heights, wrap_rows,
};
pub use dialog::{DialogLayout, DialogView, Field, Input, fits_a_field};
pub use effect::{
    AfterRefresh, Done, Effect, ImportResult, ImportSource, Job, Purpose, Request, Visit,
    WindowCommand,
};
pub use event::{Ability, Event, Target, Typed, swipe};
pub use explanation::{Beside, Explanation};
pub use feel::{Cue, Flourish, Sound};
pub use page::{Item, PageView, Place};
pub use platform::Platform;
pub use spoken::Spoken;
pub use view::{
    Banner, Button, Emphasis, Icon, Mark, PlayView, ResultCard, Screen, SplitRow, StatusLine, View,
};
