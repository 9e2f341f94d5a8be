//! The app as a front end sees it: events in, views out.

mod browser;
mod coach;
mod dialogs;
mod driver;
mod folder;
mod play;
mod records;
mod saves;
mod settings;
mod themes;
