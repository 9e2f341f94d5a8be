//! Formats Fluent messages. Whatever a language lacks is taken from English.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::OnceLock;

use engine::Direction;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use jiff::civil::Date;
use solver::Level;
use unic_langid::LanguageIdentifier;

use super::Language;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A whole number that is written in the language's way, and can choose a plural form.
/// Tiles and seeds are not counts: they look the same in every language.
pub trait Count: Copy {
    fn get(self) -> u64;
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl Count for $type {
            fn get(self) -> u64 {
                self as u64
            }
        }
    )*};
}
counts!(u8, u32, u64, usize);

enum Argument<'a> {
    Count(u64),
    Text(&'a dyn Display),
}

struct Bundle {
    bundle: FluentBundle<FluentResource>,
    /// The messages without arguments, which every frame asks for again.
    fixed: Vec<OnceLock<Option<String>>>,
}

impl Bundle {
    fn new(tag: &str, phrases: &[u8]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // No language here runs from right to left, and terminals show the marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_count));
        bundle.add_builtins().expect("the bundle is new");
        let resource = FluentResource::try_new(String::from_utf8_lossy(phrases).into());
        bundle.add_resource_overriding(resource.expect("the build has parsed it"));
        Self { bundle, fixed: vec![OnceLock::new(); FIXED] }
    }

    fn format(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> Option<String> {
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Count(count) => values.set(*name, *count as f64),
                Argument::Text(text) => values.set(*name, text.to_string()),
            }
        }
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into())
    }
}

/// Fluent leaves the writing of numbers to a function, which learns its language from the memoizer.
fn write_count(value: &FluentValue<'_>, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let Ok(language) = memoizer.with_try_get((), |language: &Language| *language);
    Some(language.number(number.value as u64))
}

impl Memoizable for Language {
    type Args = ();
    type Error = Infallible;

    fn construct(id: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self::from_tag(&id.to_string()).unwrap_or(Self::ENGLISH))
    }
}

impl Language {
    /// `None` on a page that has yet to fetch the phrases.
    fn catalog(self) -> Option<&'static Bundle> {
        static CATALOGS: [OnceLock<Bundle>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let phrases = self.phrases().bytes()?;
        Some(CATALOGS[self.index()].get_or_init(|| Bundle::new(self.tag(), phrases)))
    }

    fn fixed(self, index: usize, id: &str) -> &'static str {
        self.or_english(|it| it.fixed[index].get_or_init(|| it.format(id, &[])).as_deref())
    }

    fn filled(self, id: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        self.or_english(|catalog| catalog.format(id, arguments))
    }

    fn or_english<T>(self, find: impl Fn(&'static Bundle) -> Option<T>) -> T {
        let found = [self, Self::ENGLISH].into_iter().find_map(|it| find(it.catalog()?));
        found.expect("the methods are made from the English messages")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_a_language_lacks_is_in_english() {
        let german = Language::from_tag("de").unwrap();
        let is_english = |catalog| std::ptr::eq(catalog, Language::ENGLISH.catalog().unwrap());
        let partial = Bundle::new("de", b"undo = Weg damit");
        let find =
            |id| german.or_english(|it| if is_english(it) { it } else { &partial }.format(id, &[]));
        assert_eq!(["undo", "redo"].map(find), ["Weg damit", "Redo"]);
    }
}
