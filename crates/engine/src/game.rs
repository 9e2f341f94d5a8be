use crate::history::History;
use crate::slide::{self, PackedOutcome};
use crate::spawn::PackedSpawn;
use crate::stream::{self, SpawnStream};
use crate::{
    Board, Direction, MoveMask, MoveOutcome, RecordedMove, Replay, ReplayError, Rules, Spawn,
    SpawnError, Status, Tile, evil,
};

/// A game in progress: a board, a score, a seeded generator for spawns (new tiles), and the undo
/// and redo history.
///
/// It serializes as its [`Replay`], the moves that can be redone and the number of undos left.
/// Deserializing replays the moves, so it cannot produce an impossible state.
#[derive(Clone, derive_more::Debug)]
#[debug("Game {{ board: {board:?}, score: {score}, rules: {rules:?}, seed: {}, .. }}", self.seed())]
pub struct Game {
    pub(crate) board: Board,
    /// The board's legal moves, so that a blocked move costs one test.
    pub(crate) legal: MoveMask,
    pub(crate) score: u64,
    pub(crate) rules: Rules,
    pub(crate) spawns: SpawnStream,
    pub(crate) history: History,
    start: Option<Board>,
}

/// A game cannot start from a board that has no tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board has no tile, so no move could ever be made")]
#[non_exhaustive]
pub struct EmptyBoardError;

impl Game {
    /// How many moves back undo can go.
    pub const UNDO_LIMIT: usize = 10;

    /// A classic game. The same seed gives the same game on every platform and in every release.
    pub fn new(seed: u64) -> Self {
        Self::with_rules(Rules::default(), seed)
    }

    /// A game with the given rules.
    pub fn with_rules(rules: Rules, seed: u64) -> Self {
        Self::with_start(rules, seed, None)
    }

    /// A game from a given position, even a won or stuck one. Nothing spawns before the first
    /// move, and the board's size and walls override those of the rules.
    ///
    /// # Errors
    /// When the board has no tile.
    pub fn from_board(board: Board, rules: Rules, seed: u64) -> Result<Self, EmptyBoardError> {
        board.max_tile().ok_or(EmptyBoardError)?;
        Ok(Self::with_start(rules.for_board(&board), seed, Some(board)))
    }

    /// The game at the end of a replay. Its last moves can be undone.
    ///
    /// # Errors
    /// When one of the moves is illegal. This never happens with a replay made by this crate.
    pub fn from_replay(replay: &Replay) -> Result<Self, ReplayError> {
        let mut game = replay.opening();
        replay.recorded_moves().try_for_each(|recorded| game.follow(recorded).map(drop))?;
        Ok(game)
    }

    /// A new game from the current position, with the same rules and another seed. Its score and
    /// move count start at 0.
    #[must_use]
    pub fn fork(&self, seed: u64) -> Self {
        Self::with_start(self.rules, seed, Some(self.board))
    }

    /// A new game with the same rules and the same starting board, if one was given, but with
    /// another seed.
    #[must_use]
    pub fn restarted(&self, seed: u64) -> Self {
        Self::with_start(self.rules, seed, self.start)
    }

    /// A given `start` has a tile, and the size and walls of the rules.
    #[inline]
    pub(crate) fn with_start(rules: Rules, seed: u64, start: Option<Board>) -> Self {
        let mut spawns = SpawnStream::new(seed);
        let board = start.unwrap_or_else(|| match rules.walls() {
            0 => stream::opening(rules, [spawns.take(), spawns.take()]),
            _ => stream::opening_with_walls(rules, &mut spawns),
        });
        let legal = board.legal_mask();
        Self { board, legal, score: 0, rules, spawns, history: History::new(), start }
    }

    /// Makes a move: slides, merges and spawns. A blocked move changes nothing at all.
    #[inline(always)]
    pub fn apply(&mut self, direction: Direction) -> MoveOutcome {
        let (before, rules) = (self.board, self.rules);
        let packed = if !self.legal.contains(direction) {
            PackedOutcome::BLOCKED
        } else if rules.walls() > 0 || rules.evil() {
            self.apply_in_mode(direction).unwrap_or(PackedOutcome::BLOCKED)
        } else {
            slide::apply(self, direction)
        };
        MoveOutcome { before, rules, direction, packed }
    }

    #[cold]
    fn apply_in_mode(&mut self, direction: Direction) -> Option<PackedOutcome> {
        let (rules, (slid, points)) = (self.rules, self.rules.slide(&self.board, direction)?);
        let (nth, tile) = stream::spawn(self.spawns.take(), slid.empty_cells().len() as u32, rules);
        let at = match rules.evil() {
            true => evil::worst_cell(rules, &slid, tile)?,
            false => slid.empty_cells().nth(nth as usize)?,
        };
        Some(self.finish_move(direction, (slid, points), Spawn { at, tile }, rules.evil()))
    }

    /// The spawn is valid on the board of the slide.
    fn finish_move(
        &mut self,
        direction: Direction,
        (slid, points): (Board, u64),
        spawn: Spawn,
        is_given: bool,
    ) -> PackedOutcome {
        *self.history.record(direction, self.score) = self.board.grid;
        if is_given {
            self.history.record_given(PackedSpawn::pack(spawn));
        }
        (self.board, self.score) = (slid, self.score + points);
        self.board.put(spawn.at, Some(spawn.tile));
        self.legal = self.board.legal_mask();
        PackedOutcome::new(points, PackedSpawn::pack(spawn))
    }

    /// Makes a move and places the given spawn instead of a random one, for example to copy a game
    /// from another program. The random generator is not advanced, except under `evil`. Undo and redo
    /// keep the spawn.
    ///
    /// ```
    /// # use engine::{Cell, Direction, Game, Rules, Spawn, Tile};
    /// let mut game = Game::from_board("2 2 / 0 0".parse()?, Rules::default(), 0)?;
    /// game.apply_with(Direction::Left, Spawn::new(Cell { row: 1, col: 1 }, Tile::FOUR))?;
    /// assert_eq!(game.board().rows(), [[4, 0], [0, 4]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the move is blocked, the cell is taken or off the board, or the tile is above 4.
    /// Nothing changes then.
    pub fn apply_with(
        &mut self,
        direction: Direction,
        spawn: Spawn,
    ) -> Result<MoveOutcome, SpawnError> {
        let (before, rules, Spawn { at, tile }) = (self.board, self.rules, spawn);
        let (slid, points) =
            rules.slide(&before, direction).ok_or(SpawnError::Blocked(direction))?;
        if tile > Tile::FOUR {
            return Err(SpawnError::Tile(tile));
        } else if slid.get(at).is_some() || slid.is_wall(at) {
            return Err(SpawnError::Taken(at));
        } else if !rules.size().contains(at) {
            return Err(SpawnError::Outside(at));
        }
        if rules.evil() {
            // Every evil spawn is recorded as given, and a replay must go on as its game would have.
            self.spawns.take();
        }
        let packed = self.finish_move(direction, (slid, points), spawn, true);
        Ok(MoveOutcome { before, rules, direction, packed })
    }

    /// Makes a recorded move, using its recorded spawn if it has one.
    ///
    /// # Errors
    /// When the move is blocked or its spawn is invalid. The game is then unchanged.
    #[inline]
    pub fn follow(&mut self, recorded: RecordedMove) -> Result<MoveOutcome, ReplayError> {
        let (number, direction) = (self.move_count() + 1, recorded.direction);
        let blocked = ReplayError::Blocked { number, direction };
        match recorded.given {
            None => Some(self.apply(direction)).filter(MoveOutcome::moved).ok_or(blocked),
            Some(spawn) => self.apply_with(direction, spawn).map_err(|cause| match cause {
                SpawnError::Blocked(_) => blocked,
                cause => ReplayError::Spawn { number, cause },
            }),
        }
    }

    /// Takes back the last move, and its spawn: the same move gives the same tile again.
    /// Returns whether there was a move to take back. With a time limit there never is.
    pub fn undo(&mut self) -> bool {
        self.history.keep_undos(self.undos_left());
        let Some((grid, score)) = self.history.undo() else { return false };
        (self.board.grid, self.score) = (grid, score);
        self.legal = self.board.legal_mask();
        let was_drawn = self.recorded_redos().next().is_some_and(|undone| undone.given.is_none());
        if was_drawn || self.rules.evil() {
            self.spawns.step_back();
        }
        true
    }

    /// Makes the last undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(recorded) = self.recorded_redos().next() else { return false };
        let later = self.redo_moves().len() - 1;
        let is_made = self.follow(recorded).is_ok();
        self.history.keep_redos(later);
        is_made
    }

    /// How many times [`Self::undo`] would succeed.
    pub fn undos_left(&self) -> usize {
        if self.rules.time_limit().is_some() { 0 } else { self.history.undos_left() }
    }

    /// Limits [`Self::undos_left`] to at most `count`. Later moves raise it again.
    pub fn limit_undos(&mut self, count: usize) {
        self.history.keep_undos(count);
    }

    /// The moves that [`Self::redo`] would make, next first. A new move clears them.
    pub fn redo_moves(&self) -> impl ExactSizeIterator<Item = Direction> {
        self.recorded_redos().map(|recorded| recorded.direction)
    }

    /// Like [`Self::redo_moves`], but includes the spawns given to [`Self::apply_with`].
    pub fn recorded_redos(&self) -> impl ExactSizeIterator<Item = RecordedMove> {
        self.history.redo_moves()
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The sum of all tiles that merges have made.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of moves up to the current position, without undone or blocked ones.
    pub fn move_count(&self) -> u64 {
        self.history.moves().len() as u64
    }

    /// The rules. Their size and walls always match the board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of the spawns.
    pub fn seed(&self) -> u64 {
        self.spawns.seed()
    }

    /// The starting board, if the game was started from a given position.
    pub fn start(&self) -> Option<&Board> {
        self.start.as_ref()
    }

    /// The largest tile on the board.
    #[inline]
    pub fn max_tile(&self) -> Tile {
        // A game's board always has a tile.
        self.board.max_tile().unwrap_or(Tile::TWO)
    }

    /// Won, lost or playing. A win does not stop the game: see [`Self::is_over`].
    #[inline]
    pub fn status(&self) -> Status {
        if self.max_tile() >= self.rules.target() {
            Status::Won
        } else if self.is_over() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.legal.is_empty()
    }

    /// The game up to the current position, as a value that prints as one line of text.
    pub fn replay(&self) -> Replay {
        Replay::new(self.rules, self.seed(), self.start, &self.history)
    }
}

/// Games are equal when they have the same history, and undo and redo would do the same in both.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.seed(), self.start) == (other.rules, other.seed(), other.start)
            && self.history.moves() == other.history.moves()
            && self.history.given() == other.history.given()
            && self.undos_left() == other.undos_left()
            && self.recorded_redos().eq(other.recorded_redos())
    }
}

impl Eq for Game {}
