// The README's example needs the weights.
#![cfg_attr(feature = "embedded-weights", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "embedded-weights"), doc = "Hints, autoplay and game review for 2048.")]
#![warn(missing_docs, clippy::missing_errors_doc)]

mod depth;
mod hint;
mod model;
mod network;
mod player;
mod review;
mod search;
mod solver;
mod stakes;

pub use depth::{Depth, DepthError};
pub use hint::Hint;
pub use network::file::WeightsError;
pub use player::{BlockedMoveError, Player, play};
pub use review::{Grade, Review, ReviewedMove};
pub use search::Search;
pub use solver::Solver;

/// What the `train` program shares with the library. No part of the API.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod for_trainer {
    pub use crate::network::features::{BLOCK, BLOCKS, Features, SELECTED, WEIGHTS};
    pub use crate::network::file::encode;
    pub use crate::network::one_move_earlier;
    pub use crate::network::ranks::{RANKS, STAGES};
}
