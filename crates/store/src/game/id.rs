use derive_more::Display;
use serde::{Deserialize, Serialize};

/// Names a stored game and its file: 48 random bits, written as 12 hex digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize,
)]
#[display("{_0:012x}")]
pub struct GameId(u64);

impl GameId {
    const DIGITS: usize = 12;

    /// Keeps the low 48 bits.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << (4 * Self::DIGITS)) - 1))
    }

    /// The same for a text each time, for a game that came with no id of ours.
    pub fn from_text(text: &str) -> Self {
        let backwards: Vec<u8> = text.bytes().rev().collect();
        let [high, low] = [&backwards, text.as_bytes()].map(crc32fast::hash).map(u64::from);
        Self::from_bits(high << 32 | low)
    }

    /// This id, and then those that forks of its game take, without end.
    pub(crate) fn fork_ids(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| Some(Self::from_text(&id.to_string())))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fits = text.len() == Self::DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| fits).map(Self)
    }
}
