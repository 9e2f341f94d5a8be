//! Text broken into lines, in any language.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

pub fn wrap(text: &str, max_width: u16) -> Vec<String> {
    let options =
        Options::new(max_width.max(2).into()).word_separator(WordSeparator::Custom(words));
    // A path must not seem to end at a hyphen.
    let options = options.word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

/// A line of Chinese or Japanese may end after any character, but none begins with punctuation or a
/// small kana. Korean breaks at spaces. textwrap's own Unicode rules would bring in all of ICU.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut breaks: Vec<_> = (line.chars().zip(line.char_indices().skip(1)))
        .filter(|&(last, (_, next))| (last == ' ' && next != ' ') || may_break_between(last, next))
        .map(|(_, (at, _))| at)
        .collect();
    breaks.push(line.len());
    let mut start = 0;
    let word = move |end| Word::from(&line[std::mem::replace(&mut start, end)..end]);
    Box::new(breaks.into_iter().map(word))
}

fn may_break_between(last: char, next: char) -> bool {
    let may_end_line = last.width() == Some(2) && !matches!(last, '가'..='힣' | '「' | '『' | '（');
    may_end_line && next.is_alphanumeric() && !"ーっゃゅょァィェォッャュョ々".contains(next)
}
