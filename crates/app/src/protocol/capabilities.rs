use crate::prefs::Key;

/// What a front end can do. The app asks this, and never which front end it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Without a screen it sends typed lines, and prints the replies.
    pub screen: bool,
    /// Icons, effects, sound, a pointer, a file chooser and a clipboard that can be relied on.
    pub graphics: bool,
    /// Whether it can open a path. Without that, the files that it saves are downloads.
    pub file_system: bool,
    /// Whether it has an address, for a link to lead to.
    pub links: bool,
    pub window_commands: bool,
    pub quit: bool,
    pub share_sheet: bool,
    /// Whether what it stores is safe from being cleared by the browser.
    pub persistent_storage: bool,
    /// The keys that it never gets, each with whether that is only with Ctrl.
    pub reserved_keys: &'static [(Key, bool)],
}

/// What a browser may turn out to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    ShareSheet,
    /// It has granted [`Request::KeepStorage`](super::Request::KeepStorage).
    PersistentStorage,
}

impl Capabilities {
    pub const DESKTOP: Self = Self {
        screen: true,
        graphics: true,
        file_system: true,
        links: false,
        window_commands: true,
        quit: true,
        share_sheet: false,
        persistent_storage: true,
        reserved_keys: &[],
    };
    pub const LINES: Self =
        Self { screen: false, graphics: false, window_commands: false, ..Self::DESKTOP };
    /// Ctrl+Z suspends the program, and Ctrl+L redraws it.
    pub const TERMINAL: Self = Self {
        screen: true,
        reserved_keys: &[(Key::Char('z'), true), (Key::Char('l'), true)],
        ..Self::LINES
    };
    pub const WEB: Self = Self {
        file_system: false,
        links: true,
        window_commands: false,
        quit: false,
        persistent_storage: false,
        reserved_keys: &[(Key::Char('n'), true), (Key::F(5), false)],
        ..Self::DESKTOP
    };

    pub(crate) fn add(&mut self, capability: Capability) {
        match capability {
            Capability::ShareSheet => self.share_sheet = true,
            Capability::PersistentStorage => self.persistent_storage = true,
        }
    }
}
