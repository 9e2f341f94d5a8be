//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod blocks;
mod capabilities;
mod dialog;
mod effect;
mod event;
mod explanation;
mod feedback;
mod page;
mod spoken;
mod view;

pub use blocks::*;
pub use capabilities::*;
pub use dialog::*;
pub use effect::*;
pub use event::*;
pub use explanation::*;
pub use feedback::*;
pub use page::*;
pub use spoken::Spoken;
pub use view::*;
