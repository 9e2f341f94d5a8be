//! One frame: input to the app, and its view to the screen.

use std::time::Duration;

use app::protocol::{Event, TapGuard};
use app::runtime::{Session, Workers};
use app::text::Language;
use eframe::egui::{Context, Theme, Ui};

use crate::input::Input;
use crate::{draw, fonts};

#[derive(Debug, Default)]
pub struct Frontend {
    input: Input,
    tap_guard: TapGuard,
    system_theme: Option<Theme>,
    /// The language whose fonts are installed.
    fonts: Option<Language>,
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
        if self.fonts.replace(language) != Some(language) {
            fonts::install(ctx, language);
        }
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
        let mut clicks = draw::draw(ui, &view, scroll, self.is_touch);
        // Switch layouts only once the finger has lifted, since it is aiming at what is there now.
        if !self.is_touch && ctx.input(|it| it.has_touch_screen() && !it.any_touches()) {
            self.is_touch = true;
            ctx.request_repaint();
        }
        let tap = ctx.input(|it| it.pointer.interact_pos().filter(|_| it.pointer.any_click()));
        let now = Duration::from_secs_f64(ctx.input(|it| it.time));
        if let (Some(click), Some(at)) = (clicks.first(), tap)
            && !self.tap_guard.allows(&view, click, at.into(), now)
        {
            clicks.clear();
        }
        let is_animating = view.is_animating();
        drop(view);
        if is_animating || !clicks.is_empty() {
            ctx.request_repaint();
        }
        clicks.into_iter().for_each(|event| session.handle(event));
    }

    /// Asks for the next frame no sooner than it is needed.
    pub fn schedule(ctx: &Context, session: &Session<impl Workers>) {
        if let Some(wait) = session.next_wake() {
            // egui wakes a frame early, and would then spin until the time had come.
            let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(wait + early);
        }
    }
}
