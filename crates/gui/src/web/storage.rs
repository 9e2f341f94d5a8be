//! `localStorage`, which is written before the call returns, so that a reload can lose nothing.

use app::browser::Browser;
use app::stored::GameId;
use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::page;

/// Other pages of the same site share the storage.
const PREFIX: &str = "game2048/";
const TAB_GAME: &str = "game2048/tab";

#[derive(Debug)]
pub struct LocalStorage;

fn with<T>(work: impl FnOnce(Storage) -> Result<T, JsValue>) -> Result<T, String> {
    let storage =
        page::window().local_storage().and_then(|it| it.ok_or_else(|| "no localStorage".into()));
    storage.and_then(work).map_err(|error| page::words(&error))
}

impl Browser for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, String> {
        with(|storage| {
            let keys = (0..storage.length()?).filter_map(|index| storage.key(index).ok()?);
            Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
        })
    }

    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let text = with(|storage| storage.get_item(&format!("{PREFIX}{key}")))?;
        // What is not base64 is passed on as it is, to be set aside as damaged.
        Ok(text.map(|text| BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into_bytes())))
    }

    fn set(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        with(|storage| storage.set_item(&format!("{PREFIX}{key}"), &BASE64_STANDARD.encode(bytes)))
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        with(|storage| storage.remove_item(&format!("{PREFIX}{key}")))
    }

    fn download(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        page::download(name, bytes).map_err(|error| page::words(&error))
    }

    fn tab_game(&self) -> Option<GameId> {
        GameId::parse(&page::window().session_storage().ok()??.get_item(TAB_GAME).ok()??)
    }

    fn set_tab_game(&self, id: GameId) {
        if let Ok(Some(storage)) = page::window().session_storage() {
            let _ = storage.set_item(TAB_GAME, &id.to_string());
        }
    }
}
