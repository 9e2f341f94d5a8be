//! What passes between the game and other people: links, screenshots, and what is pasted.

mod contents;
#[cfg(not(target_arch = "wasm32"))]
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
#[cfg(not(target_arch = "wasm32"))]
pub use screenshot::icon_png;
pub use screenshot::{Area, Canvas, Picture};
pub use typed_path::{looks_like_a_path, resolve_path};
