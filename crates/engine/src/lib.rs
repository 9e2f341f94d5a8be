#![doc = include_str!("../README.md")]

mod batch;
mod board;
mod board4;
mod cell;
mod direction;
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
mod simd;
mod size;
mod slide;
mod spawn;
mod status;
mod stream;
mod symmetry;
mod tally;
mod text;
mod tile;

pub use batch::{Batch, BatchError};
pub use board::{Board, BoardError};
pub use board4::Board4;
pub use cell::Cell;
pub use direction::{Direction, ParseDirectionError};
pub use game::{EmptyBoardError, Game};
pub use key::{Key, ParseKeyError};
pub use move_mask::MoveMask;
pub use outcome::{Merge, MoveOutcome, Slide};
pub use recorded_move::RecordedMove;
pub use replay::{Replay, ReplayError};
pub use rules::{Rules, RulesError};
pub use size::{Size, SizeError};
#[cfg(feature = "fresh-seeds")]
pub use spawn::fresh_seed;
pub use spawn::{Spawn, SpawnError};
pub use status::Status;
pub use symmetry::Symmetry;
pub use tally::Tally;
pub use text::{
    ParseBoardError, ParseMovesError, ParseReplayError, TextLocation, is_cell, parse_moves,
};
pub use tile::{Tile, TileError};
