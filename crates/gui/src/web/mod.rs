//! The game in a web page.

mod host;
mod page;
mod storage;
mod weights;

use app::effect::Request;
use app::event::Event;
use eframe::egui::{Context, Ui};
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::JsCast;

use crate::{Frontend, Host};
use host::WebHost;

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
        let send = move |event: fn() -> Option<Event>| {
            let runner = runner.clone();
            move || {
                if let (Some(event), Some(mut shell)) = (event(), runner.app_mut::<Shell>()) {
                    shell.host.handle(event);
                    shell.ctx.request_repaint();
                }
            }
        };
        page::listen("hashchange", send(|| page::take_link().map(Event::Link)));
        // A phone may drop a hidden page without another word.
        page::listen("visibilitychange", send(|| page::is_hidden().then_some(Event::Suspend)));
        page::listen("pagehide", send(|| Some(Event::Suspend)));
    });
}

struct Shell {
    ctx: Context,
    host: WebHost,
    frontend: Frontend,
}

impl Shell {
    fn new(ctx: &Context) -> Self {
        let mut host = WebHost::new(ctx);
        page::take_link().into_iter().for_each(|link| host.handle(Event::Link(link)));
        Self { ctx: ctx.clone(), host, frontend: Frontend::new(ctx, Some(app::fonts::CHINESE)) }
    }
}

impl eframe::App for Shell {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.host.search();
        self.host.handle(Event::Tick);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frontend.show(ui, &mut self.host);
        for request in self.frontend.service(ui.ctx(), &mut self.host) {
            if let Request::CopyLink(fragment) = request {
                page::copy_link(&fragment, self.host.app().language());
            }
        }
        page::mirror(&self.host.app().view(self.host.now()), self.host.app().announcement());
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
