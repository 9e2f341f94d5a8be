//! What leaves the game for other people: links and screenshots.

pub mod fonts;
pub(crate) mod link;
mod screenshot;

pub use screenshot::{Picture, icon, icon_png};
