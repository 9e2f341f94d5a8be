//! Fetches the phrases and the fonts of the language in use. Until they come, the game is in English
//! and the browser draws any missing glyph.

use app::protocol::Event;
use app::text::{Asset, Language};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page;
use crate::event_queue::EventQueue;

#[wasm_bindgen]
extern "C" {
    /// Defined in start.js. The promise resolves to an `ArrayBuffer`.
    #[wasm_bindgen(js_name = fetchAndCache)]
    fn fetch_and_cache(file: &str) -> js_sys::Promise;
}

/// Fails with a message that gives the cause.
pub async fn fetch(asset: &Asset) -> Result<(), String> {
    if asset.bytes().is_none() {
        let buffer = JsFuture::from(fetch_and_cache(asset.name())).await;
        asset.supply(
            js_sys::Uint8Array::new(&buffer.map_err(|it| page::error_message(&it))?).to_vec(),
        );
    }
    asset.bytes().map(drop).ok_or_else(|| format!("{} is not from this build", asset.name()))
}

pub fn fetch_all(language: Language, queue: &EventQueue) {
    for asset in [language.phrases()].into_iter().chain(language.fonts()) {
        let queue = queue.clone();
        spawn_local(async move {
            queue.send(match fetch(asset).await {
                // Not translated, since the translations are what is missing.
                Err(cause) if language.phrases().name() == asset.name() => Event::Status(format!(
                    "{} could not be downloaded ({cause}), so the game is in English.",
                    language.own_name()
                )),
                _ => Event::Tick,
            });
        });
    }
}
