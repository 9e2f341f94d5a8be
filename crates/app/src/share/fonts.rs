//! The fonts, as scripts/subset-fonts.sh cuts them.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Medium,
    Bold,
}

/// The fonts to try for each character, in order.
pub fn of(language: Language, weight: Weight) -> Vec<&'static [u8]> {
    let (latin, own): (&[u8], _) = match weight {
        Weight::Medium => {
            (include_bytes!("../../fonts/Inter-Medium.otf"), language.fonts().first())
        }
        Weight::Bold => (include_bytes!("../../fonts/Inter-Bold.otf"), language.fonts().last()),
    };
    let names = Language::ALL.into_iter().filter_map(Language::name_font);
    [latin].into_iter().chain(own.copied()).chain(names).collect()
}
