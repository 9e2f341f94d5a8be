//! Puts an export where a person has asked for it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Failure;
use crate::storage::backend::files;
use crate::storage::{Archive, file_limit};
use crate::text::Language;

/// It may take the place of an earlier export, but of no other file. Returns the name to show.
pub fn write_export(path: &Path, zip: &[u8], text: Language) -> Result<String, Failure> {
    let (path, mut start) = (&std::path::absolute(path).unwrap_or_else(|_| path.into()), [0; 4]);
    let name = files::name(path);
    let mut is_an_export = || {
        path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && Archive::looks_like_one(&start)
            && files::read(path, file_limit(".zip"))
                .and_then(|old| Archive::read(&name, &old))
                .is_ok()
    };
    if path.exists() && !is_an_export() {
        return Err(Failure::Input(text.file_in_the_way(name)));
    }
    files::replace(path, zip).map(|()| name).map_err(|it| Failure::Other(text.trouble(&it)))
}
