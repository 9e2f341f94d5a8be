use crate::prefs::SettingsError;

/// What can go wrong with stored things. `file` is a path, or its like, for the player to read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trouble {
    Read {
        file: String,
        cause: String,
    },
    Write {
        file: String,
        cause: String,
    },
    /// The disk has no room for the file.
    DiskFull {
        file: String,
    },
    /// A browser gives the site no more room.
    BrowserFull,
    /// A zip or a folder that has none of our files.
    NotAnExport {
        file: String,
    },
    /// Another program is playing the game.
    InUse,
    /// There is no such file.
    Missing,
    /// A damaged file, left where it is.
    Damaged {
        file: String,
    },
    /// A damaged file, moved out of the way.
    SetAside {
        file: String,
        moved_to: String,
    },
    Newer {
        file: String,
    },
    TooLarge {
        file: String,
        limit: usize,
    },
    /// Neither UTF-8 nor UTF-16.
    NotText {
        file: String,
        line: usize,
    },
    NameTaken(String),
    Settings {
        file: String,
        mistake: SettingsError,
    },
}

impl Trouble {
    /// For a file that need not exist.
    pub fn unless_missing(self) -> Option<Self> {
        Some(self).filter(|trouble| *trouble != Self::Missing)
    }
}
