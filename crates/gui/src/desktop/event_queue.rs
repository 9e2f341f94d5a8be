//! Events that arrive between frames: from signals, or from other threads.

use std::sync::{Arc, Mutex, PoisonError};

use app::protocol::Event;
use eframe::egui::Context;

#[derive(Clone)]
pub struct EventQueue {
    events: Arc<Mutex<Vec<Event>>>,
    ctx: Context,
}

impl EventQueue {
    pub fn new(ctx: &Context) -> Self {
        Self { events: Arc::default(), ctx: ctx.clone() }
    }

    /// Queues an event, and asks for a frame to handle it.
    pub fn send(&self, event: Event) {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).push(event);
        self.ctx.request_repaint();
    }

    pub fn take(&self) -> Vec<Event> {
        std::mem::take(&mut self.events.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
