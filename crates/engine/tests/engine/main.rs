//! The engine through its public API alone.

mod api;
mod batches;
mod board_text;
mod common_bugs;
mod given_spawns;
mod modes;
mod play_properties;
mod plurals;
mod round_trips;
mod searching;
mod slide_properties;
mod spawns;
mod strategies;
mod vectors;

use engine::{Board, Game, Rules};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn game_from(text: &str) -> Game {
    Game::from_board(board(text), Rules::default(), 1).unwrap()
}
