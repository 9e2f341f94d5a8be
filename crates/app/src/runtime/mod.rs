//! The one loop that carries out the app's effects, with threads or in slices.

mod jobs;
mod launch;
mod scripted;
mod searcher;
mod session;
mod slices;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod turns;

pub use jobs::run;
pub use launch::{Launch, Start, setup};
pub use scripted::Scripted;
pub use searcher::Searcher;
pub use session::{Clock, Session, Workers};
pub use slices::{Slices, SolverSupply};
#[cfg(not(target_arch = "wasm32"))]
pub use threads::Threads;
pub use turns::Turns;
