use crate::keys::{Chord, Command, Key};

/// The kind of front end that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Lines of text, with no dialogs.
    Plain,
    Terminal,
    Desktop,
    Web,
}

impl Platform {
    pub fn offers(self, command: Command) -> bool {
        match command {
            Command::Window(_) => self == Self::Desktop,
            Command::Share => self == Self::Web,
            Command::Quit => self != Self::Web,
            _ => true,
        }
    }

    /// Whether a key belongs to the terminal or the browser.
    pub(crate) fn reserves(self, chord: Chord) -> bool {
        match (self, chord.key) {
            // It suspends the program, with or without Shift.
            (Self::Terminal, Key::Char('z')) | (Self::Web, Key::Char('n')) => chord.ctrl,
            (Self::Web, Key::F(5)) => true,
            _ => false,
        }
    }

    pub(crate) fn is_graphical(self) -> bool {
        matches!(self, Self::Desktop | Self::Web)
    }
}
