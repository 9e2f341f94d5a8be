//! The whole game, but for the search, import and export.

use engine::Direction;
use wasm_bindgen::prelude::*;

/// `first_stage` ends the game that was begun before this module came, and returns it as text.
#[wasm_bindgen]
pub async fn start(first_stage: js_sys::Function) {
    web::browser::start(move || first_stage.call0(&JsValue::NULL).ok()?.as_string()).await;
}

/// `direction` is an index into `Direction::ALL`.
#[wasm_bindgen]
pub fn swipe(direction: usize) {
    web::browser::send(app::protocol::Event::Swipe(Direction::ALL[direction]));
}

fn main() {}
