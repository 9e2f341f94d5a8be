use serde::{Deserialize, Serialize};

use crate::StoredGame;

/// `file` is a path, or its like, for the player to read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error, Serialize, Deserialize)]
pub enum StoreError {
    #[error("cannot read {file}: {cause}")]
    Read { file: String, cause: String },
    #[error("cannot write {file}: {cause}")]
    Write { file: String, cause: String },
    #[error("the disk has no room for {file}")]
    DiskFull { file: String },
    #[error("the browser gives the site no more room")]
    BrowserFull,
    #[error("{file} is a zip or a folder with none of our files")]
    NotAnExport { file: String },
    #[error("another program is playing the game")]
    InUse,
    #[error("there is no such file")]
    Missing,
    #[error("{file} is damaged, and was left where it is")]
    Damaged { file: String },
    #[error("{file} was damaged, and was moved to {moved_to}")]
    Quarantined { file: String, moved_to: String },
    /// Nothing failed, but a file is no longer where somebody put it.
    #[error("{file} was merged into the file that it is a copy of, and moved to {moved_to}")]
    Merged { file: String, moved_to: String },
    #[error("{file} is from a newer release")]
    Newer { file: String },
    #[error("{file} has more than {limit} bytes")]
    TooLarge { file: String, limit: usize },
    #[error("line {line} of {file} is not text")]
    NotText { file: String, line: usize },
    #[error("there is already a save named {0}")]
    NameTaken(String),
}

impl StoreError {
    /// For a file that need not exist.
    pub fn unless_missing(self) -> Option<Self> {
        Some(self).filter(|error| *error != Self::Missing)
    }

    pub fn is_out_of_space(&self) -> bool {
        matches!(self, Self::DiskFull { .. } | Self::BrowserFull)
    }

    pub(crate) fn read(file: impl Into<String>, cause: impl ToString) -> Self {
        Self::Read { file: file.into(), cause: cause.to_string() }
    }
}

/// For a file that need not exist.
pub(crate) fn optional<T>(read: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    read.map(Some).or_else(|error| error.unless_missing().map_or(Ok(None), Err))
}

/// Why a game in play was not written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The file holds this in place of what was expected, and has been left as it is.
    Changed(Box<StoredGame>),
    /// It was deleted elsewhere, and has not been played since.
    Deleted,
    /// The file belongs to a running program, or to a later release.
    Taken,
    /// Worth another try.
    Failed(StoreError),
}

impl From<StoreError> for WriteError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::InUse | StoreError::Newer { .. } | StoreError::TooLarge { .. } => {
                Self::Taken
            }
            error => Self::Failed(error),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
