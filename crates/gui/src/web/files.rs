//! Files that are dropped on the page, or picked.

use app::protocol::{Event, ImportSource};
use app::text::Language;
use store::{ImportFile, StoreError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File, HtmlInputElement};

use super::page;

fn picker() -> HtmlInputElement {
    page::element("picker").unchecked_into()
}

/// The chosen files arrive as a `change` event.
pub fn pick() {
    picker().click();
}

/// The files of a `drop` or a `change` event.
pub fn of_event(event: &web_sys::Event) -> Vec<File> {
    let list = match event.dyn_ref::<DragEvent>() {
        Some(drop) => drop.data_transfer().and_then(|data| data.files()),
        None => picker().files(),
    };
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let files = files.collect();
    // Without this, the same file could not be picked twice.
    picker().set_value("");
    files
}

pub async fn read(file: File, language: Language) -> Event {
    let name = file.name();
    let start = match file.slice_with_i32_and_i32(0, 4) {
        Ok(start) => JsFuture::from(start.array_buffer()).await.ok(),
        Err(_) => None,
    };
    let limit = ImportFile::limit(
        &start.map(|it| js_sys::Uint8Array::new(&it).to_vec()).unwrap_or_default(),
    );
    let error = if file.size() > limit as f64 {
        StoreError::TooLarge { file: name, limit }
    } else {
        match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => {
                let (name, bytes) = (
                    app::chars::printable(&name).into(),
                    js_sys::Uint8Array::new(&buffer).to_vec(),
                );
                return Event::Import(ImportSource::File { name, bytes });
            }
            Err(error) => StoreError::Read { file: name, cause: page::error_message(&error) },
        }
    };
    Event::Notice(language.store_error(&error))
}
