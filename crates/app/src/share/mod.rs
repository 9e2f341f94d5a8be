//! What passes between the game and other people: links, screenshots, and what is pasted.

mod contents;
pub mod fonts;
pub(crate) mod link;
mod list;
mod parsed;
mod result;
mod screenshot;
mod typed_path;

pub use contents::Contents;
pub use list::ReplayList;
pub use parsed::Parsed;
pub use result::ChatResult;
pub use screenshot::{Picture, icon_png};
pub use typed_path::{looks_like_a_path, resolve_path};
