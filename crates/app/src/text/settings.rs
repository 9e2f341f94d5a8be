//! Words for the values of settings.

use super::Language;
use crate::prefs::{AutoScreenshot, LanguageChoice, Speed, Splits, ThemeChoice};

impl Language {
    pub fn theme_name(self, theme: ThemeChoice) -> &'static str {
        match theme {
            ThemeChoice::Auto => self.automatic(),
            ThemeChoice::Light => self.light(),
            ThemeChoice::Dark => self.dark(),
            ThemeChoice::Classic => self.classic(),
            ThemeChoice::HighContrast => self.high_contrast(),
            ThemeChoice::ColourBlind => self.colour_blind(),
            ThemeChoice::Retro => self.retro(),
        }
    }

    pub fn language_choice(self, choice: LanguageChoice) -> &'static str {
        choice.0.map_or(self.automatic(), Language::own_name)
    }

    pub fn on_or_off(self, is_on: bool) -> &'static str {
        if is_on { self.on() } else { self.off() }
    }

    pub fn splits_name(self, splits: Splits) -> &'static str {
        match splits {
            Splits::Auto => self.by_default(),
            Splits::On => self.on(),
            Splits::Off => self.off(),
        }
    }

    pub fn speed_name(self, speed: Speed) -> &'static str {
        match speed {
            Speed::Off => self.off(),
            Speed::Slow => self.slow(),
            Speed::Normal => self.normal(),
            Speed::Fast => self.fast(),
        }
    }

    pub fn auto_screenshot_name(self, when: AutoScreenshot) -> &'static str {
        match when {
            AutoScreenshot::Auto => self.by_default(),
            AutoScreenshot::Records => self.records(),
            AutoScreenshot::Always => self.every_game(),
            AutoScreenshot::Never => self.never(),
        }
    }
}
