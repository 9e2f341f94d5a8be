//! The browser answers in its own time, between frames.

use std::cell::RefCell;
use std::rc::Rc;

use app::protocol::Event;
use eframe::egui::Context;
use wasm_bindgen_futures::JsFuture;

/// Events for the next frame.
#[derive(Clone)]
pub struct Outside {
    events: Rc<RefCell<Vec<Event>>>,
    ctx: Context,
}

impl Outside {
    pub fn new(ctx: &Context) -> Self {
        Self { events: Rc::default(), ctx: ctx.clone() }
    }

    pub fn send(&self, event: Event) {
        self.events.borrow_mut().push(event);
        self.ctx.request_repaint();
    }

    pub fn take(&self) -> Vec<Event> {
        self.events.take()
    }
}

/// For a promise of a yes or a no. One that fails is a no.
pub fn when_answered(promise: js_sys::Promise, then: impl FnOnce(bool) + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        then(JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy()));
    });
}
