use crate::history::History;
use crate::spawn::PackedSpawn;
use crate::{Board, Direction, Game, RecordedMove, Rules, SpawnError};

/// A compact record of a whole game: its rules, seed, starting board (if any) and moves.
///
/// It prints, parses and serializes as one URL-safe line. The line begins with `r1.`, or with `r2.`
/// if any spawn was supplied through [`Game::apply_with`], or with `r3.` if the rules
/// [have a mode](Rules::has_mode). [`Game::replay`] creates a replay, and [`Game::from_replay`] plays
/// it back.
#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Replay({self})")]
pub struct Replay {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// Has a tile, and the size and walls of the rules.
    pub(crate) start: Option<Board>,
    /// Four moves a byte, the first in the low bits. Unused bits are 0.
    pub(crate) packed: Box<[u8]>,
    pub(crate) len: usize,
    /// A [`PackedSpawn`] byte for each move, up to the last whose spawn was given.
    pub(crate) given: Box<[u8]>,
}

/// Why a replay's moves cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A move does not change the board.
    #[error("move {number} ({direction}) of the replay is blocked, so this is not a real game")]
    Blocked {
        /// The move, counted from 1.
        number: u64,
        /// Its direction.
        direction: Direction,
    },
    /// A recorded spawn is invalid for its move.
    #[error("move {number} of the replay cannot be made: {cause}")]
    Spawn {
        /// The move, counted from 1.
        number: u64,
        /// What is wrong with its spawn.
        cause: SpawnError,
    },
}

impl Replay {
    pub(crate) fn new(rules: Rules, seed: u64, start: Option<Board>, history: &History) -> Self {
        let (moves, given) = (history.moves(), history.given().into());
        let pack = |four: &[Direction]| four.iter().rfold(0, |byte, &next| byte << 2 | next as u8);
        // Whole fours are packed apart, since the compiler can then do many at once.
        let (fours, rest) = moves.as_chunks::<4>();
        let packed = fours.iter().map(|four| pack(four)).chain(rest.chunks(4).map(pack)).collect();
        Self { rules, seed, start, packed, len: moves.len(), given }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of the spawns.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The starting board, if the game was started from a given position.
    pub fn start(&self) -> Option<&Board> {
        self.start.as_ref()
    }

    /// The moves, first to last.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Direction> + DoubleEndedIterator + Clone {
        (0..self.len).map(|n| Direction::ALL[usize::from(self.packed[n / 4] >> (n % 4 * 2) & 3)])
    }

    /// Like [`Self::moves`], but includes the spawns given to [`Game::apply_with`].
    pub fn recorded_moves(
        &self,
    ) -> impl ExactSizeIterator<Item = RecordedMove> + DoubleEndedIterator + Clone {
        self.moves().enumerate().map(|(n, direction)| {
            let given = self.given.get(n).copied().and_then(PackedSpawn::from_byte);
            RecordedMove { direction, given: given.map(PackedSpawn::unpack) }
        })
    }

    /// The game before its first move. To step through the replay, pass each of the
    /// [`recorded_moves`](Self::recorded_moves) to [`Game::follow`].
    pub fn opening(&self) -> Game {
        Game::with_start(self.rules, self.seed, self.start)
    }
}
