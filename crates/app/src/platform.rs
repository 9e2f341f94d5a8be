use crate::keys::Command;

/// The kind of front end that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Lines of text, with no dialogs.
    Plain,
    Terminal,
    Desktop,
}

impl Platform {
    pub fn offers(self, command: Command) -> bool {
        self == Self::Desktop || !matches!(command, Command::Window(_))
    }
}
