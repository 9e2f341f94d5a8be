//! All that the front ends share. A key press travels one way:
//!
//! ```text
//! key, click, swipe -> Event -> App::handle(event, now) -> effects, whose results are events
//!                               App::view(now)          -> the front end draws it
//!                               App::next_wake(now)     -> the front end sleeps until then
//! ```
//!
//! [`App`] does no I/O and reads no clock. The `native` module does both on its behalf.

pub mod animation;
mod app;
pub mod browser;
pub mod coach;
pub mod effect;
pub mod event;
pub mod fonts;
pub mod format;
pub mod keys;
mod link;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pace;
mod platform;
mod play;
pub mod records;
mod saver;
pub mod screens;
pub mod screenshot;
pub mod search;
pub mod settings;
pub mod stored;
pub mod text;
pub mod theme;
pub mod time;
mod trouble;
pub mod view;

pub use app::{App, Opening, Setup};
pub use platform::Platform;
pub use play::Step;
pub use trouble::Trouble;

/// The example in the repository's README, which needs both libraries.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
