//! Puts an export where a person has asked for it.

use std::path::Path;

use super::Failure;
use crate::storage::Export;
use crate::storage::backend::{Outside, files};
use crate::text::Language;

/// It may take the place of an earlier export, but of no other file. Returns the name to show.
pub fn write_export(path: &Path, zip: &[u8], text: Language) -> Result<String, Failure> {
    let path = &std::path::absolute(path).unwrap_or_else(|_| path.into());
    let name = files::name(path);
    let is_an_export = || {
        path.is_file()
            && matches!(files::read_outside(path), Ok(Outside::File(old))
                if Export::is_zip(&old) && Export::from_zip(&name, &old).is_ok())
    };
    if path.exists() && !is_an_export() {
        return Err(Failure::Input(text.file_in_the_way(name)));
    }
    files::replace(path, zip).map(|()| name).map_err(|it| Failure::Other(text.trouble(&it)))
}
