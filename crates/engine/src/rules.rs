use crate::{Board, Cell, Direction, Size, Spawn, Tile, slide};

/// The options that a game is played under. The default is the classic game.
///
/// ```
/// # use engine::{Rules, Size};
/// let rules = Rules::default().with_size(Size::new(3, 3)?).with_four_percent(25)?;
/// assert_eq!(rules.target().value(), 512);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    four_percent: u8,
    chain: bool,
    target: Option<Tile>,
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
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::CLASSIC, four_percent: 10, chain: false, target: None }
    }
}

impl Rules {
    /// The same rules on a board of another size.
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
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

    /// The board's size.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The chance that a new tile is a 4, from 0 to 100.
    #[inline]
    pub const fn four_percent(self) -> u32 {
        self.four_percent as u32
    }

    /// Whether a move repeats its slide until the board stops changing.
    #[inline]
    pub const fn chain(self) -> bool {
        self.chain
    }

    /// The tile that wins. The default is 2048, or 2 to the power of the number of cells if that is
    /// smaller.
    #[inline]
    pub fn target(self) -> Tile {
        self.target.unwrap_or_else(|| Tile::from_valid_exponent(self.size.area().min(11) as u8))
    }

    /// The target given to [`Self::with_target`], if any.
    pub const fn custom_target(self) -> Option<Tile> {
        self.target
    }

    /// The board after a slide and the points scored, before any spawn. This applies the `chain`
    /// rule if it is on. `None` when the move is blocked. The board may be of any size.
    #[inline]
    pub fn slide(self, board: &Board, direction: Direction) -> Option<(Board, u64)> {
        slide::run(board.size(), self.chain, slide::Slide(board, direction))
    }

    /// [`Self::slide`] for each of [`Direction::ALL`].
    #[inline]
    pub fn slide_all(self, board: &Board) -> [Option<(Board, u64)>; 4] {
        slide::run(board.size(), self.chain, slide::SlideAll(board))
    }

    /// The 2 and the 4, each with the chance in percent that a new tile is that one.
    #[inline]
    pub const fn spawn_percents(self) -> [(Tile, u32); 2] {
        [(Tile::TWO, 100 - self.four_percent()), (Tile::FOUR, self.four_percent())]
    }

    /// Each tile that can appear on `board`, with its probability, in row order and 2 before 4.
    /// The probabilities are above 0 and add up to 1. A full board has none.
    pub fn spawns(self, board: &Board) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<> {
        self.spawns_in(board.empty_cells())
    }

    #[inline]
    pub(crate) fn spawns_in<Cells: ExactSizeIterator<Item = Cell> + Clone>(
        self,
        cells: Cells,
    ) -> impl Iterator<Item = (Spawn, f64)> + Clone + use<Cells> {
        let denominator = 100.0 * cells.len() as f64;
        cells.flat_map(move |at| {
            (self.spawn_percents().into_iter())
                .filter(|&(_, percent)| percent > 0)
                .map(move |(tile, percent)| (Spawn { at, tile }, f64::from(percent) / denominator))
        })
    }
}
