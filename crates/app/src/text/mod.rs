//! Every word that a player reads, in each language.

/// Makes a method of [`Language`] for each phrase. The build fails on a phrase that has no
/// Chinese, and on one that leaves out an argument in either language.
///
/// A count of something that there can be one of takes a second English form, as in
/// `in_moves(moves) => "{moves} moves", if moves is one "{moves} move" | "{moves} 步"`.
macro_rules! phrases {
    ($($name:ident $(($($arg:ident),+))? => $english:literal
        $(, if $count:ident is one $singular:literal)? | $chinese:literal;)*) => {
        impl $crate::text::Language {
            $(phrases!(@one $name $(($($arg),+))? $english $chinese $($count $singular)?);)*
        }
        $(const _: () = assert!(!$chinese.is_ascii(), concat!(stringify!($name), " is not translated"));)*
    };
    (@one $name:ident $english:literal $chinese:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Chinese => $chinese,
            }
        }
    };
    (@one $name:ident ($($arg:ident),+) $english:literal $chinese:literal
        $($count:ident $singular:literal)?) => {
        pub fn $name(self, $($arg: impl ::std::fmt::Display),+) -> String {
            // A macro of its own, since the arguments cannot be repeated inside the singular's `$()?`.
            macro_rules! filled {
                ($text:literal) => { format!($text, $($arg = $arg),+) };
            }
            match self {
                $(Self::English if $count.to_string() == "1" => filled!($singular),)?
                Self::English => filled!($english),
                Self::Chinese => filled!($chinese),
            }
        }
    };
}

mod coach;
mod command_line;
mod daily;
mod endgames;
mod fact;
mod game;
mod importing;
mod lessons;
mod library;
mod mistakes;
mod practice;
mod reasons;
mod review;
mod screens;
mod troubles;
mod window;

pub use fact::Fact;

use crate::prefs::LanguageChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    /// Simplified.
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language for a tag like `zh-Hans-CN` or `en_GB.UTF-8`, if we have it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn chosen(choice: LanguageChoice, system: Self) -> Self {
        match choice {
            LanguageChoice::Auto => system,
            LanguageChoice::English => Self::English,
            LanguageChoice::Chinese => Self::Chinese,
        }
    }

    pub(crate) fn as_choice(self) -> LanguageChoice {
        match self {
            Self::English => LanguageChoice::English,
            Self::Chinese => LanguageChoice::Chinese,
        }
    }

    /// Runs sentences together, with a space where the language has one.
    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(if self == Self::English { " " } else { "" })
    }
}
