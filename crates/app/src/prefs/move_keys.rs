use engine::Direction::{self, Down, Left, Right, Up};

use super::{Chord, Key};

const DIRECTIONS: [Direction; 4] = [Up, Left, Down, Right];

/// The letters on the four keys under the left hand, which move tiles. `None` is not yet known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveKeys([Option<char>; 4]);

impl MoveKeys {
    pub const WASD: Self = Self([Some('w'), Some('a'), Some('s'), Some('d')]);
    pub const ZQSD: Self = Self([Some('z'), Some('q'), Some('s'), Some('d')]);

    /// These keys, after learning that the key for `direction` has `letter` on it.
    #[must_use]
    pub(crate) fn with(self, direction: Direction, letter: char) -> Self {
        Self(std::array::from_fn(|index| match DIRECTIONS[index] == direction {
            true => Some(letter),
            false => self.0[index].filter(|&other| other != letter),
        }))
    }

    pub(crate) fn contains(self, chord: Chord) -> bool {
        self.position(chord).is_some()
    }

    /// Maps a default key: W, A, S and D become these letters, which other commands lose.
    pub(super) fn remap(self, default: Chord) -> Option<Chord> {
        match Self::WASD.position(default) {
            Some(index) => self.0[index].map(|letter| Key::Char(letter).into()),
            None => Some(default).filter(|&chord| !self.contains(chord)),
        }
    }

    fn position(self, chord: Chord) -> Option<usize> {
        self.0.iter().position(|letter| letter.is_some_and(|it| chord == Key::Char(it).into()))
    }
}
