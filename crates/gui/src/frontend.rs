//! One frame: input to the app, and its view to the screen.

use std::time::Duration;

use app::protocol::Event;
use app::runtime::{Session, Workers};
use app::text::Language;
use eframe::egui::{Context, Theme, Ui};

use crate::draw;
use crate::fonts::Fonts;
use crate::input::{Input, TapGuard};

#[derive(Debug)]
pub struct Frontend {
    input: Input,
    tap_guard: TapGuard,
    system_theme: Option<Theme>,
    fonts: Fonts,
    is_touch: bool,
}

impl Frontend {
    pub fn new(ctx: &Context, language: Language) -> Self {
        let mut fonts = Fonts::default();
        fonts.install(ctx, language);
        Self {
            input: Input::new(ctx),
            tap_guard: TapGuard::default(),
            system_theme: None,
            fonts,
            is_touch: false,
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
        self.fonts.install(&ctx, session.app().language());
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
