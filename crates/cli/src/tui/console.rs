//! Text as a Windows console gives it: a paste is a burst of keys, and an Alt code is a release.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// Nobody types this many keys with less than `KEY_GAP` between them.
const MIN_PASTE_LENGTH: usize = 4;
const KEY_GAP: Duration = Duration::from_millis(5);
/// A long paste arrives in chunks, at most this far apart.
const CHUNK_GAP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Console {
    /// The characters whose keys are down, in lower case.
    held: HashSet<String>,
    last_was_press: bool,
}

impl Console {
    /// Waits for an event, and returns it with the rest of its burst.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        self.read_burst(event::read()?, |timeout| {
            // A poll that is delayed while it skips a Shift can time out with keys still waiting.
            let is_ready = event::poll(Duration::from_millis(1))? || event::poll(timeout)?;
            is_ready.then(event::read).transpose()
        })
    }

    /// `next` returns the next event, if one arrives before its timeout.
    fn read_burst(
        &mut self,
        first: Event,
        mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
    ) -> io::Result<Vec<Event>> {
        let (mut events, mut text, mut is_paste) = (Vec::new(), Vec::new(), false);
        let mut pending = Some(first);
        while let Some(event) = pending {
            if let Some(event) = self.filter_release(event) {
                let character = character(&event);
                text.extend(character);
                // A key that is held down may repeat as fast.
                is_paste |= text.len() >= MIN_PASTE_LENGTH && text.last() != text.first();
                events.push(event);
                if character.is_none() && !is_paste {
                    break;
                }
            }
            pending = next(if is_paste { CHUNK_GAP } else { KEY_GAP })?;
        }
        if is_paste {
            events.retain(|event| character(event).is_none());
            events.insert(0, Event::Paste(String::from_iter(text)));
        }
        Ok(events)
    }

    /// Drops a release, unless it is an Alt code, which becomes a press.
    fn filter_release(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let is_press = key.kind != KeyEventKind::Release;
        let follows_a_press = std::mem::replace(&mut self.last_was_press, is_press);
        let letter = key.code.as_char().map(|letter| letter.to_lowercase().to_string());
        if is_press {
            self.held.extend(letter);
            return Some(event);
        }
        // After a dead key, or with Shift let go first, a key comes up as another character.
        let letter = letter?;
        let is_alt_code = !self.held.remove(&letter) && !follows_a_press && !letter.is_ascii();
        is_alt_code.then(|| Event::Key(key.code.into()))
    }
}

fn character(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    // AltGr is Ctrl with Alt.
    let [ctrl, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| key.modifiers.contains(it));
    match key.code {
        KeyCode::Char(character) if ctrl == alt => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::KeyEvent;

    use super::*;

    fn press(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn release(code: KeyCode) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release))
    }

    fn code(character: char) -> KeyCode {
        if character == '\n' { KeyCode::Enter } else { KeyCode::Char(character) }
    }

    fn typed(text: &str) -> Vec<Event> {
        text.chars().flat_map(|it| [press(code(it)), release(code(it))]).collect()
    }

    fn presses(text: &str) -> Vec<Event> {
        text.chars().map(|it| press(code(it))).collect()
    }

    /// What is read when each burst comes `gap` milliseconds after the last.
    fn read(gap: u64, bursts: impl IntoIterator<Item = Vec<Event>>) -> Vec<Event> {
        let timed = |burst: Vec<Event>| [gap].into_iter().chain(std::iter::repeat(0)).zip(burst);
        let mut queue: VecDeque<_> = bursts.into_iter().flat_map(timed).collect();
        let (mut console, mut events) = (Console::default(), Vec::new());
        while let Some((_, first)) = queue.pop_front() {
            let next = |timeout| {
                let next = queue.pop_front_if(|(gap, _)| Duration::from_millis(*gap) <= timeout);
                Ok(next.map(|(_, event)| event))
            };
            events.extend(console.read_burst(first, next).unwrap());
        }
        events
    }

    #[test]
    fn a_burst_of_text_is_one_paste_even_in_pieces() {
        let pieces = [typed("r1.Qn"), vec![Event::FocusGained], typed("q\n2 4\n")];
        assert_eq!(read(20, pieces), [Event::Paste("r1.Qnq\n2 4\n".into()), Event::FocusGained]);
    }

    #[test]
    fn fast_typing_and_held_keys_are_not_a_paste() {
        assert_eq!(read(20, ["wa", "s", "d", "was"].map(typed)), presses("wasdwas"));
        assert_eq!(read(0, [presses("zzzzzzzz")]), presses("zzzzzzzz"));
        let arrows = [KeyCode::Left, KeyCode::Down].repeat(4).into_iter().map(press);
        assert_eq!(read(0, [arrows.clone().collect()]), Vec::from_iter(arrows));
    }

    #[test]
    fn an_alt_code_is_typed_alone_or_within_a_paste() {
        let caf_e = [typed("caf"), vec![release(code('é'))]];
        assert_eq!(read(200, caf_e.clone()), presses("café"));
        assert_eq!(read(0, caf_e), [Event::Paste("café".into())]);
    }

    #[test]
    fn the_release_of_a_key_is_not_an_alt_code() {
        let rolled = [press(code('Ж')), press(code('ф')), release(code('ф')), release(code('ж'))];
        assert_eq!(read(100, rolled.map(|event| vec![event])), presses("Жф"));
        // On AZERTY, 2 is Shift with é.
        assert_eq!(read(100, [vec![press(code('2')), release(code('é'))]]), presses("2"));
        assert_eq!(read(100, [vec![release(code('q'))]]), []);
    }
}
