//! Everything that the front ends share. Data flows in one direction:
//!
//! ```text
//! key, click, swipe -> Event -> App::handle(event, now) -> effects, whose results are events
//!                               App::view(now)          -> the front end draws it
//!                               App::next_wake(now)     -> the front end sleeps until then
//! ```
//!
//! [`App`] does no I/O and reads no clock. A [`runtime::Session`] does both on its behalf.
//! docs/architecture.md says what each module is for, and which may use which.

mod app;
pub mod chars;
pub mod coach;
mod error;
mod language;
pub mod library;
mod lists;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod play;
pub mod prefs;
pub mod protocol;
pub mod runtime;
pub mod share;
pub mod text;
pub mod time;
mod ui;

pub use app::{App, FirstScreen, Host, Setup};
pub use error::FileError;
pub use ui::commands;
