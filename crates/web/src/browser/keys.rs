//! Which keys are the game's. The browser keeps those that move the focus, press a button or edit.

use app::prefs::{Chord, Key};
use app::protocol::{DialogLayout, Event, Screen, Target};
use engine::Direction::{self, Down, Left, Right, Up};
use web_sys::KeyboardEvent;

use super::{Page, dom};

const MOVE_KEYS: [(&str, Direction); 4] =
    [("KeyW", Up), ("KeyA", Left), ("KeyS", Down), ("KeyD", Right)];

impl Page {
    pub(super) fn on_key(&mut self, event: &KeyboardEvent) {
        let letter = event.key().to_ascii_lowercase().parse().ok().filter(char::is_ascii);
        let place = MOVE_KEYS.iter().find(|(code, _)| *code == event.code());
        if let (Some(letter), Some(&(_, direction)), false) = (letter, place, event.shift_key()) {
            self.session.handle(Event::MoveKeyLetter(direction, letter));
        }
        if let Some(ours) = self.chord(event).and_then(|chord| self.event_for(chord, event)) {
            event.prevent_default();
            self.session.handle(ours);
        }
    }

    /// A letter that is not Latin, and has no command of its own, goes by its place on the keyboard.
    fn chord(&self, event: &KeyboardEvent) -> Option<Chord> {
        let (ctrl, shift) = (event.ctrl_key() || event.meta_key(), event.shift_key());
        let parse = |name: &str| Some(Chord { ctrl, shift, ..Chord::parse(name)? });
        let name = Some(event.key()).filter(|_| !event.alt_key() && !event.is_composing())?;
        let typed = parse(match &*name {
            "Escape" => "Esc",
            " " => "Space",
            name => name.trim_start_matches("Arrow"),
        });
        let is_known = |&chord: &Chord| name.is_ascii() || self.is_bound(chord);
        typed.filter(is_known).or_else(|| parse(event.code().strip_prefix("Key")?))
    }

    fn is_bound(&self, chord: Chord) -> bool {
        self.session.app().is_bound(chord, self.session.now())
    }

    fn event_for(&self, chord: Chord, event: &KeyboardEvent) -> Option<Event> {
        let is_on = |selector| dom::closest(event, selector).is_some();
        let (view, key) = (self.session.view(), Some(Event::Key(chord)));
        match (chord.key, &view.dialog, &view.screen) {
            (Key::Esc, ..) => Some(Event::Back),
            (Key::F(_), ..) => key.filter(|_| self.is_bound(chord)),
            (Key::Tab, ..) => None,
            (Key::Enter | Key::Char(' '), ..) if is_on("button") => None,
            (Key::Enter, Some(_), _) if is_on("input") => Some(Event::Click(Target::Button(0))),
            (Key::Enter, None, Screen::Page(_)) => {
                Some(Event::Click(Target::Button(0))).filter(|_| dom::find(".main").is_some())
            }
            (_, Some(dialog), _) if dialog.layout == DialogLayout::Card => None,
            _ if chord.ctrl => key.filter(|_| self.is_bound(chord)),
            (Key::Arrow(_) | Key::Home | Key::End, ..) if is_on("input") => None,
            (Key::Arrow(Left | Right), ..) => key,
            (Key::Char(' ') | Key::Home | Key::End, None, Screen::Page(page))
                if page.is_document() =>
            {
                None
            }
            (_, None, Screen::Page(page)) if page.scrolls(chord.key) => None,
            _ => key,
        }
    }
}
