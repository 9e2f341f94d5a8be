//! The running page: each event goes to the session, and the document is then brought up to date.

mod document;
pub mod dom;
mod files;
mod first_stage;
mod history;
mod keys;
mod listeners;
mod picture;
mod requests;
pub mod storage;
mod workers;

use std::cell::RefCell;

use app::Host;
use app::protocol::{Capabilities, Event, TapGuard};
use app::runtime::{Session, read_settings};
use app::text::Language;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use document::Document;
use history::History;
use workers::PageWorkers;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    /// Resolves to an `ArrayBuffer`.
    #[wasm_bindgen(catch, js_name = fetchPhrases)]
    async fn fetch_phrases_file(file: &str) -> Result<JsValue, JsValue>;
}

thread_local!(static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) });

struct Page {
    session: Session<PageWorkers>,
    document: Document,
    history: History,
    tap_guard: TapGuard,
    /// The timer for the next tick.
    timer: Option<Timeout>,
    /// The language whose phrases were last asked for.
    language: Language,
}

/// `end_first_stage` is called at the last moment, so that no move falls between the two stages.
pub async fn start(end_first_stage: impl FnOnce() -> Option<String>) {
    let host = Host {
        capabilities: Capabilities::WEB,
        language: dom::language(),
        zone: dom::ZONE,
        entropy: dom::random(),
    };
    let language = read_settings(&storage::open()).0.language.0.unwrap_or(host.language);
    // So that the first screen is not in English.
    let failure = fetch_phrases(language).await;
    PAGE.set(Some(Page {
        session: first_stage::take_over(end_first_stage().as_deref(), host),
        document: Document::default(),
        history: History::new(),
        tap_guard: TapGuard::default(),
        timer: None,
        language,
    }));
    update(|page| {
        listeners::listen(page);
        failure.into_iter().for_each(|event| page.session.handle(event));
    });
}

pub fn send(event: Event) {
    update(|page| page.session.handle(event));
}

/// Events that the page itself causes meanwhile, such as a click on the file picker, are ignored.
fn with_page(change: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        page.try_borrow_mut().iter_mut().flat_map(|it| it.as_mut()).next().map(change)
    });
}

fn update(change: impl FnOnce(&mut Page)) {
    with_page(|page| {
        change(page);
        page.show();
    });
}

/// Returns the message for the player, if they could not be fetched.
async fn fetch_phrases(language: Language) -> Option<Event> {
    let phrases = Some(language.phrases()).filter(|it| it.bytes().is_none())?;
    let cause = match fetch_phrases_file(phrases.name()).await {
        Ok(buffer) => {
            phrases.supply(js_sys::Uint8Array::new(&buffer).to_vec());
            format!("{} is not from this build", phrases.name())
        }
        Err(error) => dom::error_message(&error),
    };
    // Not translated, since the translations are what is missing.
    let name = language.own_name();
    let text = format!("{name} could not be downloaded ({cause}), so the game is in English.");
    phrases.bytes().is_none().then_some(Event::Status(text))
}

impl Page {
    fn show(&mut self) {
        let language = self.session.app().language();
        if std::mem::replace(&mut self.language, language) != language {
            spawn_local(async move { send(fetch_phrases(language).await.unwrap_or(Event::Tick)) });
        }
        let view = self.session.view();
        self.document.show(&view);
        self.history.sync(&view);
        drop(view);
        self.session.take_requests().into_iter().for_each(|it| requests::handle(it, language));
        let millis = self.session.next_wake().map(|wait| wait.as_millis().min(1 << 30) as u32 + 1);
        self.timer = millis.map(|millis| Timeout::new(millis, || send(Event::Tick)));
    }
}
