//! The game in a web page, on its one thread.

mod files;
mod history;
mod page;
mod storage;
mod weights;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use app::Host;
use app::prefs::Key;
use app::protocol::{Event, Platform, Request};
use app::runtime::{Launch, Session, Slices, Start, setup};
use app::storage::Store;
use app::storage::backend::BrowserKeys;
use eframe::egui::{Context, Ui};
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use crate::Frontend;
use history::History;
use storage::Storage;
use weights::Weights;

/// What a search may take of a frame.
const SLICE: Duration = Duration::from_millis(8);

pub fn main() {
    wasm_bindgen_futures::spawn_local(async {
        let runner = WebRunner::new();
        let create = |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(Shell::new(&creation.egui_ctx)) as Box<dyn eframe::App>)
        };
        let canvas = page::element("game").unchecked_into();
        if let Err(error) = runner.start(canvas, WebOptions::default(), Box::new(create)).await {
            return page::fail(&page::language().no_webgl(page::words(&error)));
        }
        page::ready();
        let on = |name, react: fn(&mut Shell, &web_sys::Event)| {
            let runner = runner.clone();
            page::listen(name, move |event| {
                if let Some(mut shell) = runner.app_mut::<Shell>() {
                    react(&mut shell, &event);
                    shell.ctx.request_repaint();
                }
            });
        };
        for name in ["drop", "change"] {
            let runner = runner.clone();
            page::listen(name, move |event| {
                wasm_bindgen_futures::spawn_local(bring(files::of_event(&event), runner.clone()));
            });
        }
        on("hashchange", |shell, _| {
            if !History::is_at_a_layer() {
                shell.follow_link();
            }
        });
        on("popstate", |shell, _| shell.moved_in_history());
        // A phone may drop a hidden page without another word.
        on("pagehide", |shell, _| shell.session.handle(Event::Suspend));
        on("visibilitychange", |shell, _| match page::is_hidden() {
            true => shell.session.handle(Event::Suspend),
            false => shell.is_stale = true,
        });
        // The records follow from the games, and each tab's look at those may write them.
        on("storage", |shell, event| {
            let key = event.unchecked_ref::<StorageEvent>().key();
            shell.is_stale |= key.is_none_or(|key| !key.ends_with("records.2048"));
        });
        page::listen("webglcontextlost", move |event| stop_drawing(&event, &runner));
    });
}

/// eframe cannot draw again once WebGL has been taken from it, and no move may be made unseen.
fn stop_drawing(lost: &web_sys::Event, runner: &WebRunner) {
    let Some(mut shell) = runner.app_mut::<Shell>() else { return };
    shell.session.handle(Event::Suspend);
    let (words, unsaved) =
        (shell.session.app().language().drawing_lost(), shell.session.app().farewell());
    drop(shell);
    runner.destroy();
    if unsaved.is_none() {
        // This asks the browser to say when it can draw again.
        lost.prevent_default();
        page::listen("webglcontextrestored", |_| _ = page::window().location().reload());
    }
    page::fail(&format!("{words}\n\n{}", unsaved.unwrap_or_default()));
}

async fn bring(files: Vec<web_sys::File>, runner: WebRunner) {
    for file in files {
        let Some(text) = runner.app_mut::<Shell>().map(|it| it.session.app().language()) else {
            return;
        };
        let event = files::read(file, text).await;
        if let Some(mut shell) = runner.app_mut::<Shell>() {
            shell.session.handle(event);
            shell.ctx.request_repaint();
        }
    }
}

struct Shell {
    ctx: Context,
    session: Session<Slices<BrowserKeys<Storage>, Weights>>,
    frontend: Frontend,
    /// Whether another tab may have stored something since the last frame.
    is_stale: bool,
    /// The fragment that the address has been given.
    link: Option<String>,
    /// Firefox asks the player, so the browser is asked once a visit.
    has_asked_to_keep: bool,
    history: History,
    /// The browser's answer comes after the app has said that it has copied something.
    was_not_copied: Rc<Cell<bool>>,
}

impl Shell {
    fn new(ctx: &Context) -> Self {
        let mut store = Store::with_tab(BrowserKeys(Storage::OfSite), BrowserKeys(Storage::OfTab));
        let host = Host {
            platform: Platform::Web,
            language: page::language(),
            zone: page::ZONE,
            entropy: page::random(),
        };
        let setup = setup(&mut store, Launch::Play(Start::Resume), host, page::now());
        let session =
            Session::new(setup, Slices::new(store, Weights::new(ctx)), Box::new(page::now));
        let mut frontend = Frontend::new(ctx, Some(app::share::fonts::CHINESE));
        if page::is_touched() {
            frontend.expect_fingers();
        }
        let mut shell = Self {
            ctx: ctx.clone(),
            session,
            frontend,
            is_stale: false,
            link: None,
            has_asked_to_keep: false,
            history: History::new(),
            was_not_copied: Rc::default(),
        };
        shell.follow_link();
        shell
    }

    /// The fragment is taken out of the address, so that a reload does not begin a seed again.
    fn follow_link(&mut self) {
        if let Some(link) = page::fragment() {
            self.link = None;
            page::set_fragment(None);
            self.session.handle(Event::Link(link));
        }
    }

    fn moved_in_history(&mut self) {
        if self.history.moved(&self.session.view()) {
            self.session.handle(Event::Key(Key::Esc.into()));
            // The next frame gives this entry the address of what is now shown.
            self.link = None;
            page::set_fragment(None);
        }
    }

    fn copy(&self, words: String) {
        let (was_not_copied, ctx) = (Rc::clone(&self.was_not_copied), self.ctx.clone());
        page::copy(words, self.session.app().language(), move || {
            was_not_copied.set(true);
            ctx.request_repaint();
        });
    }

    /// Returns whether there is more to do.
    fn search(&mut self) -> bool {
        let end = page::now().uptime + SLICE;
        let has_more = self.session.work_while(|now| now.uptime < end);
        if let Some(cause) = self.session.workers().supply().take_failure() {
            self.session.handle(Event::Notice(self.session.app().language().no_weights(cause)));
        }
        has_more
    }
}

impl eframe::App for Shell {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        // A hidden tab catches up when it is shown again.
        if !page::is_hidden() && std::mem::take(&mut self.is_stale) {
            self.session.handle(Event::Revisit);
        }
        if self.was_not_copied.take() {
            self.session.handle(Event::Status(self.session.app().language().not_copied().into()));
        }
        self.session.handle(Event::Tick);
        if self.search() {
            ctx.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frontend.show(ui, &mut self.session);
        if self.session.workers().has_a_search_to_begin() {
            ui.ctx().request_repaint();
        }
        Frontend::schedule(ui.ctx(), &self.session);
        for request in self.session.take_requests() {
            match request {
                Request::KeepStorage if !std::mem::replace(&mut self.has_asked_to_keep, true) => {
                    page::keep_storage();
                }
                Request::Copy(words) => self.copy(words),
                Request::CopyLink { words, fragment } => self.copy(words + &page::link(&fragment)),
                Request::PickFile => files::pick(),
                _ => {}
            }
        }
        let view = self.session.view();
        page::mirror(&view);
        self.history.keep_up_with(&view);
        if self.link.as_deref() != view.link {
            self.link = view.link.map(str::to_owned);
            page::set_fragment(view.link);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
