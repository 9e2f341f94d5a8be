//! The app as a front end sees it: events in, views out.

mod chaos;
mod coach;
mod daily;
mod dialogs;
mod driver;
mod finding;
mod folder;
mod following;
mod importing;
mod layers;
mod links;
mod moving;
mod pages;
mod play;
mod practice;
mod records;
mod resuming;
mod review;
mod saves;
mod settings;
mod shown;
mod speedruns;
mod spoken;
mod store;
mod tabs;
mod themes;
