//! Features that only some devices have. The functions are defined in device.js.

use app::protocol::Sound;
use wasm_bindgen::prelude::*;

use crate::sound::{RATE, samples};

#[wasm_bindgen(js_namespace = device)]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);

    pub fn vibrate();

    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;

    /// The promise resolves to whether the sheet opened.
    #[wasm_bindgen(js_name = openShareSheet)]
    pub fn open_share_sheet(png: &[u8], text: &str) -> js_sys::Promise;

    /// The promise resolves to whether the browser agreed.
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage() -> js_sys::Promise;
}

pub fn play(sound: Sound) {
    play_sound(&samples(sound), RATE);
}
