use std::fmt;

use engine::Direction;

use crate::chars::{arrow, to_half_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    F(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// Those that go by a word.
    fn named() -> impl Iterator<Item = Self> {
        use Key::*;
        let others = [Char(' '), Enter, Esc, Tab, Backspace, Delete, Home, End, PageUp, PageDown];
        Direction::ALL.map(Arrow).into_iter().chain(others)
    }

    fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.to_uppercase().collect(),
            Self::Arrow(direction) => format!("{direction:?}"),
            Self::F(number) => format!("F{number}"),
            key => format!("{key:?}"),
        }
    }
}

/// The letter keys of a Cyrillic keyboard, and what QWERTY has in their places. The last is Ukrainian.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьбі";
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm,s";

/// A key with its modifiers. Cmd on macOS counts as Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }
}

impl Chord {
    /// Reads what [`fmt::Display`] writes, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (mut rest, mut ctrl, mut shift) = (text.as_str(), false, false);
        loop {
            if let Some(after) = rest.strip_prefix("ctrl+") {
                (rest, ctrl) = (after, true);
            } else if let Some(after) = rest.strip_prefix("shift+") {
                (rest, shift) = (after, true);
            } else {
                break;
            }
        }
        let named = Key::named().find(|key| key.name().eq_ignore_ascii_case(rest));
        let key = match (named, rest.parse::<char>()) {
            (Some(key), _) => key,
            (None, Ok(c)) if !c.is_control() => Key::Char(c),
            _ => Key::F(rest.strip_prefix('f')?.parse().ok().filter(|n| (1..=24).contains(n))?),
        };
        Some(Self { key, ctrl, shift }.normalized())
    }

    /// The name, with an arrow for an arrow key, where a hint has little room.
    pub fn short(self) -> String {
        match self.key {
            Key::Arrow(direction) if !self.ctrl && !self.shift => arrow(direction).into(),
            _ => self.to_string(),
        }
    }

    /// The form in which bindings are compared: lower case, and with the full-width letters of a
    /// Chinese input method made narrow.
    #[must_use]
    pub fn normalized(self) -> Self {
        let Key::Char(c) = self.key else { return self };
        let c = to_half_width(c);
        let key = Key::Char(c.to_lowercase().next().unwrap_or(c));
        Self { key, ctrl: self.ctrl, shift: self.shift && self.ctrl }
    }

    /// The key that is in the same place on QWERTY, if this is a Cyrillic letter.
    pub(crate) fn on_qwerty(self) -> Option<Self> {
        let Key::Char(letter) = self.normalized().key else { return None };
        let (_, latin) = CYRILLIC.chars().zip(QWERTY.chars()).find(|&(it, _)| it == letter)?;
        Some(Self { key: Key::Char(latin), ..self })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.ctrl { "Ctrl+" } else { "" })?;
        f.write_str(if self.shift { "Shift+" } else { "" })?;
        f.write_str(&self.key.name())
    }
}
