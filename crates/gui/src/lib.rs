//! The game in egui. [`Frontend`] is what the desktop window and the web page share.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod draw;
mod event_queue;
mod fonts;
mod frontend;
mod input;
mod sound;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use frontend::Frontend;
