//! What the player can choose.

use std::time::Duration;

use engine::Tile;

use super::{Bindings, Cluster};
use crate::language::Language;
use crate::lists::step_round;

/// A setting with a fixed list of values, each of which has a name in the file.
pub trait Choice: Copy + PartialEq + 'static {
    const KEY: &'static str;
    /// The first is the default.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// `name` is in lower case.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $type:ident, $key:literal: $first:ident = $first_name:literal $(, $value:ident = $name:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $type {
            #[default]
            $first,
            $($value,)*
        }

        impl Choice for $type {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[Self::$first, $(Self::$value,)*];

            fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_name,
                    $(Self::$value => $name,)*
                }
            }
        }
    };
}

choice!(ThemeChoice, "theme": Auto = "auto", Light = "light", Dark = "dark", Classic = "classic",
    HighContrast = "high-contrast", ColourBlind = "colour-blind", Retro = "retro");
choice!(Speed, "animation": Normal = "normal", Fast = "fast", Off = "off", Slow = "slow");
choice!(
    /// Which finished games get a screenshot without being asked. `Auto` is records, except where
    /// a picture would be a download.
    AutoScreenshot, "screenshots": Auto = "auto", Records = "records", Always = "always", Never = "never"
);
choice!(
    /// Whether the clock and the splits are beside the board. `Auto` has them only in a terminal.
    Splits, "splits": Auto = "auto", On = "on", Off = "off"
);
choice!(Sounds, "sound": On = "on", Off = "off");
choice!(Letters, "letters": Wasd = "wasd", Zqsd = "zqsd");

choice!(
    /// The tile at which autoplay hands the game back.
    StopAt, "stop-autoplay-at": End = "end", T512 = "512", T1024 = "1024", T2048 = "2048",
    T4096 = "4096", T8192 = "8192", T16384 = "16384", T32768 = "32768"
);

choice!(
    /// Whom hints, reviews and practice are for. `Auto` goes by the player's games.
    LevelChoice, "level": Auto = "auto", Beginner = "beginner", Regular = "regular", Strong = "strong",
    Coach = "coach"
);

/// `None` follows the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageChoice(pub Option<Language>);

impl Choice for LanguageChoice {
    const KEY: &'static str = "language";
    const ALL: &'static [Self] = &{
        let (mut all, mut index) = ([Self(None); Language::ALL.len() + 1], 1);
        while index < all.len() {
            all[index] = Self(Some(Language::ALL[index - 1]));
            index += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        self.0.map_or("auto", Language::tag)
    }

    fn named(name: &str) -> Option<Self> {
        if name == "auto" { Some(Self(None)) } else { Language::from_tag(name).map(Some).map(Self) }
    }
}

impl StopAt {
    pub fn tile(self) -> Option<Tile> {
        Tile::new(self.name().parse().ok()?).ok()
    }
}

impl From<Letters> for Cluster {
    fn from(letters: Letters) -> Self {
        match letters {
            Letters::Wasd => Self::WASD,
            Letters::Zqsd => Self::ZQSD,
        }
    }
}

impl Speed {
    /// How long a tile takes to slide.
    pub fn slide_time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Off => 0,
            Self::Fast => 60,
            Self::Normal => 100,
            Self::Slow => 220,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub language: LanguageChoice,
    pub animation: Speed,
    pub sound: Sounds,
    pub screenshots: AutoScreenshot,
    pub splits: Splits,
    pub letters: Letters,
    pub stop_at: StopAt,
    pub level: LevelChoice,
    pub keys: Bindings,
}

/// One changed setting, to be written without touching the rest of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub(super) key: &'static str,
    pub(super) value: &'static str,
}

/// A setting that the game's own dialog can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Language,
    Animation,
    Sound,
    Screenshots,
    Splits,
    Letters,
    StopAt,
    Level,
}

impl Setting {
    pub const ALL: [Self; 9] = [
        Self::Theme,
        Self::Language,
        Self::Animation,
        Self::Sound,
        Self::Screenshots,
        Self::Level,
        Self::StopAt,
        Self::Splits,
        Self::Letters,
    ];
}

impl Settings {
    /// Moves a setting on through its values, round at the ends.
    pub(super) fn step(&mut self, setting: Setting, by: isize) -> Change {
        fn step<C: Choice>(choice: &mut C, by: isize) -> Change {
            let index = C::ALL.iter().position(|value| value == choice).unwrap_or(0);
            *choice = C::ALL[step_round(index, by, C::ALL.len())];
            Change { key: C::KEY, value: choice.name() }
        }
        match setting {
            Setting::Theme => step(&mut self.theme, by),
            Setting::Language => step(&mut self.language, by),
            Setting::Animation => step(&mut self.animation, by),
            Setting::Sound => step(&mut self.sound, by),
            Setting::Screenshots => step(&mut self.screenshots, by),
            Setting::Splits => step(&mut self.splits, by),
            Setting::Letters => step(&mut self.letters, by),
            Setting::Level => step(&mut self.level, by),
            Setting::StopAt => step(&mut self.stop_at, by),
        }
    }
}

impl AutoScreenshot {
    pub fn takes(self, is_record: bool, is_download: bool) -> bool {
        match self {
            Self::Auto => is_record && !is_download,
            Self::Records => is_record,
            Self::Always => true,
            Self::Never => false,
        }
    }
}
