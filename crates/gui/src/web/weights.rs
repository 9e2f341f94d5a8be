//! The solver's weights, fetched when they are first needed.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::Context;
use solver::Solver;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::page;

/// After a failure, searches do without the weights for this long.
const RETRY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub enum Weights {
    #[default]
    Unasked,
    Fetching(Rc<Cell<Option<Result<Solver, String>>>>),
    Ready(Solver),
    FailedAt(Duration),
}

impl Weights {
    /// `None` while they are on their way. A failure is returned once.
    pub fn get(&mut self, ctx: &Context) -> Option<Result<Solver, String>> {
        let now = page::now().uptime;
        match self {
            Self::Ready(solver) => Some(Ok(solver.clone())),
            Self::FailedAt(time) if now < *time + RETRY => Some(Ok(Solver::hand_written())),
            Self::Fetching(slot) => {
                let result = slot.take()?;
                *self = result.clone().map_or(Self::FailedAt(now), Self::Ready);
                Some(result)
            }
            Self::Unasked | Self::FailedAt(_) => {
                let (slot, ctx) = (Rc::default(), ctx.clone());
                *self = Self::Fetching(Rc::clone(&slot));
                wasm_bindgen_futures::spawn_local(async move {
                    let bytes = fetch().await.map_err(|error| page::words(&error));
                    slot.set(Some(
                        bytes.and_then(|it| Solver::from_bytes(&it).map_err(|it| it.to_string())),
                    ));
                    ctx.request_repaint();
                });
                None
            }
        }
    }
}

async fn fetch() -> Result<Vec<u8>, JsValue> {
    // From start.js: the worker that keeps the weights for offline use has to see this request.
    let worker = js_sys::Reflect::get(&page::window(), &"offlineReady".into())?;
    JsFuture::from(js_sys::Promise::resolve(&worker)).await?;
    let response = JsFuture::from(page::window().fetch_with_str("classic.weights")).await?;
    let response: web_sys::Response = response.unchecked_into();
    if !response.ok() {
        return Err(format!("HTTP {}", response.status()).into());
    }
    Ok(js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
