//! Settings, key bindings and themes.

pub mod file;
mod keys;
mod settings;
mod theme;

use std::time::Duration;

use engine::Direction;

use crate::language::Language;

pub use file::{Mistake, MistakeKind};
pub use keys::{Bindable, Bindings, Chord, Cluster, Key};
pub(crate) use settings::Choice;
pub use settings::{
    AutoScreenshot, Change, LanguageChoice, Letters, LevelChoice, Setting, Settings, Sounds, Speed,
    Splits, StopAt, ThemeChoice,
};
pub use theme::{Rgb, Theme};

/// The settings in force, and what the system answers for those that are left to it.
#[derive(Debug)]
pub(crate) struct Prefs {
    settings: Settings,
    /// As last read. They differ from those in force after a change that could not be written.
    on_file: Settings,
    system_is_dark: bool,
    system_reduces_motion: bool,
    system_language: Language,
    /// What the keyboard has shown of itself, which counts for more than the setting.
    seen_cluster: Option<Cluster>,
}

impl Prefs {
    pub fn new(settings: Settings, system_language: Language) -> Self {
        let on_file = settings.clone();
        Self {
            settings,
            on_file,
            system_is_dark: false,
            system_reduces_motion: false,
            system_language,
            seen_cluster: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::chosen(self.settings.theme, self.system_is_dark)
    }

    /// How long a tile takes to slide. At zero nothing else on the screen moves either.
    pub fn slide_time(&self) -> Duration {
        match self.settings.animation {
            Speed::Normal if self.system_reduces_motion => Duration::ZERO,
            speed => speed.slide_time(),
        }
    }

    pub fn cluster(&self) -> Cluster {
        self.seen_cluster.unwrap_or(self.settings.letters.into())
    }

    pub fn see_letter(&mut self, way: Direction, letter: char) {
        self.seen_cluster = Some(self.cluster().with(way, letter));
    }

    pub fn language(&self) -> Language {
        self.settings.language.0.unwrap_or(self.system_language)
    }

    /// Returns what is to be written.
    pub fn step(&mut self, setting: Setting, by: isize) -> Change {
        self.seen_cluster.take_if(|_| setting == Setting::Letters);
        self.settings.step(setting, by)
    }

    /// Takes the settings from the file, if they have changed there.
    pub fn reread(&mut self, on_file: Settings) {
        if self.on_file != on_file {
            (self.settings, self.on_file) = (on_file.clone(), on_file);
        }
    }

    pub fn set_system_is_dark(&mut self, is_dark: bool) {
        self.system_is_dark = is_dark;
    }

    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        self.system_reduces_motion = reduces;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_was_not_written_lasts_until_the_file_changes() {
        let mut prefs = Prefs::new(Settings::default(), Language::ENGLISH);
        prefs.step(Setting::Animation, 1);
        prefs.reread(Settings::default());
        assert_eq!(prefs.settings().animation, Speed::Fast);
        prefs.reread(Settings { animation: Speed::Slow, ..Settings::default() });
        assert_eq!(prefs.settings().animation, Speed::Slow);
    }

    #[test]
    fn the_language_follows_the_system_until_one_is_chosen() {
        let chinese = Language::from_tag("zh").unwrap();
        let mut prefs = Prefs::new(Settings::default(), chinese);
        assert_eq!(prefs.language(), chinese);
        prefs.step(Setting::Language, 1);
        assert_eq!(prefs.language(), Language::ENGLISH);
    }
}
