use crate::board::Grid;
use crate::spawn::PackedSpawn;
use crate::{Direction, Game, RecordedMove};

/// A power of two that is at least [`Game::UNDO_LIMIT`], so that a mask gives the slot of a move.
const SLOTS: usize = 16;

/// Every move of a game, the positions that undo can reach, and the moves that redo can make.
#[derive(Clone)]
pub(crate) struct History {
    moves: Vec<Direction>,
    /// A byte for each move's spawn. Those past its end were drawn, so a drawn move leaves it alone.
    given: Vec<u8>,
    /// The position before move `n` is in slot `n % SLOTS`.
    grids: [Grid; SLOTS],
    scores: [u64; SLOTS],
    /// Undo cannot go below this number of moves.
    undo_floor: usize,
    /// Undone moves, with their bytes of `given`. The last of the first `redos_left` is the next.
    undone: [(Direction, u8); Game::UNDO_LIMIT],
    redos_left: u8,
}

impl History {
    #[inline]
    pub fn new() -> Self {
        Self {
            // Enough that a short game, such as a rollout, allocates once.
            moves: Vec::with_capacity(256),
            given: Vec::new(),
            grids: [Grid::EMPTY; SLOTS],
            scores: [0; SLOTS],
            undo_floor: 0,
            undone: [(Direction::Up, PackedSpawn::DRAWN); Game::UNDO_LIMIT],
            redos_left: 0,
        }
    }

    #[inline]
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The bytes of the spawns, up to the last that was given.
    pub fn given(&self) -> &[u8] {
        let last = self.given.iter().rposition(|&byte| byte != PackedSpawn::DRAWN);
        &self.given[..last.map_or(0, |last| last + 1)]
    }

    pub fn undos_left(&self) -> usize {
        (self.moves.len() - self.undo_floor).min(Game::UNDO_LIMIT)
    }

    /// The moves that redo would make, next first.
    pub fn redo_moves(&self) -> impl ExactSizeIterator<Item = RecordedMove> {
        self.undone[..self.redos_left.into()].iter().rev().map(|&(direction, byte)| RecordedMove {
            direction,
            given: PackedSpawn::from_byte(byte).map(PackedSpawn::unpack),
        })
    }

    /// Records a move, and returns the slot where the caller must put the grid from before it.
    #[inline(always)]
    pub fn record(&mut self, direction: Direction, score_before: u64) -> &mut Grid {
        let slot = self.moves.len() % SLOTS;
        self.moves.push(direction);
        self.redos_left = 0;
        self.scores[slot] = score_before;
        &mut self.grids[slot]
    }

    /// Records that the last move's spawn was given.
    pub fn record_given(&mut self, spawn: PackedSpawn) {
        self.given.resize(self.moves.len() - 1, PackedSpawn::DRAWN);
        self.given.push(spawn.to_byte());
    }

    /// The grid and score from before the last move, which becomes the next to redo. Call
    /// [`Self::keep_undos`] first, or each undo would bring an older move back within the limit.
    pub fn undo(&mut self) -> Option<(Grid, u64)> {
        self.undos_left().checked_sub(1)?;
        let direction = self.moves.pop()?;
        let spawn = self.given.get(self.moves.len()).copied().unwrap_or(PackedSpawn::DRAWN);
        self.given.truncate(self.moves.len());
        self.undone[usize::from(self.redos_left)] = (direction, spawn);
        self.redos_left += 1;
        let slot = self.moves.len() % SLOTS;
        Some((self.grids[slot], self.scores[slot]))
    }

    /// After a redo was recorded as a new move, puts back those that come after it.
    pub fn keep_redos(&mut self, count: usize) {
        self.redos_left = count as u8;
    }

    /// Forgets the positions that lie more than `count` undos back.
    pub fn keep_undos(&mut self, count: usize) {
        self.undo_floor = self.moves.len() - count.min(self.undos_left());
    }
}
