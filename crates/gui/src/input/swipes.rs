//! Swipes, from the mouse and from each finger by its id.
//!
//! egui has one pointer, and eframe mixes all the fingers into it. So while a finger is down its
//! pointer events are dropped, and egui's pointer follows the finger that landed last.

use app::protocol::swipe;
use eframe::egui::{
    Context, Event, Modifiers, Plugin, PointerButton, Pos2, RawInput, TouchId, TouchPhase,
};
use engine::Direction;

/// In points, as the next two are.
const MIN_SWIPE: f32 = 24.0;
/// How far a tap may drift.
pub const MAX_TAP_DRIFT: f32 = 16.0;
/// How far a second finger must go the other way to make a pinch.
const MIN_PINCH: f32 = 8.0;

#[derive(Debug, Default)]
pub struct SwipeDetector {
    /// Where the mouse's button went down, until that has become a swipe.
    pressed_at: Option<Pos2>,
    /// In the order in which they landed.
    fingers: Vec<Finger>,
    /// The finger that holds egui's button down.
    primary: Option<TouchId>,
    swipes: Vec<Direction>,
}

#[derive(Debug)]
struct Finger {
    id: TouchId,
    from: Pos2,
    /// Where it was when the last finger landed.
    anchor: Pos2,
    at: Pos2,
    /// It has swiped, pinched, or rested through another finger's whole touch.
    is_consumed: bool,
}

/// A plugin sees the events before egui has made its pointer of them.
impl Plugin for SwipeDetector {
    fn debug_name(&self) -> &'static str {
        "swipes"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in std::mem::take(&mut input.events) {
            self.filter(event, &mut input.events);
        }
        // By now every finger has reported its position.
        self.detect_swipes();
    }
}

impl SwipeDetector {
    /// Handles an event, and adds to `for_egui` the events that egui gets in its place.
    fn filter(&mut self, event: Event, for_egui: &mut Vec<Event>) {
        match event {
            Event::Touch { id, phase, pos, .. } => self.touch(id, phase, pos, for_egui),
            Event::WindowFocused(false) => self.fingers.clear(),
            _ if self.fingers.is_empty() => self.mouse(&event),
            Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone => return,
            _ => {}
        }
        for_egui.push(event);
    }

    pub fn take_swipes(&mut self) -> Vec<Direction> {
        std::mem::take(&mut self.swipes)
    }

    fn mouse(&mut self, event: &Event) {
        let (from, to) = match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                return self.pressed_at = Some(pos);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                (self.pressed_at.take(), pos)
            }
            Event::PointerMoved(pos) => (self.pressed_at, pos),
            _ => return,
        };
        if let Some(direction) =
            from.and_then(|from| swipe(to.x - from.x, to.y - from.y, MIN_SWIPE))
        {
            self.pressed_at = None;
            self.swipes.push(direction);
        }
    }

    fn touch(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, for_egui: &mut Vec<Event>) {
        let button = |button, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        // The release of any button ends egui's press, and only that of the first is a click.
        let no_click = button(PointerButton::Secondary, false);
        if phase == TouchPhase::Start {
            self.detect_swipes();
            self.fingers.retain(|finger| finger.id != id);
            self.fingers.iter_mut().for_each(|finger| finger.anchor = finger.at);
            self.fingers.push(Finger { id, from: pos, anchor: pos, at: pos, is_consumed: false });
            self.pressed_at = None;
            for_egui.extend(self.primary.replace(id).map(|_| no_click));
            return for_egui
                .extend([Event::PointerMoved(pos), button(PointerButton::Primary, true)]);
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        self.fingers[index].at = pos;
        if self.primary == Some(id) {
            for_egui.push(Event::PointerMoved(pos));
        }
        if phase == TouchPhase::Move {
            return;
        }
        let is_cancelled = phase == TouchPhase::Cancel;
        self.fingers[index].is_consumed |= is_cancelled;
        self.detect_swipes();
        self.fingers.remove(index);
        self.fingers[..index].iter_mut().for_each(|earlier| earlier.is_consumed = true);
        if self.primary.take_if(|primary| *primary == id).is_some() && !is_cancelled {
            for_egui.push(button(PointerButton::Primary, false));
        }
        for_egui.extend(self.primary.is_none().then_some(Event::PointerGone));
    }

    /// Turns each finger that has moved far enough into a swipe, or into half of a pinch.
    fn detect_swipes(&mut self) {
        for index in 0..self.fingers.len() {
            let Finger { from, at, is_consumed: false, .. } = self.fingers[index] else { continue };
            let travel = at - from;
            let Some(direction) = swipe(travel.x, travel.y, MIN_SWIPE) else { continue };
            self.fingers[index].is_consumed = true;
            let is_opposed = |other: &&mut Finger| {
                !other.is_consumed
                    && (other.at - other.anchor).dot(travel.normalized()) <= -MIN_PINCH
            };
            match self.fingers.iter_mut().find(is_opposed) {
                Some(other) => other.is_consumed = true,
                None => self.swipes.push(direction),
            }
        }
    }
}
