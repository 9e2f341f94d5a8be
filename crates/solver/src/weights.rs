//! The files of weights that come with this crate, and which rules each serves.

use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;
#[cfg(feature = "embedded-weights")]
use std::sync::LazyLock;

use engine::{Rules, Size};

use crate::Level;
use crate::network::lying;
#[cfg(feature = "embedded-weights")]
use crate::network::{Network, file};

/// A file in `weights/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// 4x4.
    Classic,
    /// 4x4 where 30% or more of the spawns are 4s.
    ManyFours,
    /// 4x4 with `chain`.
    Chain,
    /// 4x3, either way up.
    FourByThree,
    /// 3x3.
    ThreeByThree,
    /// 4x2, either way up.
    FourByTwo,
    /// Classic 4x4, for a level below the coach.
    Beginner,
    /// The same.
    Regular,
    /// The same.
    Strong,
}

impl Shipped {
    /// The one of a level. The coach has one for each set of rules.
    #[inline]
    pub fn for_level(level: Level) -> Option<Self> {
        match level {
            Level::Beginner => Some(Self::Beginner),
            Level::Regular => Some(Self::Regular),
            Level::Strong => Some(Self::Strong),
            Level::Coach => None,
        }
    }

    /// The coach's one for these rules. A network serves any chance of a 4 better than none does.
    #[inline]
    pub fn for_rules(rules: Rules) -> Option<Self> {
        let size = lying(rules.size());
        Some(match (size.width(), size.height(), rules.chain()) {
            (4, 4, true) => Self::Chain,
            (4, 4, false) if rules.four_percent() >= 30 => Self::ManyFours,
            (4, 4, false) => Self::Classic,
            (4, 3, false) => Self::FourByThree,
            (3, 3, false) => Self::ThreeByThree,
            (4, 2, false) => Self::FourByTwo,
            _ => return None,
        })
    }
}

macro_rules! files {
    ($($shipped:ident = $name:literal,)*) => {
        impl Shipped {
            /// The name of its file.
            pub fn file_name(self) -> &'static str {
                match self {
                    $(Self::$shipped => $name,)*
                }
            }

            /// It is unpacked when it is first read.
            #[cfg(feature = "embedded-weights")]
            #[inline]
            pub(crate) fn embedded(self) -> Shared<Network> {
                Shared::Embedded(match self {
                    $(Self::$shipped => {
                        static NETWORK: LazyLock<Network> =
                            LazyLock::new(|| unpack(include_bytes!(concat!("../weights/", $name))));
                        &NETWORK
                    })*
                })
            }
        }
    };
}

files! {
    Classic = "classic.weights",
    ManyFours = "many-fours.weights",
    Chain = "chain.weights",
    FourByThree = "4x3.weights",
    ThreeByThree = "3x3.weights",
    FourByTwo = "4x2.weights",
    Beginner = "beginner.weights",
    Regular = "regular.weights",
    Strong = "strong.weights",
}

#[cfg(feature = "embedded-weights")]
fn unpack(bytes: &[u8]) -> Network {
    match file::decode(bytes) {
        Ok(file::Decoded::Network(network)) => *network,
        _ => unreachable!("the tests read every file that is shipped"),
    }
}

/// A network that searches share.
pub(crate) enum Shared<T: 'static> {
    #[cfg(feature = "embedded-weights")]
    Embedded(&'static LazyLock<T>),
    Given(Arc<T>),
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            #[cfg(feature = "embedded-weights")]
            Self::Embedded(network) => network,
            Self::Given(network) => network,
        }
    }
}

/// A weights file or an endgame table was made for other rules. The fields describe those rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the weights are for {size} {} chain, with {}% to {}% fours",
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
