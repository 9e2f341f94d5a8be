//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod blocks;
mod capabilities;
mod dialog;
mod effect;
mod event;
mod explanation;
mod feedback;
mod page;
mod spoken;
mod view;

pub use blocks::{
    Block, Boards, CalendarView, ChartMark, ChartView, DayView, Entry, Figure, List, ListRow,
    Series, Tab, Table, Tabs, Text, TextStyle, Tone, allocate_heights, wrap_rows,
};
pub use capabilities::{Capabilities, Capability};
pub use dialog::{DialogLayout, DialogView, Field, Input, fits_a_field};
pub use effect::{
    AfterRefresh, Effect, ImportResult, ImportSource, Job, JobResult, OpenPurpose, Request,
    ScreenId, WindowCommand,
};
pub use event::{Event, Target, TypedLine, swipe};
pub use explanation::{ComparedWith, Explanation};
pub use feedback::{Sound, TutorialCue, VisualEffect};
pub use page::{Item, PageView, Place};
pub use spoken::Spoken;
pub use view::{
    Banner, Button, Emphasis, Icon, Mark, PlayView, ResultCard, Screen, SplitRow, StatusLine, View,
};
