//! The languages that the game has: one for each folder in `locales`. Their phrases are in `text`.

mod asset;

pub use asset::Asset;
use serde::{Deserialize, Serialize};

struct Entry {
    tag: &'static str,
    /// Separated by spaces, as are the months.
    other_tags: &'static str,
    name: &'static str,
    months: &'static str,
    phrases: Asset,
    fonts: &'static [&'static [u8]],
    name_font: Option<&'static [u8]>,
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, derive_more::Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[debug("{}", self.tag())]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// English is the first.
    pub const ALL: [Self; ALL.len()] = ALL;

    /// The language for a tag like `zh-Hant-HK` or `de_AT.UTF-8`: the one that matches the most of
    /// its start, or else one for another region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let wanted: Vec<_> = tag.split(['.', '@']).next()?.split(['-', '_']).collect();
        let fit = |known: &str| {
            let parts = known.split('-');
            let same = parts.clone().zip(&wanted).take_while(|(a, b)| a.eq_ignore_ascii_case(b));
            let same = same.count();
            (same > 0).then(|| (same, same == parts.count()))
        };
        let best_fit = |language: &Self| language.tags().map(fit).max()?;
        Self::ALL.into_iter().filter(|it| best_fit(it).is_some()).max_by_key(best_fit)
    }

    /// The name of its folder, and its value in the settings.
    pub fn tag(self) -> &'static str {
        self.entry().tag
    }

    /// Its own tag, and the others that it stands for.
    pub fn tags(self) -> impl Iterator<Item = &'static str> {
        [self.tag()].into_iter().chain(self.entry().other_tags.split_whitespace())
    }

    /// In the language itself, so that its readers find it from any other.
    pub fn own_name(self) -> &'static str {
        self.entry().name
    }

    /// The names of the months, from January.
    pub(crate) fn months(self) -> impl Iterator<Item = &'static str> {
        self.entry().months.split(' ')
    }

    /// All its Fluent files, as one.
    pub fn phrases(self) -> &'static Asset {
        &self.entry().phrases
    }

    /// The glyphs that the Latin fonts lack: at a medium weight, and then in bold if it has that.
    pub fn fonts(self) -> &'static [&'static [u8]] {
        self.entry().fonts
    }

    /// Only the glyphs of [`Self::own_name`], which every other language shows too.
    pub fn name_font(self) -> Option<&'static [u8]> {
        self.entry().name_font
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    fn entry(self) -> &'static Entry {
        &TABLE[self.index()]
    }
}
