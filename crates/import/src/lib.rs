#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc)]

mod board;
mod game;

pub use board::{BoardError, read_board};
pub use game::{GameError, MAX_GAME_LEN, read_game, read_game_bytes};
