//! Carries out the app's effects with files and threads, for the terminal and the window.

mod failure;
mod files;
mod flags;
mod folder;
mod game_store;
mod input;
mod launch;
mod library;
mod lookup;
mod records;
mod session;
mod settings;
mod worker;

pub use failure::Failure;
pub use flags::{FolderFlag, PlayFlags, RulesFlags, WindowFlags, flag_language, localised};
pub use folder::Folder;
pub use input::{Lines, Source};
pub use launch::Start;
pub use lookup::find_game;
pub use session::Session;

pub fn time_zone() -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}

/// Calls `quit` on SIGINT, SIGTERM or SIGHUP, or when a Windows console is closed.
pub fn on_termination(quit: impl FnMut() + Send + 'static) {
    // Without the handler a signal still loses no more than `kill -9` does.
    let _ = ctrlc::set_handler(quit);
}
