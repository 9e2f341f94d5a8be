//! The game in a web page.

mod device;
mod files;
mod history;
mod language;
mod outside;
mod page;
mod search;
mod storage;

use app::Host;
use app::protocol::{Ability, Event, Platform, Request};
use app::runtime::{Launch, Remote, Session, Start, setup};
use app::storage::Store;
use app::storage::backend::BrowserKeys;
use app::text::Language;
use eframe::egui::{Context, Pos2, RawInput, Rect, Ui, Vec2};
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::StorageEvent;

use crate::Frontend;
use history::History;
use outside::{Outside, when_answered};
use storage::Storage;

pub fn main() {
    // The worker runs this module too, and uses only its searcher.
    if web_sys::window().is_none() {
        return;
    }
    wasm_bindgen_futures::spawn_local(async {
        let text =
            new_store().settings(&app::commands()).0.language.0.unwrap_or_else(page::language);
        // So that the first frame is not in English. The shell tries again, and tells of a failure.
        let _ = language::fetch(text.phrases()).await;
        let runner = WebRunner::new();
        let create = |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(Shell::new(&creation.egui_ctx)) as Box<dyn eframe::App>)
        };
        let canvas = page::element("game").unchecked_into();
        if let Err(error) = runner.start(canvas, WebOptions::default(), Box::new(create)).await {
            return page::fail(&text.no_webgl(page::words(&error)));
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
        listen_to_the_worker(&runner);
        page::listen("webglcontextlost", move |event| stop_drawing(&event, &runner));
    });
}

fn new_store() -> Store<BrowserKeys<Storage>> {
    Store::with_tab(BrowserKeys(Storage::OfSite), BrowserKeys(Storage::OfTab))
}

fn listen_to_the_worker(runner: &WebRunner) {
    let listener = |react: fn(&mut Shell, JsValue)| {
        let runner = runner.clone();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |message| {
            if let Some(mut shell) = runner.app_mut::<Shell>() {
                react(&mut shell, message);
                shell.ctx.request_repaint();
            }
        });
        listener.into_js_value()
    };
    search::listen(
        &listener(|shell, bytes| {
            shell.session.workers().receive(&js_sys::Uint8Array::new(&bytes).to_vec());
        }),
        &listener(|shell, cause| {
            let words = shell.session.app().language().no_weights(page::words(&cause));
            shell.session.handle(Event::Status(words));
        }),
        &listener(|shell, cause| {
            let words = shell.session.app().language().solver_stopped(page::words(&cause));
            shell.session.handle(Event::Status(words));
        }),
    );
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
    session: Session<Remote<BrowserKeys<Storage>>>,
    frontend: Frontend,
    /// Whether another tab may have stored something since the last frame.
    is_stale: bool,
    /// The fragment that the address has been given.
    link: Option<String>,
    /// Firefox asks the player, so the browser is asked once a visit.
    has_asked_to_keep: bool,
    /// The language whose files were last asked for.
    fetched: Option<Language>,
    history: History,
    outside: Outside,
}

impl Shell {
    fn new(ctx: &Context) -> Self {
        let mut store = new_store();
        let host = Host {
            platform: Platform::Web,
            language: page::language(),
            zone: page::ZONE,
            entropy: page::random(),
        };
        let setup = setup(&mut store, Launch::Play(Start::Resume), host, page::now());
        let mut session =
            Session::new(setup, Remote::new(store, search::post), Box::new(page::now));
        let mut frontend = Frontend::new(ctx, session.app().language());
        if page::is_touched() {
            frontend.expect_fingers();
            session.handle(Event::Touched);
        }
        if device::has_share_sheet() {
            session.handle(Event::Able(Ability::ShareSheet));
        }
        let mut shell = Self {
            ctx: ctx.clone(),
            session,
            frontend,
            is_stale: false,
            link: None,
            has_asked_to_keep: false,
            fetched: None,
            history: History::new(),
            outside: Outside::new(ctx),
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
            self.session.handle(Event::Back);
            // The next frame gives this entry the address of what is now shown.
            self.link = None;
            page::set_fragment(None);
        }
    }

    fn meet(&mut self, request: Request) {
        let (text, outside) = (self.session.app().language(), self.outside.clone());
        let copy = move |words| {
            page::copy(words, text, move || outside.send(Event::Status(text.not_copied().into())));
        };
        match request {
            Request::KeepStorage if !std::mem::replace(&mut self.has_asked_to_keep, true) => {
                let outside = self.outside.clone();
                when_answered(device::keep_storage(), move |is_kept| {
                    if is_kept {
                        outside.send(Event::Able(Ability::KeepsStorage));
                    }
                });
            }
            Request::Copy(words) => copy(words),
            Request::CopyLink { words, fragment } => copy(words + &page::link(&fragment)),
            Request::Share { picture, mut words, fragment } => {
                words.extend(fragment.map(|fragment| format!("\n{}", page::link(&fragment))));
                let outside = self.outside.clone();
                when_answered(
                    device::open_share_sheet(&picture.to_png(), &words),
                    move |has_opened| {
                        if !has_opened {
                            outside.send(Event::Status(text.copied_instead().into()));
                            copy(words);
                        }
                    },
                );
            }
            Request::Sound(sound) => device::play(sound),
            Request::Vibrate => device::vibrate(),
            Request::PickFile => files::pick(),
            _ => {}
        }
    }
}

impl eframe::App for Shell {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if let Some(size) = page::fit_canvas() {
            input.screen_rect =
                Some(Rect::from_min_size(Pos2::ZERO, Vec2::from(size) / ctx.zoom_factor()));
        }
    }

    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // A hidden tab catches up when it is shown again.
        if !page::is_hidden() && std::mem::take(&mut self.is_stale) {
            self.session.handle(Event::Revisit);
        }
        self.outside.take().into_iter().for_each(|event| self.session.handle(event));
        self.session.handle(Event::SystemReducesMotion(page::reduces_motion()));
        self.session.handle(Event::Tick);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frontend.show(ui, &mut self.session);
        Frontend::schedule(ui.ctx(), &self.session);
        self.session.take_requests().into_iter().for_each(|request| self.meet(request));
        let view = self.session.view();
        if self.fetched.replace(view.language) != Some(view.language) {
            language::fetch_all(view.language, &self.outside);
        }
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
