use engine::Direction::{self, Down, Left, Right, Up};

use super::{Chord, Key};

const WAYS: [Direction; 4] = [Up, Left, Down, Right];

/// The letters on the four keys under the left hand, which move tiles. `None` is not yet known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster([Option<char>; 4]);

impl Cluster {
    pub const WASD: Self = Self([Some('w'), Some('a'), Some('s'), Some('d')]);
    pub const ZQSD: Self = Self([Some('z'), Some('q'), Some('s'), Some('d')]);

    /// The same, now that the key for `way` has turned out to have `letter` on it.
    #[must_use]
    pub(crate) fn with(self, way: Direction, letter: char) -> Self {
        Self(std::array::from_fn(|index| match WAYS[index] == way {
            true => Some(letter),
            false => self.0[index].filter(|&other| other != letter),
        }))
    }

    pub(crate) fn holds(self, chord: Chord) -> bool {
        self.place_of(chord).is_some()
    }

    /// What becomes of a default key. W, A, S and D give way to these letters, which no other
    /// command keeps.
    pub(super) fn adapt(self, default: Chord) -> Option<Chord> {
        match Self::WASD.place_of(default) {
            Some(place) => self.0[place].map(|letter| Key::Char(letter).into()),
            None => Some(default).filter(|&chord| !self.holds(chord)),
        }
    }

    fn place_of(self, chord: Chord) -> Option<usize> {
        self.0.iter().position(|letter| letter.is_some_and(|it| chord == Key::Char(it).into()))
    }
}
