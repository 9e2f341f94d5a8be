//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod dialog;
mod effect;
mod event;
mod lesson;
mod lesson_builder;
mod page;
mod platform;
mod spoken;
mod view;

pub use dialog::{DialogLayout, DialogView, Field, Input, fits_a_field};
pub use effect::{
    AfterRefresh, Arrival, Brought, Done, Effect, Job, Purpose, Request, Visit, WindowCommand,
};
pub use event::{Event, Target, swipe};
pub use lesson::{LessonBoard, LessonView, MomentView, ReviewView};
pub use lesson_builder::Lesson;
pub use page::{
    CalendarView, DayView, EditorView, GameRow, GamesView, PageContent, PageView, RivalView,
    SheetRow, SheetView, StatsView, WatchView, WeekRow,
};
pub use platform::Platform;
pub use spoken::Spoken;
pub use view::{
    Banner, Button, Emphasis, Icon, Mark, PlayView, Screen, SplitRow, StatusLine, View,
};
