//! One frame: input to the app, and its view to the screen.

use std::time::Duration;

use app::protocol::{Event, Request};
use app::runtime::{Session, Workers};
use app::text::Language;
use eframe::egui::{Context, Theme, Ui};

use crate::draw;
use crate::fonts::Fonts;
use crate::input::{Input, Steadiness};

#[derive(Debug)]
pub struct Frontend {
    input: Input,
    steadiness: Steadiness,
    system_theme: Option<Theme>,
    fonts: Fonts,
    is_for_fingers: bool,
}

impl Frontend {
    pub fn new(ctx: &Context, language: Language) -> Self {
        let mut fonts = Fonts::default();
        fonts.follow(ctx, language);
        Self {
            input: Input::new(ctx),
            steadiness: Steadiness::default(),
            system_theme: None,
            fonts,
            is_for_fingers: false,
        }
    }

    /// Lays the screens out for fingers from now on, as the first touch otherwise does.
    pub fn expect_fingers(&mut self) {
        self.is_for_fingers = true;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<impl Workers>) {
        let ctx = ui.ctx().clone();
        if self.system_theme != ctx.system_theme() {
            self.system_theme = ctx.system_theme();
            session.handle(Event::SystemIsDark(self.system_theme == Some(Theme::Dark)));
        }
        let scroll = self.input.deliver(&ctx, session);
        self.fonts.follow(&ctx, session.app().language());
        let view = session.view();
        let takes_clicks = self.steadiness.takes_clicks(&ctx, &view);
        let mut clicks = draw::draw(ui, &view, scroll, self.is_for_fingers);
        // Not under a finger, which is aiming at what is there now.
        if !self.is_for_fingers && ctx.input(|it| it.has_touch_screen() && !it.any_touches()) {
            self.expect_fingers();
            ctx.request_repaint();
        }
        drop(view);
        clicks.retain(|event| takes_clicks || !matches!(event, Event::Click(_) | Event::Back));
        if !clicks.is_empty() {
            ctx.request_repaint();
        }
        clicks.into_iter().for_each(|event| session.handle(event));
    }

    /// [Schedules](Self::schedule) the next frame, and returns the requests that egui cannot meet.
    pub fn service(ctx: &Context, session: &mut Session<impl Workers>) -> Vec<Request> {
        let mut requests = session.take_requests();
        for request in requests.extract_if(.., |request| matches!(request, Request::Copy(_))) {
            if let Request::Copy(text) = request {
                ctx.copy_text(text);
            }
        }
        Self::schedule(ctx, session);
        requests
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
