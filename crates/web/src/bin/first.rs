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
        let before = *self.game.board();
        let (outcome, serial) =
            (self.game.apply(Direction::ALL[direction]), self.game.move_count());
        if outcome.moved() {
            self.last_move =
                Some(LastMove { before, outcome, slide_time: SLIDE_TIME, serial, phase: 0.0 });
        }
        outcome.moved()
    }

    /// As HTML.
    pub fn tiles(&self) -> String {
        web::markup::tiles(
            &BoardView { position: *self.game.board(), last_move: self.last_move },
            6,
        )
        .into()
    }

    pub fn score(&self) -> u64 {
        self.game.score()
    }
}

fn main() {}
