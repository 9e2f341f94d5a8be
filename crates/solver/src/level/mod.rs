//! The strength of player that advice is for.

mod heuristic;
mod simulated_player;

use std::fmt;
use std::str::FromStr;

use engine::{Rules, Size, Tile};
use serde::{Deserialize, Serialize};

pub use simulated_player::SimulatedPlayer;

use crate::Player;
use crate::moves::Moves;
use crate::weights::Shipped;

/// The strength of player that advice is for. It prints and serializes as its name in lower case.
///
/// The best move for the solver is often bad for a person, who cannot repair the disorder that it
/// leaves. So each level below [`Self::Coach`] has a simulated player, who follows simple
/// heuristics, looks only a little ahead and sometimes makes a random move. The level recommends
/// the move after which that player does best.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A player who scores about 4,000.
    Beginner,
    /// A player who scores about 12,000.
    Regular,
    /// A player who scores about 40,000.
    Strong,
    /// The solver itself.
    #[default]
    Coach,
}

impl Level {
    /// Every level, from the lowest. `level as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Regular, Self::Strong, Self::Coach];

    /// The minimum goal on 4x4. A hint's goal is twice the largest tile, but at least this tile.
    pub fn min_goal(self) -> Tile {
        let exponent = match self {
            Self::Beginner => 9,
            Self::Regular | Self::Coach => 11,
            Self::Strong => 12,
        };
        Tile::from_exponent(exponent).expect("these are tiles")
    }

    /// Whether this level supports these rules. The coach supports all rules. The other levels need
    /// a 4x4 board, 10% fours, no `chain` and no mode, and accept any target.
    pub fn fits(self, rules: Rules) -> bool {
        self == Self::Coach || is_classic(rules)
    }

    /// The name of this level's file in the crate's `weights/` folder. `None` for the coach, which
    /// has [one file for each set of rules](crate::Solver::weights_file).
    pub fn weights_file(self) -> Option<&'static str> {
        Some(Shipped::for_level(self)?.file_name)
    }

    /// The factor on a slide's value. Most people regain a corner less easily than the simulated
    /// players do, so advice gives it up only for a clear gain.
    pub(crate) fn corner_factor<M: Moves>(
        self,
        moves: &M,
        before: &M::Board,
        after: &M::Board,
    ) -> f32 {
        const MIN_LARGE_EXPONENT: u8 = 4;
        let leaves_corner = self != Self::Coach
            && M::max_exponent(before) >= MIN_LARGE_EXPONENT
            && moves.to_board(before).has_max_tile_in_corner()
            && !moves.to_board(after).has_max_tile_in_corner();
        if leaves_corner { 0.95 } else { 1.0 }
    }

    /// This level's simulated player, for one game on 4x4. The seed determines its playing style
    /// and its random errors, identically on every platform. `None` for the coach: use
    /// [`Solver::player`](crate::Solver::player).
    pub fn player(self, seed: u64) -> Option<impl Player + Clone + Send + Sync + use<>> {
        SimulatedPlayer::new(self, seed)
    }
}

/// Whether these are the classic rules, with any target.
#[inline]
pub(crate) fn is_classic(rules: Rules) -> bool {
    rules.size() == Size::CLASSIC
        && !rules.chain()
        && !rules.has_mode()
        && rules.four_percent() == Rules::default().four_percent()
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The text is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is beginner, regular, strong or coach")]
#[non_exhaustive]
pub struct ParseLevelError;

/// Reads its name, in any case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(ParseLevelError)
    }
}
