//! All that a front end sees: it sends an [`Event`], has each [`Effect`] carried out, and draws
//! the [`View`].

mod announcement;
mod blocks;
mod button;
mod capabilities;
mod dialog;
mod effect;
mod event;
mod explanation;
mod feedback;
mod icon;
mod page;
mod sound;
mod tap_guard;
mod transfer;
mod view;

pub use blocks::*;
pub use button::*;
pub use capabilities::*;
pub use dialog::*;
pub use effect::*;
pub use event::*;
pub use explanation::*;
pub use feedback::*;
pub use icon::Icon;
pub use page::*;
pub use sound::Sound;
pub use tap_guard::TapGuard;
pub use transfer::*;
pub use view::*;
