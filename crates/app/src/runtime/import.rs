//! Stores what a player imports, for the screens and for `game2048 import`.

use engine::Game;
use jiff::Timestamp;
use store::text::path_name;
use store::{Backend, ImportFile, ImportReport, ImportedGame, Store, StoreError};

use super::settings_file::adopt_settings;
use crate::protocol::{ImportResult, ImportSource};
use crate::share::{Contents, Parsed, resolve_path};
use crate::text::Language;

/// None of it is certain to be stored until the import has succeeded.
#[derive(Debug)]
pub enum ImportEvent {
    Game(ImportedGame),
    Export(ImportReport),
    /// What is wrong with a file or a line. It keeps no other from being imported.
    Refused(String),
    /// The overall progress, sent each time that it grows.
    Percent(usize),
}

/// The store is neither made nor locked until there is something to put in it.
pub fn import_all(
    store: &Store<impl Backend>,
    files: impl ExactSizeIterator<Item = Result<Contents, String>>,
    (language, now): (Language, Timestamp),
    mut on_event: impl FnMut(ImportEvent),
) -> Result<(), StoreError> {
    let (count, mut percent, mut opened, mut settings) = (files.len(), 0, None, Vec::new());
    for (index, contents) in files.enumerate() {
        let Ok(contents) = contents.map_err(|cause| on_event(ImportEvent::Refused(cause))) else {
            continue;
        };
        let importer = match &mut opened {
            Some(importer) => importer,
            None => opened.insert(store.importer(now)?),
        };
        let mut progress = |share: f32| {
            let done = (100.0 * (index as f32 + share)) as usize / count;
            (std::mem::replace(&mut percent, done) < done).then_some(ImportEvent::Percent(done))
        };
        let games: Box<dyn ExactSizeIterator<Item = _>> = match contents {
            Contents::Export(export) => {
                let report = importer
                    .add_export(&export, |it| progress(it).into_iter().for_each(&mut on_event))?;
                settings.extend(export.settings);
                on_event(ImportEvent::Export(report));
                continue;
            }
            Contents::Replays(name, list) => Box::new(list.games(name, language)),
            Contents::One(parsed) => Box::new([Ok(parsed)].into_iter()),
        };
        let total = games.len() as f32;
        for (done, parsed) in (1..).zip(games) {
            on_event(match parsed {
                Ok(Parsed::Replay(game) | Parsed::Foreign(game)) => {
                    ImportEvent::Game(importer.add_moves(*game)?)
                }
                Ok(Parsed::File(stored) | Parsed::Stored(stored)) => {
                    ImportEvent::Game(importer.add_game(*stored)?)
                }
                Ok(Parsed::Seed(..) | Parsed::Board(_)) => {
                    ImportEvent::Refused(language.unknown_game_format())
                }
                Err(cause) => ImportEvent::Refused(cause),
            });
            progress(done as f32 / total).into_iter().for_each(&mut on_event);
        }
    }
    opened.map_or(Ok(()), |importer| importer.finish())?;
    for error in settings.iter().filter_map(|theirs| adopt_settings(store, theirs).err()) {
        on_event(ImportEvent::Refused(language.store_error(&error)));
    }
    Ok(())
}

/// Reads one file or game, and stores any games in it.
pub(super) fn import(
    store: &Store<impl Backend>,
    source: ImportSource,
    (language, now): (Language, Timestamp),
    mut progress: impl FnMut(usize),
) -> Result<ImportResult, String> {
    let contents = match read(source, language)? {
        Contents::Replays(name, list) if !list.has_several() => Contents::One(
            list.games(name, language).next().ok_or_else(|| language.unknown_format())??,
        ),
        contents => contents,
    };
    let only = match &contents {
        Contents::One(parsed) => match parsed.clone().into_game() {
            Some((game, _)) => Some(game),
            None => return Ok(ImportResult::Parsed(parsed.clone())),
        },
        _ => None::<Game>,
    };
    let (mut report, mut refused, mut last) = (ImportReport::default(), Vec::new(), None);
    let stored =
        import_all(store, [Ok(contents)].into_iter(), (language, now), |event| match event {
            ImportEvent::Game(imported) => report.count(last.insert(imported).outcome),
            ImportEvent::Export(whole) => report = whole,
            ImportEvent::Refused(cause) => refused.push(cause),
            ImportEvent::Percent(percent) => progress(percent),
        });
    match (stored, only, last) {
        (Ok(()), Some(_), Some(imported)) => Ok(ImportResult::Stored(imported)),
        (Ok(()), ..) => Ok(ImportResult::Several(report, refused)),
        (Err(error), Some(game), _) => Ok(ImportResult::NotStored(Box::new(game), error)),
        (Err(error), None, _) => Err(language.import_stopped(&error)),
    }
}

fn read(source: ImportSource, language: Language) -> Result<Contents, String> {
    let (name, file) = match source {
        ImportSource::Game(game) => return Ok(Contents::One(Parsed::Foreign(game))),
        ImportSource::File { name, bytes } => {
            let file = ImportFile::read(&bytes[..], bytes.len() as u64, &name);
            (name, file)
        }
        ImportSource::Path(typed) => match resolve_path(&typed) {
            path if path.is_file() || path.is_dir() => (path_name(&path), ImportFile::open(&path)),
            // Reading a pipe or a device might never end.
            _ => return Err(language.missing_file(&typed.to_string_lossy())),
        },
    };
    Contents::read(&name, file.map_err(|it| language.import_failed(&it))?, language, Parsed::read)
}
