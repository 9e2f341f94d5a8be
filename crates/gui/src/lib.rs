//! The game in egui. [`Frontend`] draws it, and `desktop` is the window around that.

pub mod desktop;
mod draw;
mod fonts;
mod frontend;
mod input;

pub use frontend::Frontend;
