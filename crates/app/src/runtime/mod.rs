//! The one loop that carries out the app's effects, with threads, a browser's worker or neither.

#[cfg(not(target_arch = "wasm32"))]
mod inline;
mod jobs;
mod launch;
pub mod remote;
#[cfg(not(target_arch = "wasm32"))]
mod scripted;
mod searcher;
mod session;
mod settings_file;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod transfer;

#[cfg(not(target_arch = "wasm32"))]
pub use inline::Inline;
pub use jobs::run;
pub use launch::{Launch, setup};
#[cfg(not(target_arch = "wasm32"))]
pub use scripted::Scripted;
pub use searcher::Searcher;
pub use session::{Clock, Session, Workers};
pub use settings_file::read_settings;
#[cfg(not(target_arch = "wasm32"))]
pub use threads::Threads;
pub use transfer::{ImportEvent, import_all, transfer};
