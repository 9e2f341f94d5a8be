use std::fmt;

use crate::chars::printable;

/// The name of a save: any one line of text. It is kept inside the file, and is never a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(Box<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    ControlCharacter,
}

impl SaveName {
    pub const MAX_CHARS: usize = 200;

    /// Spaces at the ends are dropped, since nobody could see them in a list.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.is_empty() {
            Err(NameError::Empty)
        } else if text.chars().nth(Self::MAX_CHARS).is_some() {
            Err(NameError::TooLong)
        } else if text.contains(char::is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok(Self(text.into()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The name as it is safe to show.
impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}
