use serde::{Deserialize, Serialize};

use crate::cell::{SetBits, empty_bits};
use crate::plural::pluralize;
use crate::slide::group::{self, GROUP, GroupBytes};
use crate::stream::{self, CHUNK, Chunk, SpawnRng};
use crate::{Board, Direction, EmptyBoardError, MoveMask, Rules, Size};

/// Many games with the same rules, stepped together in one call. It keeps no history.
///
/// Each game plays exactly as a [`Game`](crate::Game) with the same seed and moves would. Methods
/// that return a slice have one item per game. It cannot play with walls or `evil`.
///
/// ```
/// # use engine::{Batch, Direction, Game, Rules};
/// let mut batch = Batch::new(Rules::default(), 0..1024);
/// for _ in 0..500 {
///     let first_legal = batch.legal_masks().iter().filter_map(|legal| legal.iter().next());
///     batch.step(&first_legal.collect::<Vec<_>>())?;
///     let _rewards = batch.points();
///     batch.restart_finished();
/// }
/// # Ok::<(), engine::BatchError>(())
/// ```
#[derive(Clone, derive_more::Debug)]
#[debug("Batch {{ rules: {rules:?}, len: {}, .. }}", self.len())]
pub struct Batch {
    pub(crate) rules: Rules,
    start: Option<Board>,
    pub(crate) rngs: Vec<SpawnRng>,
    /// Group after group. This and the rest are padded to whole groups, with empty boards.
    pub(crate) cells: Vec<GroupBytes>,
    /// The chunk that has each game's next word, and where that word is in it.
    pub(crate) chunks: Vec<Chunk>,
    pub(crate) next_words: Vec<u8>,
    pub(crate) legal: Vec<MoveMask>,
    pub(crate) points: Vec<u64>,
    pub(crate) scores: Vec<u64>,
}

/// One game of a [`Batch`], with all that it needs to go on in the same batch or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// The position.
    pub board: Board,
    /// The score so far.
    pub score: u64,
    /// The seed of the spawns.
    pub seed: u64,
    /// How many tiles have been drawn from the seed.
    pub spawns: u32,
}

/// Why a call on a [`Batch`] failed. The batch is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The number of moves differs from the number of games.
    #[error("a batch of {} takes {}, not {found}", pluralize(*games, "game"), pluralize(*games, "move"))]
    Moves {
        /// The number of games.
        games: usize,
        /// The number of moves.
        found: usize,
    },
    /// The batch has no such game.
    #[error("a batch of {} has no game {index}", pluralize(*games, "game"))]
    Index {
        /// The number of games.
        games: usize,
        /// The one asked for, counted from 0.
        index: usize,
    },
    /// A board does not have the batch's size.
    #[error("the batch's boards are {expected}, not {found}")]
    Size {
        /// The batch's size.
        expected: Size,
        /// The board's.
        found: Size,
    },
    /// The rules or a board have walls, or the rules are `evil`.
    #[error("a batch cannot play with walls or evil: use single games")]
    Mode,
}

impl Batch {
    /// Starts one game per seed, as [`Game::with_rules`](crate::Game::with_rules) does.
    pub fn new(rules: Rules, seeds: impl IntoIterator<Item = u64>) -> Self {
        Self::with_start(rules, seeds, None)
    }

    /// Starts one game per seed from `board`, as [`Game::from_board`](crate::Game::from_board)
    /// does. Restarted games begin from this board too.
    ///
    /// # Errors
    /// When the board has no tile.
    pub fn from_board(
        board: Board,
        rules: Rules,
        seeds: impl IntoIterator<Item = u64>,
    ) -> Result<Self, EmptyBoardError> {
        board.max_tile().ok_or(EmptyBoardError)?;
        Ok(Self::with_start(rules.for_board(&board), seeds, Some(board)))
    }

    fn with_start(
        rules: Rules,
        seeds: impl IntoIterator<Item = u64>,
        start: Option<Board>,
    ) -> Self {
        let rngs: Vec<_> = seeds.into_iter().map(SpawnRng::new).collect();
        let padded_len = rngs.len().next_multiple_of(GROUP);
        let mut batch = Self {
            rules,
            start,
            rngs,
            cells: vec![GroupBytes([0; GROUP]); padded_len / GROUP * rules.size().area()],
            chunks: vec![[0; CHUNK]; padded_len],
            next_words: vec![0; padded_len],
            legal: vec![MoveMask::default(); padded_len],
            points: vec![0; padded_len],
            scores: vec![0; padded_len],
        };
        (0..batch.len()).for_each(|index| batch.reset_game(index, batch.rngs[index].seed()));
        batch
    }

    /// Checks that a batch can play under these rules.
    ///
    /// # Errors
    /// When they have walls or `evil`.
    pub fn check_rules(rules: Rules) -> Result<(), BatchError> {
        if rules.walls() > 0 || rules.evil() { Err(BatchError::Mode) } else { Ok(()) }
    }

    /// Makes a move in each game. A blocked move changes nothing, and gains no points.
    ///
    /// # Errors
    /// When the number of moves differs from the number of games, or [`Self::check_rules`] fails.
    pub fn step(&mut self, moves: &[Direction]) -> Result<(), BatchError> {
        Self::check_rules(self.rules)?;
        if moves.len() != self.len() {
            return Err(BatchError::Moves { games: self.len(), found: moves.len() });
        }
        group::step(self, moves);
        Ok(())
    }

    /// Replaces the game at `index` with a new one. Its entry in [`points`](Self::points) is kept
    /// until the next step.
    ///
    /// # Errors
    /// When there is no such game.
    pub fn restart(&mut self, index: usize, seed: u64) -> Result<(), BatchError> {
        if index >= self.len() {
            return Err(BatchError::Index { games: self.len(), index });
        }
        self.reset_game(index, seed);
        Ok(())
    }

    /// The state of one game. `None` when there is no such game.
    pub fn checkpoint(&self, index: usize) -> Option<Checkpoint> {
        let (board, rng) = (self.board(index)?, &self.rngs[index]);
        let spawns =
            (rng.chunks - 1).wrapping_mul(CHUNK as u32) + u32::from(self.next_words[index]);
        Some(Checkpoint { board, score: self.scores[index], seed: rng.seed(), spawns })
    }

    /// Replaces the game at `index`. With no `spawns`, it plays as a new game from that board.
    ///
    /// # Errors
    /// When there is no such game, or the board has another size or walls.
    pub fn restore(&mut self, index: usize, game: &Checkpoint) -> Result<(), BatchError> {
        let (expected, found) = (self.rules.size(), game.board.size());
        if found != expected {
            return Err(BatchError::Size { expected, found });
        }
        Self::check_rules(self.rules.for_board(&game.board))?;
        self.restart(index, game.seed)?;
        for _ in 0..game.spawns as usize / CHUNK {
            self.rngs[index].next_chunk(&mut self.chunks[index]);
        }
        (self.next_words[index], self.scores[index]) =
            ((game.spawns % CHUNK as u32) as u8, game.score);
        self.set_board(index, &game.board);
        Ok(())
    }

    /// Restarts every game that has no move left. Each new seed is [`Self::seed_after`] of the old.
    pub fn restart_finished(&mut self) {
        for first in (0..self.len()).step_by(GROUP) {
            let eights = self.legal[first..][..GROUP].as_chunks::<8>().0.iter().enumerate();
            let finished = eights.fold(0, |bits, (n, eight)| {
                bits | empty_bits(eight.map(MoveMask::bits)) << (8 * n)
            });
            for index in SetBits(finished).map(|n| first + n) {
                if let Some(seed) = self.seed(index) {
                    self.reset_game(index, Self::seed_after(seed));
                }
            }
        }
    }

    fn reset_game(&mut self, index: usize, seed: u64) {
        let chunk = &mut self.chunks[index];
        self.rngs[index] = SpawnRng::new(seed);
        self.rngs[index].next_chunk(chunk);
        let board = self.start.unwrap_or_else(|| stream::opening(self.rules, [chunk[0], chunk[1]]));
        self.next_words[index] = if self.start.is_some() { 0 } else { 2 };
        self.scores[index] = 0;
        self.set_board(index, &board);
    }

    #[inline]
    fn set_board(&mut self, index: usize, board: &Board) {
        self.legal[index] = board.legal_mask();
        let group = &mut self.cells[index / GROUP * board.size().area()..];
        for (cells, row) in group.chunks_mut(board.size().width()).zip(board.exponent_rows()) {
            for (cell, &exponent) in cells.iter_mut().zip(row) {
                cell.0[index % GROUP] = exponent;
            }
        }
    }

    /// The seed that a finished game restarts with. It is the next state of Knuth's MMIX generator,
    /// so seeds do not repeat, and games started from consecutive seeds do not duplicate each
    /// other.
    pub const fn seed_after(seed: u64) -> u64 {
        seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407)
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.rngs.len()
    }

    /// Whether the batch has no games.
    pub fn is_empty(&self) -> bool {
        self.rngs.is_empty()
    }

    /// The rules. Their size always matches the boards.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position of one game. `None` when there is no such game.
    pub fn board(&self, index: usize) -> Option<Board> {
        let mut board =
            self.rngs.get(index).map(|_| self.start.unwrap_or(Board::empty(self.rules.size())))?;
        let cells = &self.cells[index / GROUP * board.size().area()..];
        for (exponent, cell) in board.exponent_rows_mut().flatten().zip(cells) {
            *exponent = cell.0[index % GROUP];
        }
        Some(board)
    }

    /// The [exponents](Board::exponents) of every position, one game after another.
    pub fn exponents(&self) -> Vec<u8> {
        group::exponents(self)
    }

    /// The legal moves of each game. A game with none is over.
    #[inline]
    pub fn legal_masks(&self) -> &[MoveMask] {
        &self.legal[..self.len()]
    }

    /// The points that each game scored in the last step.
    #[inline]
    pub fn points(&self) -> &[u64] {
        &self.points[..self.len()]
    }

    /// The scores so far.
    #[inline]
    pub fn scores(&self) -> &[u64] {
        &self.scores[..self.len()]
    }

    /// The seed of one game. `None` when there is no such game.
    pub fn seed(&self, index: usize) -> Option<u64> {
        self.rngs.get(index).map(SpawnRng::seed)
    }
}
