//! The solver's weights, each file fetched when a game of its rules first needs it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use app::coach::SearchJob;
use app::runtime::SolverSupply;
use eframe::egui::Context;
use solver::Solver;
use wasm_bindgen::prelude::*;

use super::page;

/// After a failure, searches do without the weights for this long.
const RETRY: Duration = Duration::from_secs(60);

pub struct Weights {
    /// The file that was needed last. The others are let go, and the worker keeps their bytes.
    file: Option<&'static str>,
    state: State,
    /// Why the last fetch failed, until that has been told.
    failure: Option<String>,
    is_standing_in: bool,
    ctx: Context,
}

enum State {
    Unasked,
    Fetching(Rc<Cell<Option<Result<Solver, String>>>>),
    Ready(Solver),
    FailedAt(Duration),
}

impl Weights {
    pub fn new(ctx: &Context) -> Self {
        Self {
            file: None,
            state: State::Unasked,
            failure: None,
            is_standing_in: false,
            ctx: ctx.clone(),
        }
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.failure.take()
    }

    fn begin_fetch(&mut self, file: &'static str) {
        let (slot, ctx) = (Rc::default(), self.ctx.clone());
        self.state = State::Fetching(Rc::clone(&slot));
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = fetch(file).await.map_err(|error| page::words(&error));
            slot.set(Some(
                bytes.and_then(|it| Solver::from_bytes(&it).map_err(|it| it.to_string())),
            ));
            ctx.request_repaint();
        });
    }
}

impl SolverSupply for Weights {
    fn solver_for(&mut self, job: &SearchJob) -> Option<Solver> {
        let now = page::now().uptime;
        self.is_standing_in = false;
        let Some(file) = job.weights() else { return Some(Solver::hand_written()) };
        if self.file.replace(file) != Some(file) {
            self.state = State::Unasked;
        }
        match &self.state {
            State::Ready(solver) => return Some(solver.clone()),
            State::FailedAt(time) if now < *time + RETRY => {
                self.is_standing_in = true;
                return Some(Solver::hand_written());
            }
            State::Unasked | State::FailedAt(_) => self.begin_fetch(file),
            State::Fetching(slot) => {
                let fetched = slot.take()?.map_err(|cause| self.failure = Some(cause));
                self.state = fetched.map_or(State::FailedAt(now), State::Ready);
                return self.solver_for(job);
            }
        }
        None
    }

    fn is_standing_in(&self) -> bool {
        self.is_standing_in
    }
}

#[wasm_bindgen]
extern "C" {
    /// From start.js. It shows how far it has come, and gives up on a silent server.
    #[wasm_bindgen(catch, js_name = fetchWeights)]
    async fn fetch_weights(file: &str) -> Result<JsValue, JsValue>;
}

async fn fetch(file: &str) -> Result<Vec<u8>, JsValue> {
    Ok(js_sys::Uint8Array::new(&fetch_weights(file).await?).to_vec())
}
