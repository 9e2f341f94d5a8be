//! Who does each job. Storing is done at once, so a reload can lose nothing. The search, import and
//! export are in modules that are fetched when they are first needed.

use std::collections::VecDeque;

use app::coach::{SearchId, SearchJob};
use app::protocol::{AfterRefresh, Event, ImportSource, Job, JobResult, Transfer};
use app::runtime::{Workers, remote, run};
use app::text::Language;
use gloo_timers::callback::Timeout;
use jiff::Timestamp;
use js_sys::Uint8Array;
use store::backend::BrowserKeys;
use store::{Backend, Store};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::storage::Storage;
use super::{dom, picture, send, update};

/// The stored games are first compared with the records this long after the start.
const FIRST_REFRESH_MILLIS: u32 = 1000;

#[wasm_bindgen(raw_module = "./modules.js")]
extern "C" {
    /// The listeners get the bytes of a result, the reason why weights could not be loaded, and the
    /// reason why the worker stopped.
    #[wasm_bindgen(js_name = listenToSearch)]
    fn listen_to_search(on_result: &JsValue, on_no_weights: &JsValue, on_stop: &JsValue);
    fn search(job: &[u8]);
    /// Resolves to the bytes of the result.
    #[wasm_bindgen(catch)]
    async fn transfer(job: Vec<u8>, phrases: Vec<u8>) -> Result<JsValue, JsValue>;
}

pub struct PageWorkers {
    store: Store<BrowserKeys<Storage>>,
    results: VecDeque<JobResult>,
    is_starting: bool,
}

impl PageWorkers {
    pub fn new(store: Store<BrowserKeys<Storage>>) -> Self {
        let listener = |react: Box<dyn Fn(JsValue)>| Closure::wrap(react).into_js_value();
        let on_result = |bytes| {
            let result = remote::decode(&Uint8Array::new(&bytes).to_vec());
            result.into_iter().for_each(|(id, it)| send(Event::Done(JobResult::Searched(id, it))));
        };
        let on_failure = |text: fn(Language, String) -> String| {
            listener(Box::new(move |cause| {
                let cause = dom::error_message(&cause);
                update(|page| page.session.handle(Event::Status(text(page.language, cause))));
            }))
        };
        let failures = [Language::no_weights, Language::solver_stopped].map(on_failure);
        listen_to_search(&listener(Box::new(on_result)), &failures[0], &failures[1]);
        Self { store, results: VecDeque::new(), is_starting: true }
    }
}

impl Workers for PageWorkers {
    fn store(&mut self, job: Job, now: Timestamp) {
        match job {
            // It reads every game, which the first move is not to wait for.
            Job::Refresh(AfterRefresh::Nothing) if std::mem::take(&mut self.is_starting) => {
                let refresh = || {
                    update(|page| {
                        page.session.workers().store(job, dom::now().wall);
                        page.session.handle(Event::Tick);
                    });
                };
                Timeout::new(FIRST_REFRESH_MILLIS, refresh).forget();
            }
            Job::Transfer(job) => {
                if let Transfer::Import { source: ImportSource::File { .. }, .. } = job {
                    self.results.push_back(JobResult::ImportProgress(0));
                }
                spawn_local(run_transfer(job));
            }
            Job::Screenshot { picture, name } => {
                let (name, png) = (format!("{name}.png"), picture::to_png(&picture));
                let file = self.store.backend().save_for_player("screenshots", &name, &png);
                self.results.push_back(JobResult::ScreenshotSaved(file));
            }
            job => run(&mut self.store, job, now, |done| self.results.push_back(done)),
        }
    }

    fn search(&mut self, search_id: SearchId, job: SearchJob) {
        search(&remote::encode(&(search_id, job)));
    }

    fn result(&mut self) -> Option<JobResult> {
        self.results.pop_front()
    }

    /// A page cannot wait.
    fn work(&mut self) -> bool {
        false
    }
}

async fn run_transfer(job: Transfer) {
    let phrases = match &job {
        Transfer::Import { language, .. } => language.phrases().bytes(),
        Transfer::Export { .. } => None,
    };
    match transfer(remote::encode(&job), phrases.unwrap_or_default().into()).await {
        Ok(bytes) => {
            let result = remote::decode(&Uint8Array::new(&bytes).to_vec());
            result.into_iter().for_each(|it| send(Event::Done(JobResult::Transferred(it))));
        }
        Err(cause) => update(|page| {
            page.session.handle(Event::Status(String::new()));
            page.session
                .handle(Event::Notice(page.language.not_downloaded(dom::error_message(&cause))));
        }),
    }
}
