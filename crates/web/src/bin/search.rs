//! The search, which static/worker.js runs off the main thread.

use app::runtime::remote::RemoteSearcher;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Searcher(RemoteSearcher);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn missing(&self, job: &[u8]) -> Option<String> {
        self.0.missing(job).map(str::to_owned)
    }

    pub fn load(&mut self, file: String, bytes: Vec<u8>) -> Result<(), JsError> {
        self.0.load(file, bytes).map_err(|cause| JsError::new(&cause))
    }

    pub fn begin(&mut self, job: &[u8]) {
        self.0.begin(job);
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.0.step()
    }
}

fn main() {}
