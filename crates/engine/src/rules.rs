use std::num::NonZeroU16;

use crate::Direction::{Down, Left, Right, Up};
use crate::plural::pluralize;
use crate::{Board, Board4, Cell, Direction, Size, Spawn, Tile, evil, merge_rule, slide};

/// The options that a game is played under. The default is the classic game.
///
/// They print and parse as the options that are not classic, such as `size=5x5&chain&walls=2`.
///
/// ```
/// # use engine::{Rules, Size};
/// let rules = Rules::default().with_size(Size::new(3, 3)?).with_four_percent(25)?;
/// assert_eq!(rules.target().value(), 512);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    size: Size,
    four_percent: u8,
    chain: bool,
    target: Option<Tile>,
    walls: u8,
    evil: bool,
    time_limit: Option<NonZeroU16>,
}

/// Why an option was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The chance of a 4 is above 100.
    #[error("the chance of a 4 is from 0 to 100 percent, not {0}")]
    FourPercent(u32),
    /// The target is not a power of two from 8 to 2^48.
    #[error("the target is a power of two from 8 to 2^48, not {0}")]
    Target(u64),
    /// The walls would leave fewer than three cells.
    #[error("a {size} board can have at most {}, not {found}", pluralize(size.max_walls(), "wall"))]
    Walls {
        /// The board's size.
        size: Size,
        /// The number asked for.
        found: usize,
    },
    /// The time limit is not from 1 to 65,535 seconds.
    #[error("a time limit is from 1 to 65535 seconds, not {0}")]
    TimeLimit(u32),
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: Size::CLASSIC,
            four_percent: 10,
            chain: false,
            target: None,
            walls: 0,
            evil: false,
            time_limit: None,
        }
    }
}

impl Rules {
    /// The time limit of Blitz, in seconds.
    pub const BLITZ: u32 = 180;

    /// The same rules on a board of another size, with no more walls than that
    /// [can have](Size::max_walls).
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        let most = size.max_walls() as u8;
        Self { size, walls: if self.walls < most { self.walls } else { most }, ..self }
    }

    /// The same rules with this board's size and number of walls.
    #[inline]
    #[must_use]
    pub fn for_board(self, board: &Board) -> Self {
        let walls = if board.has_walls() { board.walls().count() as u8 } else { 0 };
        Self { walls, ..self }.with_size(board.size())
    }

    /// The same rules with another chance that a new tile is a 4.
    ///
    /// # Errors
    /// When `percent` is above 100.
    pub const fn with_four_percent(self, percent: u32) -> Result<Self, RulesError> {
        if percent > 100 {
            return Err(RulesError::FourPercent(percent));
        }
        Ok(Self { four_percent: percent as u8, ..self })
    }

    /// The same rules with `chain` on or off. Under it, a move repeats its slide until the board
    /// stops changing, so `2 2 4 8` left gives `16`.
    #[must_use]
    pub const fn with_chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// The same rules with another winning tile.
    ///
    /// # Errors
    /// When `value` is not a power of two from 8 to 2^48.
    pub const fn with_target(self, value: u64) -> Result<Self, RulesError> {
        match Tile::new(value) {
            Ok(tile) if value >= 8 => Ok(Self { target: Some(tile), ..self }),
            _ => Err(RulesError::Target(value)),
        }
    }

    /// The same rules with the target that follows from their size.
    #[must_use]
    pub const fn with_default_target(self) -> Self {
        Self { target: None, ..self }
    }

    /// The same rules with this many [walls](Board::WALL). A new game places them from its seed, and
    /// never cuts the board in two.
    ///
    /// # Errors
    /// When that is more than the size [can have](Size::max_walls), so set the size first.
    pub const fn with_walls(self, count: usize) -> Result<Self, RulesError> {
        if count > self.size.max_walls() {
            return Err(RulesError::Walls { size: self.size, found: count });
        }
        Ok(Self { walls: count as u8, ..self })
    }

    /// The same rules with `evil` on or off. Under it, the seed decides whether a new tile is a 2 or
    /// a 4, and a short search puts it where it hurts most. A later release may choose otherwise, so
    /// a game records each of these spawns as given.
    #[must_use]
    pub const fn with_evil(self, evil: bool) -> Self {
        Self { evil, ..self }
    }

    /// The same rules with a limit in seconds from the first move, or with none. A game with a limit
    /// has no undo. The engine has no clock, so the caller keeps the time.
    ///
    /// # Errors
    /// When the limit is not from 1 to 65,535.
    pub fn with_time_limit(self, seconds: impl Into<Option<u32>>) -> Result<Self, RulesError> {
        let limit =
            |it| u16::try_from(it).ok().and_then(NonZeroU16::new).ok_or(RulesError::TimeLimit(it));
        Ok(Self { time_limit: seconds.into().map(limit).transpose()?, ..self })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The chance that a new tile is a 4, from 0 to 100.
    pub const fn four_percent(self) -> u32 {
        self.four_percent as u32
    }

    /// Whether a move repeats its slide until the board stops changing.
    pub const fn chain(self) -> bool {
        self.chain
    }

    /// The number of walls.
    pub const fn walls(self) -> usize {
        self.walls as usize
    }

    /// Whether each new tile is put where it hurts most.
    pub const fn evil(self) -> bool {
        self.evil
    }

    /// The seconds that a game may last, from its first move.
    pub fn time_limit(self) -> Option<u32> {
        self.time_limit.map(|seconds| seconds.get().into())
    }

    /// Whether they have walls, `evil` or a time limit.
    pub const fn has_mode(self) -> bool {
        self.walls > 0 || self.evil || self.time_limit.is_some()
    }

    /// The tile that wins. The default is 2048, or 2 to the power of the number of cells that are not
    /// walls if that is smaller.
    #[inline]
    pub fn target(self) -> Tile {
        let cells = self.size.area() - self.walls();
        self.target.unwrap_or_else(|| Tile::from_valid_exponent(cells.min(11) as u8))
    }

    /// The target given to [`Self::with_target`], if any.
    pub const fn custom_target(self) -> Option<Tile> {
        self.target
    }

    /// The board after a slide and the points scored, before any spawn. This applies the `chain`
    /// rule if it is on. `None` when the move is blocked. The board may have any size and walls.
    #[inline]
    pub fn slide(self, board: &Board, direction: Direction) -> Option<(Board, u64)> {
        if board.has_walls() {
            return merge_rule::slide(board, direction, self.chain);
        }
        slide::slide(board, direction, self.chain)
    }

    /// [`Self::slide`] for each of [`Direction::ALL`].
    #[inline]
    pub fn slide_all(self, board: &Board) -> [Option<(Board, u64)>; 4] {
        let slide = |direction| self.slide(board, direction);
        match board.size() {
            Size::CLASSIC if !board.has_walls() && !self.chain => slide::four::slide_all(
                board.first_vector(),
                || Size::CLASSIC,
                |cells| Board4(cells).into(),
            ),
            // `map` would copy each result, which slows a search down.
            _ => [slide(Up), slide(Down), slide(Left), slide(Right)],
        }
    }

    /// The 2 and the 4, each with the chance in percent that a new tile is that one.
    pub const fn spawn_percents(self) -> [(Tile, u32); 2] {
        [(Tile::TWO, 100 - self.four_percent()), (Tile::FOUR, self.four_percent())]
    }

    /// Each tile that can appear on `board`, with its probability, in row order and 2 before 4.
    /// The probabilities are above 0 and add up to 1. A full board has none. Under `evil`, each of
    /// the two tiles has just one cell.
    pub fn spawns(self, board: &Board) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<> {
        let board = *board;
        self.spawns_in(board.empty_cells(), move || board)
    }

    #[inline]
    pub(crate) fn spawns_in<Cells: ExactSizeIterator<Item = Cell> + Clone, F: Fn() -> Board>(
        self,
        cells: Cells,
        board: F,
    ) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<Cells, F> {
        let denominator = if self.evil { 100.0 } else { 100.0 * cells.len() as f64 };
        let options = self.spawn_percents().map(|(tile, percent)| {
            (tile, percent, self.evil.then(|| evil::worst_cell(self, &board(), tile)).flatten())
        });
        cells.flat_map(move |at| {
            (options.into_iter())
                .filter(move |&(_, percent, only)| percent > 0 && only.is_none_or(|it| it == at))
                .map(move |(tile, percent, _)| {
                    (Spawn { at, tile }, f64::from(percent) / denominator)
                })
        })
    }
}
