//! `game2048 export`: everything that is stored, as one zip.

use std::io::{self, IsTerminal};
use std::path::Path;

use app::native::{Failure, InputFile};
use app::text::Language;
use jiff::Timestamp;
use store::backend::{Folder, replace_file};
use store::text::path_name;
use store::{ImportFile, Store};

use crate::output::{CommandResult, Output, print_stderr};

pub fn export(file: &Path, folder: Folder, out: &mut Output) -> CommandResult {
    let language = out.language;
    let store = Store::new(folder);
    let zip = store.export(&[], Timestamp::now());
    zip.errors.iter().for_each(|error| print_stderr(language.warning(language.store_error(error))));
    if !InputFile::is_standard_input(file) {
        let path = std::path::absolute(file).unwrap_or_else(|_| file.into());
        check_replaceable(&path, &store, language).map_err(Failure::Input)?;
        replace_file(&path, &zip.bytes).map_err(|it| Failure::Other(language.store_error(&it)))?;
        out.line(language.exported(zip.games, path_name(&path)))
    } else if io::stdout().is_terminal() {
        Err(Failure::Input(language.zip_to_terminal().into()).into())
    } else {
        out.bytes(&zip.bytes)
    }
}

/// Fails with what would be lost.
fn check_replaceable(path: &Path, store: &Store<Folder>, language: Language) -> Result<(), String> {
    let name = path_name(path);
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Ok(meta) if meta.is_file() && meta.len() == 0 => return Ok(()),
        Ok(meta) if meta.is_file() => ImportFile::open(path).ok(),
        _ => None,
    };
    let Some(ImportFile::Export(old)) = old else { return Err(language.file_in_the_way(name)) };
    let losses = store.losses_in_replacing(&old).map_err(|error| language.store_error(&error))?;
    losses.map_or(Ok(()), |losses| Err(language.losses(&name, &losses)))
}
