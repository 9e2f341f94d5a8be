//! Settings, key bindings and themes.

mod bindings;
mod chord;
pub mod file;
mod move_keys;
mod settings;
mod theme;

use std::time::Duration;

use engine::Direction;

use crate::language::Language;

pub use bindings::{Bindable, Bindings};
pub use chord::{Chord, Key};
pub use file::{SettingsError, SettingsErrorKind};
pub use move_keys::MoveKeys;
pub use settings::*;
pub use theme::{Rgb, Theme};

/// The current settings, and the system's preferences for those that follow the system.
#[derive(Debug, Default)]
pub(crate) struct Prefs {
    settings: Settings,
    /// As last read from the file. They differ from `settings` after a change failed to be written.
    stored: Settings,
    pub system_is_dark: bool,
    pub system_reduces_motion: bool,
    system_language: Language,
    /// The letters that the keyboard has reported, which override the setting.
    learned_move_keys: Option<MoveKeys>,
}

impl Prefs {
    pub fn new(settings: Settings, system_language: Language) -> Self {
        Self { stored: settings.clone(), settings, system_language, ..Self::default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::from_choice(self.settings.theme, self.system_is_dark)
    }

    /// How long a tile takes to slide. At zero nothing else on the screen moves either.
    pub fn slide_time(&self) -> Duration {
        Duration::from_millis(match self.settings.animation {
            Speed::Off => 0,
            Speed::Fast => 60,
            Speed::Normal if self.system_reduces_motion => 0,
            Speed::Normal => 100,
            Speed::Slow => 220,
        })
    }

    pub fn move_keys(&self) -> MoveKeys {
        self.learned_move_keys.unwrap_or(match self.settings.letters {
            Letters::Wasd => MoveKeys::WASD,
            Letters::Zqsd => MoveKeys::ZQSD,
        })
    }

    pub fn learn_move_key(&mut self, direction: Direction, letter: char) {
        self.learned_move_keys = Some(self.move_keys().with(direction, letter));
    }

    pub fn language(&self) -> Language {
        self.settings.language.0.unwrap_or(self.system_language)
    }

    /// Returns the change to write to the file.
    pub fn choose(&mut self, setting: Setting, index: usize) -> Change {
        self.learned_move_keys.take_if(|_| setting == Setting::Letters);
        self.settings.choose(setting, index)
    }

    /// Takes the settings from the file, if they have changed there.
    pub fn reload(&mut self, stored: Settings) {
        if self.stored != stored {
            (self.settings, self.stored) = (stored.clone(), stored);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_was_not_written_lasts_until_the_file_changes() {
        let mut prefs = Prefs::new(Settings::default(), Language::ENGLISH);
        prefs.choose(Setting::Animation, 1);
        prefs.reload(Settings::default());
        assert_eq!(prefs.settings().animation, Speed::Fast);
        prefs.reload(Settings { animation: Speed::Slow, ..Settings::default() });
        assert_eq!(prefs.settings().animation, Speed::Slow);
    }

    #[test]
    fn the_language_follows_the_system_until_one_is_chosen() {
        let chinese = Language::from_tag("zh").unwrap();
        let mut prefs = Prefs::new(Settings::default(), chinese);
        assert_eq!(prefs.language(), chinese);
        prefs.choose(Setting::Language, 1);
        assert_eq!(prefs.language(), Language::ENGLISH);
    }
}
