//! egui's keys as the app's.

use app::prefs::{Chord, Key};
use eframe::egui::{self, Event};
use engine::Direction;

pub fn is_keyboard(event: &Event) -> bool {
    use Event::{Copy, Cut, Ime, Key, Paste, Text};
    matches!(event, Key { .. } | Text(_) | Ime(_) | Paste(_) | Copy | Cut)
}

pub fn chord(event: &Event) -> Option<Chord> {
    match *event {
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
            Some(Chord { key: named(key)?, ctrl: modifiers.command, shift: modifiers.shift })
        }
        // egui has a key for what is ASCII, but not for a letter like é.
        Event::Text(ref text) if !text.is_ascii() => Some(Key::Char(text.parse().ok()?).into()),
        _ => None,
    }
}

/// For a key where QWERTY has W, A, S or D: its direction, and the letter that is on it.
pub fn move_key(event: &Event) -> Option<(Direction, char)> {
    let Event::Key { physical_key: Some(place), .. } = event else { return None };
    let Chord { key: Key::Char(letter), ctrl: false, .. } = chord(event)? else { return None };
    let direction = match place {
        egui::Key::W => Direction::Up,
        egui::Key::A => Direction::Left,
        egui::Key::S => Direction::Down,
        egui::Key::D => Direction::Right,
        _ => return None,
    };
    Some((direction, letter))
}

/// Whether a key belongs to the dialog even while its text field has the focus.
pub fn bypasses_text_field(chord: Chord) -> bool {
    use Direction::{Down, Up};
    matches!(chord.key, Key::Enter | Key::Esc | Key::Tab | Key::F(_) | Key::Arrow(Up | Down))
}

fn named(key: egui::Key) -> Option<Key> {
    match key {
        egui::Key::Escape => Some(Key::Esc),
        egui::Key::Minus => Some(Key::Char('-')),
        // The others have the names that the settings file has, or a symbol.
        _ => Some(Chord::parse(key.name()).or_else(|| Chord::parse(key.symbol_or_name()))?.key),
    }
}

#[cfg(test)]
mod tests {
    use app::prefs::{Bindings, MoveKeys};
    use egui::Key::{ArrowLeft, Comma, Escape, F6, Minus, Plus, Questionmark, S, Slash, W, Z};
    use egui::Modifiers;

    use super::*;

    /// The name of the command that a key gives by default.
    fn command(key: egui::Key, place: egui::Key, modifiers: Modifiers) -> Option<&'static str> {
        let event =
            Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers };
        let chord = chord(&event)?.normalized();
        let has_it =
            |command: &_| Bindings::default().keys(*command, MoveKeys::WASD).contains(&chord);
        app::commands().into_iter().find(has_it).map(|command| command.name)
    }

    #[test]
    fn shortcuts_go_by_the_letter() {
        assert_eq!(command(Z, W, Modifiers::COMMAND), Some("undo"));
        assert_eq!(command(Z, Z, Modifiers::COMMAND | Modifiers::SHIFT), Some("redo"));
        assert_eq!(command(S, S, Modifiers::COMMAND), Some("save"));
    }

    #[test]
    fn named_keys_and_symbols_are_known() {
        assert_eq!(command(Questionmark, Slash, Modifiers::SHIFT), Some("help"));
        for (key, expected) in [
            (ArrowLeft, "left"),
            (F6, "screenshot"),
            (Escape, "quit"),
            (Plus, "faster"),
            (Minus, "slower"),
            (Comma, "settings"),
        ] {
            assert_eq!(command(key, key, Modifiers::NONE), Some(expected));
        }
    }
}
