//! What passes between the game and other people: links, screenshots, and what is pasted.

pub mod fonts;
mod incoming;
pub(crate) mod link;
mod list;
mod result;
mod screenshot;

pub use incoming::Incoming;
pub use list::ReplayList;
pub use result::ChatResult;
pub use screenshot::{Picture, icon_png};
