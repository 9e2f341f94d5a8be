//! The ways to play that New game shows as pictures.

use engine::{Rules, Size};

use crate::protocol::Icon;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Walls,
    Blitz,
    Evil,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Walls, Self::Blitz, Self::Evil];

    pub fn rules(self, size: Size) -> Rules {
        let classic = Rules::default().with_size(size);
        let rules = match self {
            Self::Classic => Ok(classic),
            // On 4x4 that is one, with which a fair player lasts some minutes.
            Self::Walls => classic.with_walls((size.area() / 12).max(1)),
            Self::Blitz => classic.with_time_limit(Rules::BLITZ),
            Self::Evil => Ok(classic.with_evil(true)),
        };
        rules.unwrap_or(classic)
    }

    /// Its picture, its name, and the line that explains it.
    pub fn describe(self, language: Language) -> (Icon, &'static str, &'static str) {
        match self {
            Self::Classic => (Icon::TILES, language.classic_mode(), language.classic_line()),
            Self::Walls => (Icon::BRICKS, language.walls(), language.walls_line()),
            Self::Blitz => (Icon::STOPWATCH, language.blitz(), language.blitz_line()),
            Self::Evil => (Icon::HORNS, language.evil(), language.evil_line()),
        }
    }
}
