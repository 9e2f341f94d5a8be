//! The one loop that carries out the app's effects, with threads, a browser's worker or neither.

mod import;
mod inline;
mod jobs;
mod launch;
mod remote;
#[cfg(not(target_arch = "wasm32"))]
mod scripted;
mod searcher;
mod session;
mod settings_file;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

pub use import::{ImportEvent, import_all};
pub use inline::{Inline, SearchSite};
pub use jobs::run;
pub use launch::{Launch, setup};
pub use remote::RemoteSearcher;
#[cfg(not(target_arch = "wasm32"))]
pub use scripted::Scripted;
pub use searcher::Searcher;
pub use session::{Clock, Session, Workers};
pub use settings_file::read_settings;
#[cfg(not(target_arch = "wasm32"))]
pub use threads::Threads;
