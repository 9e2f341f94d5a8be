//! Fetches the phrases and the fonts of the language in use. Until they come, the game is in English
//! and the browser draws any missing glyph.

use app::protocol::Event;
use app::text::{Asset, Language};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::outside::Outside;
use super::page;

#[wasm_bindgen]
extern "C" {
    /// That of start.js. It comes to an `ArrayBuffer`.
    #[wasm_bindgen(js_name = fetchToKeep)]
    fn fetch_to_keep(file: &str) -> js_sys::Promise;
}

/// The error is its cause, in words.
pub async fn fetch(asset: &Asset) -> Result<(), String> {
    if asset.bytes().is_none() {
        let buffer = JsFuture::from(fetch_to_keep(asset.name())).await;
        asset.supply(js_sys::Uint8Array::new(&buffer.map_err(|it| page::words(&it))?).to_vec());
    }
    asset.bytes().map(drop).ok_or_else(|| format!("{} is not that of this build", asset.name()))
}

pub fn fetch_all(language: Language, outside: &Outside) {
    for asset in [language.phrases()].into_iter().chain(language.fonts()) {
        let outside = outside.clone();
        spawn_local(async move {
            outside.send(match fetch(asset).await {
                // Not a message, since it is the messages that are missing.
                Err(cause) if language.phrases().name() == asset.name() => Event::Status(format!(
                    "{} could not be downloaded ({cause}), so the game is in English.",
                    language.own_name()
                )),
                _ => Event::Tick,
            });
        });
    }
}
