//! Windows types a character for Alt with a number. winit drops it, and passes on the digits.

use eframe::egui::{Context, Event, Plugin, RawInput};

/// A number that starts with 0 is in the first.
#[derive(Clone, Copy, Debug)]
pub enum CodePage {
    Ansi,
    Oem,
}

/// The one character that the bytes stand for on this computer.
type Decode = fn(CodePage, &[u8]) -> Option<char>;

#[derive(Debug)]
pub struct AltCodes {
    decode: Decode,
    /// The digits typed since Alt went down.
    digits: String,
}

impl AltCodes {
    pub fn new(decode: Decode) -> Self {
        Self { decode, digits: String::new() }
    }

    /// Returns the events that egui gets in place of this one.
    fn filter(&mut self, event: Event) -> Vec<Event> {
        match &event {
            Event::Key { physical_key: Some(key), pressed: true, modifiers, .. }
                if modifiers.alt && !modifiers.ctrl && key.name().parse::<u8>().is_ok() =>
            {
                self.digits.push_str(key.name());
                vec![]
            }
            Event::Text(_) if !self.digits.is_empty() => vec![],
            Event::ModifiersChanged(modifiers) if !modifiers.alt => {
                let typed = self.take_character().map(|it| Event::Text(it.into()));
                [event].into_iter().chain(typed).collect()
            }
            _ => vec![event],
        }
    }

    fn take_character(&mut self) -> Option<char> {
        let digits = std::mem::take(&mut self.digits);
        let page = if digits.starts_with('0') { CodePage::Ansi } else { CodePage::Oem };
        let [.., high, low] = digits.parse::<u32>().ok()?.to_be_bytes();
        // Chinese has two bytes to a character. Other languages keep the last.
        let character = (self.decode)(page, &[high, low]).or_else(|| (self.decode)(page, &[low]));
        character.filter(|character| !character.is_control())
    }
}

impl Plugin for AltCodes {
    fn debug_name(&self) -> &'static str {
        "Alt codes"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events = input.events.drain(..).flat_map(|event| self.filter(event)).collect();
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Key, Modifiers};

    use super::*;

    /// The text that comes of typing `digits` with `modifiers` held.
    fn text(modifiers: Modifiers, digits: &str) -> String {
        let mut codes = AltCodes::new(|page, bytes| match (page, bytes) {
            (CodePage::Ansi, [233]) => Some('é'),
            (CodePage::Oem, [233]) => Some('Θ'),
            (CodePage::Oem, [0xD6, 0xD0]) => Some('中'),
            (CodePage::Ansi, [9]) => Some('\t'),
            _ => None,
        });
        let mut input = RawInput::default();
        for digit in digits.chars().map(String::from) {
            let key = Key::from_name(&digit).unwrap();
            let (physical_key, pressed, repeat) = (Some(key), true, false);
            input.events.push(Event::Key { key, physical_key, pressed, repeat, modifiers });
            input.events.push(Event::Text(digit));
        }
        input.events.extend([Event::ModifiersChanged(Modifiers::NONE), Event::Text("!".into())]);
        codes.input_hook(&Context::default(), &mut input);
        let text = |event| if let Event::Text(text) = event { Some(text) } else { None };
        input.events.into_iter().filter_map(text).collect()
    }

    #[test]
    fn alt_with_a_number_types_its_character_and_not_its_digits() {
        for (digits, expected) in
            [("0233", "é!"), ("233", "Θ!"), ("489", "Θ!"), ("54992", "中!"), ("09", "!")]
        {
            assert_eq!(text(Modifiers::ALT, digits), expected);
        }
        assert_eq!(text(Modifiers::NONE, "0233"), "0233!");
        assert_eq!(text(Modifiers::ALT | Modifiers::CTRL, "2"), "2!");
    }
}
