//! The list of settings. The file, the dialog and [`Settings`] are all generated from it.

use engine::Tile;

use super::Bindings;
use crate::language::Language;

/// The type of a setting's value.
trait Choice: Copy + 'static {
    /// Every value, with the default first.
    fn all() -> Vec<Self>;
    /// The value as the file spells it.
    fn name(self) -> &'static str;
    /// The value as the dialog shows it.
    fn label(self, language: Language) -> String;

    /// `name` is in lower case.
    fn from_name(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|value| value.name() == name)
    }
}

/// Defines an enum that implements [`Choice`]. A value with no phrase shows its name in capitals.
macro_rules! choice {
    ($type:ident { $($value:ident($name:literal $(, $phrase:ident)?),)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($value,)* }

        impl Choice for $type {
            fn all() -> Vec<Self> {
                vec![$(Self::$value,)*]
            }

            fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)* }
            }

            fn label(self, _language: Language) -> String {
                $($(if self == Self::$value { return _language.$phrase().into(); })?)*
                self.name().to_uppercase()
            }
        }
    };
}

/// A row is `Variant("key in the file", phrase) field: Type { Value("name", phrase), ... };`.
macro_rules! settings {
    ($($(#[$doc:meta])* $id:ident($key:literal, $phrase:ident) $field:ident: $type:ident $({ $($values:tt)* })?;)*) => {
        $($(choice!($type { $($values)* });)?)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($id,)* }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
            pub keys: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $type::all()[0],)* keys: Bindings::default() }
            }
        }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$id,)*];

            pub(super) fn key(self) -> &'static str {
                match self { $(Self::$id => $key,)* }
            }

            pub(crate) fn label(self, language: Language) -> &'static str {
                match self { $(Self::$id => language.$phrase(),)* }
            }

            /// The names of its values, with the default first.
            pub(super) fn values(self) -> Vec<&'static str> {
                match self { $(Self::$id => $type::all().into_iter().map(Choice::name).collect(),)* }
            }

            /// Its values as the dialog shows them, in the same order.
            pub(crate) fn labels(self, language: Language) -> Vec<String> {
                match self { $(Self::$id => $type::all().iter().map(|it| it.label(language)).collect(),)* }
            }
        }

        impl Settings {
            pub(super) fn get(&self, setting: Setting) -> &'static str {
                match setting { $(Setting::$id => self.$field.name(),)* }
            }

            /// Returns `None` if the setting has no value of that name.
            pub(super) fn set(&mut self, setting: Setting, name: &str) -> Option<()> {
                match setting { $(Setting::$id => self.$field = $type::from_name(name)?,)* }
                Some(())
            }
        }
    };
}

settings! {
    Theme("theme", theme) theme: ThemeChoice {
        Auto("auto", automatic), Light("light", light), Dark("dark", dark),
        Classic("classic", classic), HighContrast("high-contrast", high_contrast),
        ColourBlind("colour-blind", colour_blind), Retro("retro", retro),
    };
    Language("language", language) language: LanguageChoice;
    Animation("animation", animation) animation: Speed {
        Normal("normal", normal), Fast("fast", fast), Off("off", off), Slow("slow", slow),
    };
    Sound("sound", sound) sound: Sounds { On("on", on), Off("off", off), };
    /// Which finished games get an automatic screenshot.
    Screenshots("screenshots", auto_screenshot) screenshots: AutoScreenshot {
        Auto("auto", by_default), Records("records", records), Always("always", every_game),
        Never("never", never),
    };
    /// The level that hints, reviews and practice are for. `Auto` goes by the player's games.
    Level("level", level) level: LevelChoice {
        Auto("auto"), Beginner("beginner"), Regular("regular"), Strong("strong"), Coach("coach"),
    };
    /// The tile at which autoplay stops.
    StopAt("stop-autoplay-at", autoplay_until) stop_at: StopAt {
        End("end", the_end), T512("512"), T1024("1024"), T2048("2048"), T4096("4096"),
        T8192("8192"), T16384("16384"), T32768("32768"),
    };
    /// Whether the clock and the splits are beside the board. `Auto` shows them only in a terminal.
    Splits("splits", splits) splits: Splits { Auto("auto", by_default), On("on", on), Off("off", off), };
    Letters("letters", letter_keys) letters: Letters { Wasd("wasd"), Zqsd("zqsd"), };
}

/// One changed setting, to be written without touching the rest of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub(super) setting: Setting,
    pub(super) value: &'static str,
}

impl Settings {
    /// The index of a setting's current value among its values.
    pub(crate) fn index(&self, setting: Setting) -> usize {
        setting.values().iter().position(|&name| name == self.get(setting)).unwrap_or(0)
    }

    /// Gives a setting the value that has this index.
    pub(super) fn choose(&mut self, setting: Setting, index: usize) -> Change {
        let value = setting.values()[index];
        self.set(setting, &value.to_lowercase());
        Change { setting, value }
    }
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageChoice(pub Option<Language>);

impl Choice for LanguageChoice {
    fn all() -> Vec<Self> {
        [None].into_iter().chain(Language::ALL.map(Some)).map(Self).collect()
    }

    fn name(self) -> &'static str {
        self.0.map_or("auto", Language::tag)
    }

    fn label(self, language: Language) -> String {
        self.0.map_or(language.automatic(), Language::own_name).into()
    }

    fn from_name(name: &str) -> Option<Self> {
        if name == "auto" { Some(Self(None)) } else { Language::from_tag(name).map(Some).map(Self) }
    }
}

impl StopAt {
    pub fn tile(self) -> Option<Tile> {
        Tile::new(self.name().parse().ok()?).ok()
    }
}

impl AutoScreenshot {
    /// `Auto` takes records, except where a picture would be a download.
    pub fn takes(self, is_record: bool, is_download: bool) -> bool {
        match self {
            Self::Auto => is_record && !is_download,
            Self::Records => is_record,
            Self::Always => true,
            Self::Never => false,
        }
    }
}
