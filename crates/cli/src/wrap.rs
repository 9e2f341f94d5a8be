//! Text broken into lines, in either language.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let options = Options::new(room.max(2).into()).word_separator(WordSeparator::Custom(words));
    // A path must not seem to end at a hyphen.
    let options = options.word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

/// A line of Chinese may end after any character, but none begins with punctuation. textwrap's
/// own Unicode rules would bring in all of ICU.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut breaks: Vec<_> = (line.chars().zip(line.char_indices().skip(1)))
        .filter(|&(last, (_, next))| {
            (last == ' ' && next != ' ') || (last.width() == Some(2) && next.is_alphanumeric())
        })
        .map(|(_, (at, _))| at)
        .collect();
    breaks.push(line.len());
    let mut start = 0;
    Box::new(
        breaks
            .into_iter()
            .map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])),
    )
}
