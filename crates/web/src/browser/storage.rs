//! The browser's storage, which is written before the call returns, so a reload can lose nothing.

use store::Store;
use store::backend::{Browser, BrowserKeys};
use wasm_bindgen::prelude::*;

use super::dom;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = saveFile)]
    fn save_file(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
}

pub fn open() -> Store<BrowserKeys<Storage>> {
    Store::with_tab(BrowserKeys(Storage::Local), BrowserKeys(Storage::Session))
}

#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Local,
    /// It belongs to one tab, and outlasts a reload.
    Session,
}

impl Storage {
    fn with<T>(
        self,
        work: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, String> {
        let storage = match self {
            Self::Local => dom::window().local_storage(),
            Self::Session => dom::window().session_storage(),
        };
        let storage = storage.and_then(|it| it.ok_or_else(|| "no storage".into()));
        storage.and_then(work).map_err(|error| match error.dyn_ref::<js_sys::Error>() {
            Some(full) if full.name() == "QuotaExceededError" => full.name().into(),
            _ => dom::error_message(&error),
        })
    }
}

impl Browser for Storage {
    fn keys(&self) -> Result<Vec<String>, String> {
        self.with(|storage| {
            Ok(js_sys::Object::keys(&storage).iter().filter_map(|it| it.as_string()).collect())
        })
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        self.with(|storage| storage.get_item(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), String> {
        self.with(|storage| storage.set_item(key, value))
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.with(|storage| storage.remove_item(key))
    }

    fn download(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        save_file(name, bytes).map_err(|error| dom::error_message(&error))
    }
}
