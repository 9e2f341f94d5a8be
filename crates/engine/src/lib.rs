#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc)]

mod batch;
mod board;
mod board4;
mod cell;
mod direction;
mod evil;
mod game;
mod history;
mod key;
mod merge_rule;
mod move_mask;
mod outcome;
mod plural;
mod recorded_move;
mod replay;
mod rules;
mod serde_impls;
mod size;
mod slide;
mod spawn;
mod status;
mod stream;
mod symmetry;
mod tally;
mod text;
mod tile;

pub use batch::{Batch, Checkpoint};
pub use board::Board;
pub use board4::Board4;
pub use cell::Cell;
pub use direction::Direction;
#[doc(no_inline)]
pub use error::*;
pub use game::Game;
pub use key::Key;
pub use move_mask::MoveMask;
pub use outcome::{Merge, MoveOutcome, Slide};
pub use recorded_move::RecordedMove;
pub use replay::Replay;
pub use rules::Rules;
pub use size::Size;
pub use spawn::Spawn;
#[cfg(feature = "fresh-seeds")]
pub use spawn::fresh_seed;
pub use status::Status;
pub use symmetry::Symmetry;
pub use tally::Tally;
pub use text::{is_cell, parse_moves};
pub use tile::Tile;

/// Why input was refused. Each of these can also be named from the crate's root.
pub mod error {
    pub use crate::batch::BatchError;
    pub use crate::board::BoardError;
    pub use crate::direction::ParseDirectionError;
    pub use crate::game::EmptyBoardError;
    pub use crate::key::ParseKeyError;
    pub use crate::replay::ReplayError;
    pub use crate::rules::RulesError;
    pub use crate::size::SizeError;
    pub use crate::spawn::SpawnError;
    pub use crate::text::{
        ParseBoardError, ParseMovesError, ParseReplayError, ParseRulesError, TextLocation,
    };
    pub use crate::tile::TileError;
}
