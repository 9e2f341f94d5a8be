//! Takes keys and swipes away from egui and gives them to the app, which keeps its own focus.

mod keys;

use std::collections::VecDeque;

use app::prefs::{Chord, Key};
use app::protocol::{Event, Screen, fits_a_field, swipe};
use app::runtime::{Session, Workers};
use eframe::egui::{self, Context, PointerButton, Pos2};
use engine::Direction;

/// In points.
const SWIPE: f32 = 24.0;

#[derive(Debug, Default)]
pub struct Input {
    /// Events that must wait until the text field has taken those before them.
    waiting: VecDeque<egui::Event>,
    /// Where the pointer went down, until that has become a swipe.
    pressed_at: Option<Pos2>,
}

impl Input {
    /// Returns how far the keys scroll the page, in points.
    pub fn deliver(&mut self, ctx: &Context, session: &mut Session<impl Workers>) -> f32 {
        self.waiting.extend(ctx.input_mut(|input| std::mem::take(&mut input.events)));
        let (mut for_egui, mut has_typed, mut scroll) = (Vec::new(), false, 0.0);
        let mut has_pressed = false;
        while let Some(event) = self.waiting.pop_front() {
            if let Some(direction) = self.swipe(&event) {
                session.handle(Event::Swipe(direction));
            } else if event == egui::Event::WindowFocused(true) {
                session.handle(Event::Revisit);
            }
            if !keys::is_keyboard(&event) {
                for_egui.push(event);
                continue;
            }
            // The letter of a key that opens a text field comes just after it, and is no text.
            let is_echo = std::mem::take(&mut has_pressed) && matches!(event, egui::Event::Text(_));
            let view = session.view();
            let chord = keys::chord(&event);
            let is_for_app = matches!(&event, egui::Event::Paste(text) if !fits_a_field(text));
            if !is_for_app && view.dialog.as_ref().is_some_and(|dialog| dialog.is_typing()) {
                if is_echo {
                    continue;
                } else if !chord.is_some_and(keys::leaves_a_text_field) {
                    has_typed = true;
                    for_egui.push(event);
                    continue;
                } else if has_typed {
                    self.waiting.push_front(event);
                    ctx.request_repaint();
                    break;
                }
            }
            let scrolls = match (&view.dialog, &view.screen, chord.map(|chord| chord.key)) {
                (None, Screen::Page(page), Some(key)) => page.content.scrolls(key),
                _ => false,
            };
            drop(view);
            match (event, chord) {
                (egui::Event::Paste(text), _) => session.handle(Event::Paste(text)),
                (_, Some(chord)) => match scroll_distance(chord).filter(|_| scrolls) {
                    Some(distance) => scroll += distance,
                    None => {
                        has_pressed = true;
                        session.handle(Event::Key(chord));
                    }
                },
                _ => {}
            }
        }
        ctx.input_mut(|input| input.events = for_egui);
        scroll
    }

    fn swipe(&mut self, event: &egui::Event) -> Option<Direction> {
        let (from, to) = match *event {
            egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => (
                std::mem::replace(&mut self.pressed_at, pressed.then_some(pos))
                    .filter(|_| !pressed)?,
                pos,
            ),
            egui::Event::PointerMoved(pos) => (self.pressed_at?, pos),
            _ => return None,
        };
        let direction = swipe(to.x - from.x, to.y - from.y, SWIPE)?;
        self.pressed_at = None;
        Some(direction)
    }
}

fn scroll_distance(chord: Chord) -> Option<f32> {
    match chord.key {
        _ if chord.shift => None,
        Key::Arrow(Direction::Up) => Some(-60.0),
        Key::Arrow(Direction::Down) => Some(60.0),
        Key::PageUp => Some(-300.0),
        Key::PageDown => Some(300.0),
        _ => None,
    }
}
