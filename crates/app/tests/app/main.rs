//! The app as a front end sees it: events in, views out.

mod chaos;
mod coach;
mod dialogs;
mod driver;
mod folder;
mod following;
mod importing;
mod layers;
mod links;
mod play;
mod practice;
mod records;
mod resuming;
mod review;
mod saves;
mod settings;
mod shown;
mod spoken;
mod store;
mod tabs;
mod themes;
