//! What the terminal program and the window's both need of an operating system: their flags,
//! the files that those name, the clock and the locale.

mod failure;
mod flags;
mod input;
mod json_lines;
mod lookup;
mod system;

pub use failure::Failure;
pub use flags::*;
pub use input::InputFile;
pub use json_lines::PrintedLine;
pub use lookup::Lookup;
pub use system::{LOCAL_ZONE, clock, flag_termination, host, on_termination, session};
