//! Keys, and which commands the player has given them to.

mod bindings;
mod chord;
mod move_keys;

pub use bindings::{Bindable, Bindings};
pub use chord::{Chord, Key};
pub use move_keys::MoveKeys;
