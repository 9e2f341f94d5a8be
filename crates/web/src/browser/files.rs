//! Files that are dropped on the page, or picked.

use app::chars::printable;
use app::protocol::{Event, ImportSource};
use app::text::Language;
use store::{ImportFile, StoreError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DragEvent, File, HtmlInputElement};

use super::{dom, send};

fn picker() -> HtmlInputElement {
    dom::element("#picker").unchecked_into()
}

/// The chosen files arrive as a `change` event.
pub fn pick() {
    picker().click();
}

/// Imports the files of a `drop` or a `change` event.
pub fn open(event: &web_sys::Event, language: Language) {
    let list = match event.dyn_ref::<DragEvent>() {
        Some(drop) => drop.data_transfer().and_then(|data| data.files()),
        None => picker().files(),
    };
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let files: Vec<_> = files.collect();
    // Or the browser would open a dropped file in the game's place.
    event.prevent_default();
    // Without this, the same file could not be picked twice.
    picker().set_value("");
    spawn_local(async move {
        for file in files {
            let failure = |error| Event::Notice(language.store_error(&error));
            send(read(&file).await.map_or_else(failure, Event::Import));
        }
    });
}

async fn read(file: &File) -> Result<ImportSource, StoreError> {
    let name = printable(&file.name()).into_owned();
    let failed = |error| StoreError::Read { file: name.clone(), cause: dom::error_message(&error) };
    let start = file.slice_with_i32_and_i32(0, 4).map_err(failed)?;
    let limit = ImportFile::limit(&bytes(&start).await.map_err(failed)?);
    if file.size() > limit as f64 {
        return Err(StoreError::TooLarge { file: name, limit });
    }
    Ok(ImportSource::File { bytes: bytes(file).await.map_err(failed)?, name })
}

async fn bytes(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(js_sys::Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}
