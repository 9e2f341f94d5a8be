//! All the text that a player reads. The build makes a method of [`Language`] for each message in
//! `locales/en`, and the files here choose among those messages.

mod catalog;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod command_line;
mod daily;
mod endgames;
mod figures;
mod file_errors;
mod game;
mod import_report;
mod importing;
mod lessons;
mod library;
mod parse_errors;
mod reasons;
mod review;

use std::fmt::Display;

pub use catalog::Count;
pub use figures::Fact;
use itertools::Itertools;

pub use crate::language::{Asset, Language};

impl Language {
    /// Runs sentences together, with a space where the language has one.
    pub fn sentences(self, sentences: impl IntoIterator<Item: Display>) -> String {
        sentences.into_iter().join(self.sentence_gap())
    }
}
