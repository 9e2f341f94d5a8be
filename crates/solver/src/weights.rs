//! The files of weights that come with this crate, and which rules each serves.

use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;
#[cfg(feature = "embedded-weights")]
use std::sync::LazyLock;

use engine::{Rules, Size};

use crate::Level;
use crate::network::{Network, landscape};

/// A file in `weights/`.
pub struct Shipped {
    pub file_name: &'static str,
    /// Unpacked on first use.
    #[cfg(feature = "embedded-weights")]
    pub network: LazyLock<Network>,
}

macro_rules! shipped {
    ($name:literal) => {{
        static FILE: Shipped = Shipped {
            file_name: $name,
            #[cfg(feature = "embedded-weights")]
            network: LazyLock::new(|| {
                let bytes = include_bytes!(concat!("../weights/", $name));
                crate::network::file::decode(bytes).expect("the tests read every shipped file")
            }),
        };
        &FILE
    }};
}

impl Shipped {
    /// `None` for the coach, which has a file for each set of rules.
    #[inline]
    pub fn for_level(level: Level) -> Option<&'static Self> {
        match level {
            Level::Beginner => Some(shipped!("beginner.weights")),
            Level::Regular => Some(shipped!("regular.weights")),
            Level::Strong => Some(shipped!("strong.weights")),
            Level::Coach => None,
        }
    }

    /// The coach's file. Even a network for another chance of a 4 plays better than no network.
    #[inline]
    pub fn for_rules(rules: Rules) -> Option<&'static Self> {
        let size = landscape(rules.size());
        Some(match (size.width(), size.height(), rules.chain()) {
            _ if rules.walls() > 0 => return None,
            (4, 4, true) => shipped!("chain.weights"),
            (4, 4, false) if rules.four_percent() >= 30 => shipped!("many-fours.weights"),
            (4, 4, false) => shipped!("classic.weights"),
            (4, 3, false) => shipped!("4x3.weights"),
            (3, 3, false) => shipped!("3x3.weights"),
            (4, 2, false) => shipped!("4x2.weights"),
            _ => return None,
        })
    }
}

/// A network that searches share.
pub enum SharedNetwork {
    #[cfg(feature = "embedded-weights")]
    Embedded(&'static LazyLock<Network>),
    Loaded(Arc<Network>),
}

impl Deref for SharedNetwork {
    type Target = Network;

    #[inline]
    fn deref(&self) -> &Network {
        match self {
            #[cfg(feature = "embedded-weights")]
            Self::Embedded(network) => network,
            Self::Loaded(network) => network,
        }
    }
}

/// A weights file or an endgame table was made for other rules. The fields describe those rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the weights are for {size} {} chain, with {}% to {}% fours and no walls",
    if *.chain { "with" } else { "without" }, .four_percents.start(), .four_percents.end()
)]
#[non_exhaustive]
pub struct OtherRulesError {
    /// The board size, with the longer side as the width. The file works for both orientations.
    pub size: Size,
    /// Whether the `chain` rule is on.
    pub chain: bool,
    /// The supported chances of a 4, in percent.
    pub four_percents: RangeInclusive<u32>,
}
