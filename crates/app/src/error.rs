use store::StoreError;

use crate::prefs::SettingsError;

/// An error in a file that the program reads or writes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::From)]
pub enum FileError {
    Store(StoreError),
    Settings { file: String, error: SettingsError },
}
