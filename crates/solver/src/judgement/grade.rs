use serde::{Deserialize, Serialize};
use strum::Display;

/// The least loss of a mistake.
pub const MISTAKE: f64 = 0.1;

/// How a move compares with the best one. It prints and serializes as its name in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The best move, or one of the same value.
    Best,
    /// A loss below 5%.
    Good,
    /// A loss below 10%.
    Inaccuracy,
    /// A loss below 25%.
    Mistake,
    /// Any larger loss.
    Blunder,
}

impl Grade {
    /// Every grade, from best to worst. `grade as usize` is its index here.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a [loss](crate::Judgement::loss). The thresholds may change between releases.
    pub fn of(loss: f64) -> Self {
        match loss {
            // Mirror images add the same terms in another order, and so differ by rounding.
            ..1e-6 => Self::Best,
            ..0.05 => Self::Good,
            ..MISTAKE => Self::Inaccuracy,
            ..0.25 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self > Self::Good
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}
