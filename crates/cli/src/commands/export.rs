//! `game2048 export`: everything that is stored, as one zip.

use std::io::{self, IsTerminal};

use app::native::{Failure, Source, write_export};
use app::storage::Store;
use app::storage::backend::Folder;
use app::text::Language;

use crate::args::Export;
use crate::output::{Output, Stop, note};

pub fn export(args: &Export, folder: Folder, out: &mut Output, text: Language) -> Result<(), Stop> {
    let export = Store::new(folder).export(&[]);
    export.troubles.iter().for_each(|trouble| note(text.warning(text.trouble(trouble))));
    if !Source::is_standard_input(&args.file) {
        out.line(text.exported(export.games, write_export(&args.file, &export.zip, text)?))
    } else if io::stdout().is_terminal() {
        Err(Failure::Input(text.zip_to_terminal().into()).into())
    } else {
        out.bytes(&export.zip)
    }
}
