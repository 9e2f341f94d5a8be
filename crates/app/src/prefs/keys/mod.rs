//! Keys, and which commands the player has given them to.

mod bindings;
mod chord;
mod cluster;

pub use bindings::{Bindable, Bindings};
pub use chord::{Chord, Key};
pub use cluster::Cluster;
