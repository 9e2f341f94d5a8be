//! One frame: input to the app, and its view to the screen.

use std::time::Duration;

use app::protocol::Event;
use app::runtime::{Session, Workers};
use app::text::Language;
use eframe::egui::{Context, Theme, Ui};

use crate::input::{Input, TapGuard};
use crate::{draw, fonts};

#[derive(Debug, Default)]
pub struct Frontend {
    input: Input,
    tap_guard: TapGuard,
    system_theme: Option<Theme>,
    /// The language whose fonts are installed, and how many of them had been fetched.
    fonts: Option<(Language, usize)>,
    is_touch: bool,
}

impl Frontend {
    pub fn new(ctx: &Context, language: Language) -> Self {
        Input::configure(ctx);
        let mut frontend = Self::default();
        frontend.update_fonts(ctx, language);
        frontend
    }

    fn update_fonts(&mut self, ctx: &Context, language: Language) {
        let wanted = (language, language.fonts().iter().filter_map(|font| font.bytes()).count());
        if self.fonts.replace(wanted) != Some(wanted) {
            fonts::install(ctx, language);
        }
    }

    /// Lays the screens out for fingers from now on, as the first touch otherwise does.
    pub fn use_touch_layout(&mut self) {
        self.is_touch = true;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<impl Workers>) {
        let ctx = ui.ctx().clone();
        if self.system_theme != ctx.system_theme() {
            self.system_theme = ctx.system_theme();
            session.handle(Event::SystemIsDark(self.system_theme == Some(Theme::Dark)));
        }
        let scroll = self.input.dispatch(&ctx, session);
        self.update_fonts(&ctx, session.app().language());
        let view = session.view();
        let accepts_clicks = self.tap_guard.accepts_clicks(&ctx, &view);
        let mut clicks = draw::draw(ui, &view, scroll, self.is_touch);
        // Switch layouts only once the finger has lifted, since it is aiming at what is there now.
        if !self.is_touch && ctx.input(|it| it.has_touch_screen() && !it.any_touches()) {
            self.use_touch_layout();
            ctx.request_repaint();
        }
        drop(view);
        clicks.retain(|event| accepts_clicks || !matches!(event, Event::Click(_) | Event::Back));
        if !clicks.is_empty() {
            ctx.request_repaint();
        }
        clicks.into_iter().for_each(|event| session.handle(event));
    }

    /// Asks for the next frame no sooner than it is needed.
    pub fn schedule(ctx: &Context, session: &Session<impl Workers>) {
        if session.app().is_animating(session.now()) {
            ctx.request_repaint();
        } else if let Some(wait) = session.next_wake() {
            // egui wakes a frame early, and would then spin until the time had come.
            let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(wait + early);
        }
    }
}
