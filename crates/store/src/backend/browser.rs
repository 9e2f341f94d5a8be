//! A browser's keys and values, which hold the bytes of a data folder under the same names.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::{Backend, limited};
use crate::{Result, StoreError};

/// Other pages of the same site share the storage.
const PREFIX: &str = "game2048/";

/// A page's `Storage`, and its downloads. An error is the browser's own words, which begin with
/// its name if it is a `QuotaExceededError`.
pub trait Browser {
    fn keys(&self) -> Result<Vec<String>, String>;
    fn get(&self, key: &str) -> Result<Option<String>, String>;
    fn set(&self, key: &str, value: &str) -> Result<(), String>;
    fn remove(&self, key: &str) -> Result<(), String>;
    fn download(&self, name: &str, bytes: &[u8]) -> Result<(), String>;
}

#[derive(Clone, Debug)]
pub struct BrowserKeys<B>(pub B);

impl<B: Browser> Backend for BrowserKeys<B> {
    const IS_SHARED: bool = false;

    fn names(&self, folder: &str) -> Result<Vec<String>> {
        let keys = self.0.keys().map_err(|cause| StoreError::read(folder, cause))?;
        let prefix = format!("{PREFIX}{folder}/");
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(&prefix)?.into())).collect())
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>> {
        let text = self.0.get(&key(name)).map_err(|cause| StoreError::read(name, cause))?;
        // What is not base64 is passed on as it is, to be set aside as damaged.
        let decode =
            |text: String| BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into_bytes());
        limited(limit, name, text.map(decode))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.0.set(&key(name), &BASE64_STANDARD.encode(bytes)).map_err(not_written(name))
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.0.remove(&key(name)).map_err(not_written(name))
    }

    fn save_for_player(&self, _: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let name = format!("2048-{name}");
        self.0.download(&name, bytes).map_err(not_written(&name))?;
        Ok(name)
    }

    /// Browsers give a site about 5 MB, which in base64 holds under 4.
    fn room_for_reviews(&self) -> Option<u64> {
        Some(1 << 20)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn not_written(name: &str) -> impl FnOnce(String) -> StoreError {
    move |cause| match cause.starts_with("QuotaExceededError") {
        true => StoreError::BrowserFull,
        false => StoreError::Write { file: name.into(), cause },
    }
}
