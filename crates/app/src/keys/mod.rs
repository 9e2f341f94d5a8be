//! Keys, the commands that they give, and the table between the two.

mod chord;
mod command;
mod table;

pub use chord::{Chord, Key};
pub use command::{Command, WindowCommand};
pub use table::KeyTable;
