//! Text from a person's file, and text made safe to show.

use std::borrow::Cow;

use crate::{Result, StoreError};

/// UTF-8, or whatever a byte order mark says.
pub fn decode(bytes: &[u8], file: &str) -> Result<String> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (has_errors && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => {
            Err(StoreError::NotText { file: file.into(), line: text[..at].split('\n').count() })
        }
        None => Ok(text.into_owned()),
    }
}

/// Whether a character can move the cursor, recolour a terminal or reverse the rest of its line.
pub fn is_control_or_bidi(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a replacement character for each that [`is_control_or_bidi`].
pub fn printable(text: &str) -> Cow<'_, str> {
    match text.contains(is_control_or_bidi) {
        true => text.replace(is_control_or_bidi, "\u{fffd}").into(),
        false => text.into(),
    }
}

/// A path as it is safe to show.
pub fn path_name(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
