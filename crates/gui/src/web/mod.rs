//! The game in a web page.

mod device;
mod files;
mod history;
mod language;
mod page;
mod search;
mod storage;

use app::Host;
use app::protocol::{Capabilities, Capability, Event, Request};
use app::runtime::{Inline, Launch, SearchSite, Session, read_settings, setup};
use app::text::Language;
use eframe::egui::{Context, Pos2, RawInput, Rect, Ui, Vec2};
use eframe::{WebOptions, WebRunner};
use store::Store;
use store::backend::BrowserKeys;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageEvent;

use crate::Frontend;
use crate::event_queue::EventQueue;
use history::History;
use storage::Storage;

pub fn main() {
    // The worker runs this module too, and uses only its searcher.
    if web_sys::window().is_none() {
        return;
    }
    spawn_local(async {
        let language = read_settings(&new_store()).0.language.0.unwrap_or_else(page::language);
        // So that the first frame is not in English. The app retries, and reports a failure.
        let _ = language::fetch(language.phrases()).await;
        let runner = WebRunner::new();
        let create = |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(WebApp::new(&creation.egui_ctx)) as Box<dyn eframe::App>)
        };
        let canvas = page::element("game").unchecked_into();
        if let Err(error) = runner.start(canvas, WebOptions::default(), Box::new(create)).await {
            return page::fail(&language.no_webgl(page::error_message(&error)));
        }
        page::ready();
        let on = |name, react: fn(&mut WebApp, &web_sys::Event)| {
            let runner = runner.clone();
            page::listen(name, move |event| update(&runner, |app| react(app, &event)));
        };
        on("drop", WebApp::open_files);
        on("change", WebApp::open_files);
        on("hashchange", |app, _| {
            if !History::is_at_own_entry() {
                app.follow_link();
            }
        });
        on("popstate", |app, _| app.on_popstate());
        // A phone may discard a hidden page without another event.
        on("pagehide", |app, _| app.session.handle(Event::Suspend));
        on("visibilitychange", |app, _| match page::is_hidden() {
            true => app.session.handle(Event::Suspend),
            false => app.is_stale = true,
        });
        // Records derive from the games, and any tab that reads the games may rewrite them.
        on("storage", |app, event| {
            let key = event.unchecked_ref::<StorageEvent>().key();
            app.is_stale |= key.is_none_or(|key| !key.ends_with("records.2048"));
        });
        listen_to_the_worker(&runner);
        page::listen("webglcontextlost", move |event| stop_drawing(&event, &runner));
    });
}

fn new_store() -> Store<BrowserKeys<Storage>> {
    Store::with_tab(BrowserKeys(Storage::Local), BrowserKeys(Storage::Session))
}

/// Changes the running app from a browser's callback, and asks for a frame.
fn update(runner: &WebRunner, change: impl FnOnce(&mut WebApp)) {
    if let Some(mut app) = runner.app_mut::<WebApp>() {
        change(&mut app);
        app.ctx.request_repaint();
    }
}

fn listen_to_the_worker(runner: &WebRunner) {
    let listener = |react: fn(&mut WebApp, JsValue)| {
        let runner = runner.clone();
        let listener = move |message| update(&runner, |app| react(app, message));
        Closure::<dyn Fn(JsValue)>::new(listener).into_js_value()
    };
    search::listen(
        &listener(|app, bytes| {
            app.session.workers().receive(&js_sys::Uint8Array::new(&bytes).to_vec());
        }),
        &listener(|app, cause| {
            let text = app.session.app().language().no_weights(page::error_message(&cause));
            app.session.handle(Event::Status(text));
        }),
        &listener(|app, cause| {
            let text = app.session.app().language().solver_stopped(page::error_message(&cause));
            app.session.handle(Event::Status(text));
        }),
    );
}

/// eframe cannot recover a lost WebGL context, and the player must not make moves unseen.
fn stop_drawing(lost: &web_sys::Event, runner: &WebRunner) {
    let Some(mut app) = runner.app_mut::<WebApp>() else { return };
    app.session.handle(Event::Suspend);
    let (text, unsaved) =
        (app.session.app().language().drawing_lost(), app.session.app().unsaved_warning());
    drop(app);
    runner.destroy();
    if unsaved.is_none() {
        // This asks the browser to say when it can draw again.
        lost.prevent_default();
        page::listen("webglcontextrestored", |_| _ = page::window().location().reload());
    }
    page::fail(&format!("{text}\n\n{}", unsaved.unwrap_or_default()));
}

/// Calls `then` with a promise's yes or no. A rejected promise counts as no.
fn on_resolved(promise: js_sys::Promise, then: impl FnOnce(bool) + 'static) {
    spawn_local(async move { then(JsFuture::from(promise).await.is_ok_and(|it| it.is_truthy())) });
}

struct WebApp {
    ctx: Context,
    session: Session<Inline<BrowserKeys<Storage>>>,
    frontend: Frontend,
    /// Whether another tab may have stored something since the last frame.
    is_stale: bool,
    /// The fragment that was last put in the address bar.
    link: Option<String>,
    /// Firefox asks the player, so the browser is asked once a visit.
    has_asked_to_persist: bool,
    /// The language whose files were last asked for.
    fetched: Option<Language>,
    history: History,
    queue: EventQueue,
}

impl WebApp {
    fn new(ctx: &Context) -> Self {
        let mut store = new_store();
        let host = Host {
            capabilities: Capabilities::WEB,
            language: page::language(),
            zone: page::ZONE,
            entropy: page::random(),
        };
        let setup = setup(&mut store, Launch::Resume, host, page::now());
        let mut session = Session::new(
            setup,
            Inline::new(store, SearchSite::Remote(search::post)),
            Box::new(page::now),
        );
        let mut frontend = Frontend::new(ctx, session.app().language());
        if page::has_coarse_pointer() {
            frontend.use_touch_layout();
            session.handle(Event::Touched);
        }
        if device::has_share_sheet() {
            session.handle(Event::Capability(Capability::ShareSheet));
        }
        let mut app = Self {
            ctx: ctx.clone(),
            session,
            frontend,
            is_stale: false,
            link: None,
            has_asked_to_persist: false,
            fetched: None,
            history: History::new(),
            queue: EventQueue::new(ctx),
        };
        app.follow_link();
        app
    }

    /// The fragment is taken out of the address, so that a reload does not begin a seed again.
    fn follow_link(&mut self) {
        if let Some(link) = page::fragment() {
            self.link = None;
            page::set_fragment(None);
            self.session.handle(Event::Link(link));
        }
    }

    fn on_popstate(&mut self) {
        if self.history.on_popstate(&self.session.view()) {
            self.session.handle(Event::Back);
            // The next frame gives this entry the address of what is now shown.
            self.link = None;
            page::set_fragment(None);
        }
    }

    fn open_files(&mut self, event: &web_sys::Event) {
        let (files, queue) = (files::of_event(event), self.queue.clone());
        let language = self.session.app().language();
        spawn_local(async move {
            for file in files {
                queue.send(files::read(file, language).await);
            }
        });
    }

    fn handle_request(&mut self, request: Request) {
        let (language, queue) = (self.session.app().language(), self.queue.clone());
        let copy = move |text| {
            let refused = Event::Status(language.not_copied().into());
            page::copy(text, language, move || queue.send(refused));
        };
        match request {
            Request::KeepStorage if !std::mem::replace(&mut self.has_asked_to_persist, true) => {
                let queue = self.queue.clone();
                on_resolved(device::keep_storage(), move |is_kept| {
                    if is_kept {
                        queue.send(Event::Capability(Capability::PersistentStorage));
                    }
                });
            }
            Request::Copy(text) => copy(text),
            Request::CopyLink { text, fragment } => copy(text + &page::link(&fragment)),
            Request::Share { picture, mut text, fragment } => {
                text.extend(fragment.map(|fragment| format!("\n{}", page::link(&fragment))));
                let queue = self.queue.clone();
                let opening = device::open_share_sheet(&picture.to_png(), &text);
                on_resolved(opening, move |has_opened| {
                    if !has_opened {
                        queue.send(Event::Status(language.copied_instead().into()));
                        copy(text);
                    }
                });
            }
            Request::Sound(sound) => device::play(sound),
            Request::Vibrate => device::vibrate(),
            Request::PickFile => files::pick(),
            _ => {}
        }
    }
}

impl eframe::App for WebApp {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if let Some(size) = page::fit_canvas() {
            input.screen_rect =
                Some(Rect::from_min_size(Pos2::ZERO, Vec2::from(size) / ctx.zoom_factor()));
        }
    }

    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // A hidden tab catches up when it is shown again.
        if !page::is_hidden() && std::mem::take(&mut self.is_stale) {
            self.session.handle(Event::Reload);
        }
        self.queue.take().into_iter().for_each(|event| self.session.handle(event));
        self.session.handle(Event::SystemReducesMotion(page::reduces_motion()));
        self.session.handle(Event::Tick);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frontend.show(ui, &mut self.session);
        Frontend::schedule(ui.ctx(), &self.session);
        self.session.take_requests().into_iter().for_each(|request| self.handle_request(request));
        let view = self.session.view();
        if self.fetched.replace(view.language) != Some(view.language) {
            language::fetch_all(view.language, &self.queue);
        }
        page::update_dom(&view);
        self.history.sync(&view);
        if self.link.as_deref() != view.link {
            self.link = view.link.map(str::to_owned);
            page::set_fragment(view.link);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
