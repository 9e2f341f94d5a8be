//! The first stage: a classic game and its tiles, for a new visitor to play while the rest arrives.

use std::time::Duration;

use app::play::{BoardView, LastMove};
use engine::{Direction, Game};
use wasm_bindgen::prelude::*;

const SLIDE_TIME: Duration = Duration::from_millis(100);

#[wasm_bindgen]
#[derive(Debug)]
pub struct First {
    game: Game,
    last_move: Option<LastMove>,
}

#[wasm_bindgen]
impl First {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self { game: Game::new(seed), last_move: None }
    }

    /// `direction` is an index into `Direction::ALL`. Returns whether anything moved.
    pub fn play(&mut self, direction: usize) -> bool {
        let outcome = self.game.apply(Direction::ALL[direction]);
        if outcome.moved() {
            // There is no clock here, and the time only has to tell moves apart.
            let start = Duration::from_secs(self.game.move_count());
            self.last_move = LastMove::new(outcome, SLIDE_TIME, start);
        }
        outcome.moved()
    }

    /// As HTML.
    pub fn tiles(&self) -> String {
        let board = BoardView { position: *self.game.board(), last_move: self.last_move };
        web::markup::tiles(&board, 6).into()
    }

    pub fn score(&self) -> u64 {
        self.game.score()
    }
}

fn main() {}
