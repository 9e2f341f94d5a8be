//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod dialog;
mod effect;
mod event;
mod page;
mod platform;
mod spoken;
mod view;

pub use dialog::{DialogLayout, DialogView, Field, Input};
pub use effect::{AfterRefresh, Done, Effect, Job, Purpose, Request, Visit, WindowCommand};
pub use event::{Event, Target, swipe};
pub use page::{
    GameRow, GamesView, MoveView, PageContent, PageView, ReviewView, SheetRow, SheetView,
    StatsView, WatchView,
};
pub use platform::Platform;
pub use spoken::Spoken;
pub use view::{Banner, Button, Emphasis, Icon, PlayView, Screen, StatusLine, View};
