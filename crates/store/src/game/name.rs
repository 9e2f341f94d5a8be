use crate::text::printable;

/// The name of a save: any one line of text. It is kept inside the file, and is never a path.
/// It prints as it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", printable(_0))]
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

    /// This name, or with ` (2)` and so on after it if it is taken.
    #[must_use]
    pub fn or_numbered(self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem: String = self.0.chars().take(Self::MAX_CHARS - 12).collect();
        let numbered = (2_u32..).map(|number| Self(format!("{stem} ({number})").into()));
        [self.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or(self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
