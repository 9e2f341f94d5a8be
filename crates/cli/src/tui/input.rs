//! The terminal's keys and mouse, as the app's events.

use app::prefs::{Chord, Key};
use app::protocol::{Event, swipe};
use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use engine::Direction;
use ratatui::layout::Position;

use super::draw::FrameState;

#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "each is handled at once, and never stored")]
pub enum Input {
    Event(Event),
    /// Rows of a page that is taller than the terminal.
    Scroll(i16),
    Suspend,
    Redraw,
}

#[derive(Default)]
pub struct Translator {
    /// Where the button went down, until that has become a swipe.
    pressed_at: Option<Position>,
}

impl Translator {
    pub fn translate(&mut self, event: Raw, state: &FrameState) -> Option<Input> {
        match event {
            Raw::Key(key) => Some(press(chord(key)?, state)),
            Raw::Mouse(mouse) => self.mouse(mouse, state),
            Raw::Paste(text) => Some(Input::Event(Event::Paste(text))),
            Raw::FocusGained => Some(Input::Event(Event::Reload)),
            Raw::FocusLost | Raw::Resize(..) => None,
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, state: &FrameState) -> Option<Input> {
        let at = Position::new(mouse.column, mouse.row);
        let wheel = |direction, rows| match state.can_scroll() {
            true => Some(Input::Scroll(rows)),
            false => state.handles_wheel.then(|| press(Key::Arrow(direction).into(), state)),
        };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed_at = Some(at);
                None
            }
            MouseEventKind::Drag(MouseButton::Left) => self.swipe_to(at),
            MouseEventKind::Up(MouseButton::Left) => self.swipe_to(at).or_else(|| {
                self.pressed_at.take()?;
                state.target_at(at).map(Event::Click).map(Input::Event)
            }),
            MouseEventKind::ScrollUp => wheel(Direction::Up, -1),
            MouseEventKind::ScrollDown => wheel(Direction::Down, 1),
            _ => None,
        }
    }

    fn swipe_to(&mut self, to: Position) -> Option<Input> {
        let from = self.pressed_at?;
        let (dx, dy) = (f32::from(to.x) - f32::from(from.x), f32::from(to.y) - f32::from(from.y));
        // A cell is about twice as high as it is wide.
        let direction = swipe(dx, dy * 2.0, 4.0)?;
        self.pressed_at = None;
        Some(Input::Event(Event::Swipe(direction)))
    }
}

fn press(chord: Chord, state: &FrameState) -> Input {
    match (chord.key, state.can_scroll()) {
        (Key::Char('z'), _) if chord.ctrl => Input::Suspend,
        (Key::Char('l'), _) if chord.ctrl => Input::Redraw,
        (Key::Arrow(Direction::Up), true) if state.scrolls_by_arrows => Input::Scroll(-1),
        (Key::Arrow(Direction::Down), true) if state.scrolls_by_arrows => Input::Scroll(1),
        (Key::PageUp, true) => Input::Scroll(-10),
        (Key::PageDown, true) => Input::Scroll(10),
        _ => Input::Event(Event::Key(chord)),
    }
}

fn chord(event: KeyEvent) -> Option<Chord> {
    let has = |modifier| event.modifiers.contains(modifier);
    // Windows reports AltGr as Ctrl with Alt.
    let (alt, ctrl) = (has(KeyModifiers::ALT), has(KeyModifiers::CONTROL));
    if event.kind == KeyEventKind::Release || (alt && !ctrl) {
        return None;
    }
    let key = match event.code {
        // Some terminals send Ctrl+H for Backspace.
        KeyCode::Char('h') if ctrl && !alt => return Some(Key::Backspace.into()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    let shift = has(KeyModifiers::SHIFT) || event.code == KeyCode::BackTab;
    Some(Chord { key, ctrl: ctrl && !alt, shift })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translate(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Input> {
        let event = Raw::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        Translator::default().translate(event, &FrameState::default())
    }

    #[test]
    fn a_release_is_not_a_press() {
        let left = |kind| translate(KeyCode::Left, KeyModifiers::NONE, kind);
        let pressed = Some(Input::Event(Event::Key(Key::Arrow(Direction::Left).into())));
        assert_eq!(left(KeyEventKind::Press), pressed);
        assert_eq!(left(KeyEventKind::Repeat), pressed);
        assert_eq!(left(KeyEventKind::Release), None);
    }

    #[test]
    fn a_character_typed_with_altgr_is_text() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let typed = translate(KeyCode::Char('ż'), altgr, KeyEventKind::Press);
        assert_eq!(typed, Some(Input::Event(Event::Key(Key::Char('ż').into()))));
    }
}
