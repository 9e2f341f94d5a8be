use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The direction of a move. It prints and serializes as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards row 0.
    #[serde(rename = "U")]
    Up,
    /// Towards the last row.
    #[serde(rename = "D")]
    Down,
    /// Towards column 0.
    #[serde(rename = "L")]
    Left,
    /// Towards the last column.
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    /// Every direction. `direction as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// 0 is up, 1 down, 2 left and 3 right. `None` for any other number.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// `'U'`, `'D'`, `'L'` or `'R'`.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }

    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether tiles move away from row or column 0.
    pub(crate) const fn is_reversed(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The text is not a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is U, D, L, R, up, down, left or right")]
#[non_exhaustive]
pub struct ParseDirectionError;

/// Reads a letter or an English word, in any case.
impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = ["up", "down", "left", "right"];
        let is_named =
            |word: &&str| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(text));
        words.iter().position(is_named).and_then(Self::from_index).ok_or(ParseDirectionError)
    }
}
