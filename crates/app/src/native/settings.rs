//! The settings file.

use std::path::PathBuf;

use super::{Folder, files, input};
use crate::Trouble;
use crate::settings::{self, Change, Settings};
use crate::text::Language;

const LIMIT: usize = 1 << 20;

/// The system's display language, or the first of its fallbacks that we have.
pub(super) fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or(Language::English)
}

impl Folder {
    /// The settings, with the default for whatever could not be read.
    pub fn settings(&self) -> (Settings, Option<Trouble>) {
        match self.settings_text() {
            Ok(text) => {
                let (settings, mistake) = settings::parse(&text);
                (settings, mistake.map(|mistake| self.settings_trouble(mistake)))
            }
            Err(trouble) => {
                (Settings::default(), Some(trouble).filter(|it| *it != Trouble::Missing))
            }
        }
    }

    pub fn language(&self) -> Language {
        Language::chosen(self.settings().0.language, system_language())
    }

    pub(super) fn change_setting(&self, change: Change) -> Result<(), Trouble> {
        let text = match self.settings_text() {
            Err(Trouble::Missing) => settings::template(),
            text => text?,
        };
        let text =
            settings::edited(&text, change).map_err(|mistake| self.settings_trouble(mistake))?;
        // Through any link, so that a file kept among the player's dotfiles stays there.
        let path = self.settings_path();
        files::replace(&path.canonicalize().unwrap_or(path), text.as_bytes())
    }

    /// Gives the player a file to edit, unless there is one.
    pub(super) fn write_settings_template(&self) -> Result<(), Trouble> {
        match self.settings_path().symlink_metadata() {
            Ok(_) => Ok(()),
            Err(_) => files::replace(&self.settings_path(), settings::template().as_bytes()),
        }
    }

    fn settings_text(&self) -> Result<String, Trouble> {
        let path = self.settings_path();
        input::decode(&files::read(&path, LIMIT)?, &files::name(&path))
    }

    fn settings_trouble(&self, mistake: settings::Mistake) -> Trouble {
        Trouble::Settings { file: files::name(&self.settings_path()), mistake }
    }

    fn settings_path(&self) -> PathBuf {
        self.join("settings.toml")
    }
}
