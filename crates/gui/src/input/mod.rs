//! Takes keys and swipes away from egui and gives them to the app, which keeps its own focus.

mod keys;
mod swipes;

use std::collections::VecDeque;

use app::prefs::{Chord, Key};
use app::protocol::{Event, Screen, fits_a_field};
use app::runtime::{Session, Workers};
use eframe::egui::{self, Context};
use engine::Direction;

use swipes::SwipeDetector;

#[derive(Debug, Default)]
pub struct Input {
    /// Events that must wait until the text field has taken those before them.
    pending: VecDeque<egui::Event>,
}

impl Input {
    pub fn configure(ctx: &Context) {
        // Nothing here has a long press.
        ctx.options_mut(|options| {
            options.input_options.max_click_dist = swipes::MAX_TAP_DRIFT;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        ctx.add_plugin(SwipeDetector::default());
    }

    /// Returns how far the keys scroll the page, in points.
    pub fn dispatch(&mut self, ctx: &Context, session: &mut Session<impl Workers>) -> f32 {
        self.pending.extend(ctx.input_mut(|input| std::mem::take(&mut input.events)));
        let (mut for_egui, mut has_typed, mut scroll) = (Vec::new(), false, 0.0);
        let mut has_pressed = false;
        while let Some(event) = self.pending.pop_front() {
            if let egui::Event::WindowFocused(has_focus) = event {
                session.handle(if has_focus { Event::Reload } else { Event::Unfocused });
            }
            if matches!(event, egui::Event::Touch { phase: egui::TouchPhase::Start, .. }) {
                session.handle(Event::Touched);
            }
            if !keys::is_keyboard(&event) {
                for_egui.push(event);
                continue;
            }
            // The letter of a key that opens a text field comes just after it, and is no text.
            let is_echo = std::mem::take(&mut has_pressed) && matches!(event, egui::Event::Text(_));
            if let Some((direction, letter)) = keys::move_key(&event) {
                session.handle(Event::MoveKeyLetter(direction, letter));
            }
            let view = session.view();
            let chord = keys::chord(&event);
            let is_for_app = matches!(&event, egui::Event::Paste(text) if !fits_a_field(text));
            if !is_for_app && view.dialog.as_ref().is_some_and(|dialog| dialog.is_typing()) {
                if is_echo {
                    continue;
                } else if !chord.is_some_and(keys::bypasses_text_field) {
                    has_typed = true;
                    for_egui.push(event);
                    continue;
                } else if has_typed {
                    self.pending.push_front(event);
                    ctx.request_repaint();
                    break;
                }
            }
            let scrolls = match (&view.dialog, &view.screen, chord.map(|chord| chord.key)) {
                (None, Screen::Page(page), Some(key)) => page.scrolls(key),
                _ => false,
            };
            drop(view);
            match (event, chord) {
                (egui::Event::Paste(text), _) => session.handle(Event::Paste(text)),
                (_, Some(chord)) => match scroll_distance(chord).filter(|_| scrolls) {
                    Some(distance) => scroll += distance,
                    None => {
                        let letter = self.take_letter();
                        has_pressed = letter.is_none();
                        let is_bound = |&it: &Chord| session.app().is_bound(it, session.now());
                        session.handle(Event::Key(letter.filter(is_bound).unwrap_or(chord)));
                    }
                },
                _ => {}
            }
        }
        let swipes = ctx.with_plugin(SwipeDetector::take_swipes);
        swipes.into_iter().flatten().for_each(|direction| session.handle(Event::Swipe(direction)));
        ctx.input_mut(|input| input.events = for_egui);
        scroll
    }

    /// Under a layout that is not Latin, one press comes as the key's place and then as its letter.
    fn take_letter(&mut self) -> Option<Chord> {
        let text = self.pending.front().filter(|event| matches!(event, egui::Event::Text(_)));
        text.and_then(keys::chord).inspect(|_| drop(self.pending.pop_front()))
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
