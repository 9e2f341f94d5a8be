//! Code that the programs in `bin/` share. It has no stable API.

pub mod bots;
pub mod games;
pub mod program;
pub mod sampler;
pub mod stats;
