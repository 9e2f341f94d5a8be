//! Import and export. It has a store of its own over the same keys, as another tab would.

use app::protocol::Transfer;
use app::runtime::{remote, transfer};
use wasm_bindgen::prelude::*;
use web::browser::{dom, storage};

/// Takes a job and returns its result, both encoded. `phrases` are those of the job's language.
#[wasm_bindgen]
pub fn run(job: &[u8], phrases: Vec<u8>) -> Vec<u8> {
    let job = remote::decode(job).expect("the page of this build has encoded it");
    if let Transfer::Import { language, .. } = &job {
        language.phrases().supply(phrases);
    }
    remote::encode(&transfer(&storage::open(), job, dom::now().wall, |_| ()))
}

fn main() {}
