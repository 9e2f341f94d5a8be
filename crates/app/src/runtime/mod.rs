//! The one loop that carries out the app's effects, with threads, a browser's worker or neither.

mod jobs;
mod launch;
mod remote;
mod scripted;
mod searcher;
mod session;
mod slices;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod turns;

pub use jobs::run;
pub use launch::{Launch, Start, setup};
pub use remote::{Remote, RemoteSearcher};
pub use scripted::Scripted;
pub use searcher::Searcher;
pub use session::{Clock, Session, Workers};
pub use slices::Slices;
#[cfg(not(target_arch = "wasm32"))]
pub use threads::Threads;
pub use turns::Turns;
