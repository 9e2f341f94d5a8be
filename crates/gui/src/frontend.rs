//! One frame: input to the app, and its view to the screen.

use std::time::Duration;

use app::App;
use app::effect::Request;
use app::event::Event;
use app::text::Language;
use app::time::Now;
use eframe::egui::{Context, Theme, Ui};

use crate::input::Input;
use crate::{draw, fonts};

/// An [`App`], with whatever carries out its effects.
pub trait Host {
    fn app(&self) -> &App;
    fn now(&self) -> Now;
    fn handle(&mut self, event: Event);
    /// Hands the app the results that have come in, and returns what it wants of the front end.
    fn poll(&mut self) -> Vec<Request>;
}

#[derive(Debug)]
pub struct Frontend {
    input: Input,
    system_theme: Option<Theme>,
    /// Whether the fonts are still to be checked for Chinese.
    doubts_fonts: bool,
}

impl Frontend {
    /// With no `chinese_font`, the system has to have one.
    pub fn new(ctx: &Context, chinese_font: Option<&'static [u8]>) -> Self {
        fonts::install(ctx, chinese_font);
        Self { input: Input::default(), system_theme: None, doubts_fonts: chinese_font.is_none() }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut impl Host) {
        let ctx = ui.ctx().clone();
        if self.system_theme != ctx.system_theme() {
            self.system_theme = ctx.system_theme();
            host.handle(Event::SystemIsDark(self.system_theme == Some(Theme::Dark)));
        }
        let scroll = self.input.deliver(&ctx, host);
        self.check_fonts(&ctx, host);
        let (app, now) = (host.app(), host.now());
        let clicks = draw::draw(ui, &app.view(now), app.announcement(), scroll);
        if !clicks.is_empty() {
            ctx.request_repaint();
        }
        clicks.into_iter().for_each(|event| host.handle(event));
    }

    /// Lets time pass for the app, and asks for the next frame no sooner than it is needed.
    /// Returns the requests that egui cannot meet. It is called for a hidden window too.
    pub fn service(&mut self, ctx: &Context, host: &mut impl Host) -> Vec<Request> {
        host.handle(Event::Tick);
        let mut requests = host.poll();
        for request in requests.extract_if(.., |request| matches!(request, Request::Copy(_))) {
            if let Request::Copy(text) = request {
                ctx.copy_text(text);
            }
        }
        let (app, now) = (host.app(), host.now());
        if app.is_animating(now) {
            ctx.request_repaint();
        } else if let Some(wait) = app.next_wake(now) {
            // egui wakes a frame early, and would then spin until the time had come.
            let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(wait + early);
        }
        requests
    }

    fn check_fonts(&mut self, ctx: &Context, host: &mut impl Host) {
        if self.doubts_fonts && host.app().language() == Language::Chinese {
            self.doubts_fonts = false;
            let font = eframe::egui::FontId::new(14.0, fonts::MEDIUM);
            if !ctx.fonts_mut(|fonts| fonts.has_glyphs(&font, Language::Chinese.settings())) {
                host.handle(Event::NoChineseFont);
            }
        }
    }
}
