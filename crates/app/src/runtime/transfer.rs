//! Imports and exports, for the screens and for `game2048 import`.

use engine::Game;
use jiff::Timestamp;
use store::text::path_name;
use store::{Backend, ExportZip, ImportFile, ImportReport, ImportedGame, Store, StoreError};

use super::settings_file::adopt_settings;
use crate::library::Recording;
use crate::protocol::{ImportResult, ImportSource, Transfer, TransferResult, fits_a_field};
use crate::share::{Contents, Parsed, ReplayList, looks_like_a_path, resolve_path};
use crate::text::Language;

/// `progress` gets the percentage that is done.
pub fn transfer(
    store: &Store<impl Backend>,
    job: Transfer,
    now: Timestamp,
    progress: impl FnMut(usize),
) -> TransferResult {
    match job {
        Transfer::Import { source, asked_on, language } => {
            let result =
                read(source, language).map(|it| import(store, it, (language, now), progress));
            TransferResult::Imported(asked_on, result.unwrap_or_else(|result| *result))
        }
        Transfer::Export { open, name } => {
            let ExportZip { bytes, games, errors } = store.export(&open, now);
            let file = store.backend().save_for_player("exports", &format!("{name}.zip"), &bytes);
            TransferResult::Exported { file, games, errors }
        }
    }
}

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

/// Stores any games in one file.
fn import(
    store: &Store<impl Backend>,
    contents: Contents,
    (language, now): (Language, Timestamp),
    mut progress: impl FnMut(usize),
) -> ImportResult {
    let only = match &contents {
        &Contents::One(Parsed::Seed(rules, seed)) => return ImportResult::Seed(rules, seed),
        &Contents::One(Parsed::Board(board)) => return ImportResult::Board(board),
        Contents::One(parsed) => parsed.clone().into_game().map(|(game, _)| game),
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
        (Ok(()), Some(_), Some(it)) => {
            let recording = Box::new(Recording::from(&*it.game));
            ImportResult::Stored(recording, language.import_status(&it).into())
        }
        (Ok(()), ..) => ImportResult::Several {
            report: language.import_report(&report, &refused),
            has_changed_games: report.updated > 0,
        },
        (Err(error), Some(game), _) => {
            ImportResult::NotStored(Recording::from(&game).into(), error)
        }
        (Err(error), None, _) => ImportResult::Refused(language.import_stopped(&error)),
    }
}

/// Fails with the result, if there is nothing to store.
fn read(source: ImportSource, language: Language) -> Result<Contents, Box<ImportResult>> {
    let refused = |cause| Box::new(ImportResult::Refused(cause));
    let (name, file) = match source {
        ImportSource::Game(game) => return Ok(Contents::One(Parsed::Foreign(game))),
        ImportSource::Text { text, may_be_path } => return read_text(text, may_be_path, language),
        ImportSource::File { name, bytes } => {
            let file = ImportFile::read(&bytes[..], bytes.len() as u64, &name);
            (name, file)
        }
        ImportSource::Path(typed) => match resolve_path(&typed) {
            path if path.is_file() || path.is_dir() => (path_name(&path), ImportFile::open(&path)),
            // Reading a pipe or a device might never end.
            _ => return Err(refused(language.missing_file(&typed.to_string_lossy()))),
        },
    };
    let file = file.map_err(|error| refused(language.import_failed(&error)))?;
    match Contents::read(&name, file, language, Parsed::read).map_err(refused)? {
        Contents::Replays(name, list) if !list.has_several() => {
            let only = list.games(name, language).next();
            let parsed = only.unwrap_or_else(|| Err(language.unknown_format()));
            parsed.map(Contents::One).map_err(refused)
        }
        contents => Ok(contents),
    }
}

fn read_text(
    text: String,
    may_be_path: bool,
    language: Language,
) -> Result<Contents, Box<ImportResult>> {
    let list = match ReplayList::read(&text, language) {
        Some(list) if list.has_several_games() => {
            return Ok(Contents::Replays(language.what_to_open().into(), list));
        }
        list => list,
    };
    // A replay may have come in a message, with other text around it.
    let embedded_replay = || list?.games(String::new(), language).find_map(Result::ok);
    match Parsed::read(&text, language).or_else(|cause| embedded_replay().ok_or(cause)) {
        Ok(Parsed::Replay(game)) => {
            Err(ImportResult::Replay(Recording::from(&*game).into()).into())
        }
        Ok(parsed) => Ok(Contents::One(parsed)),
        Err(_) if may_be_path && fits_a_field(&text) && looks_like_a_path(&text) => {
            read(ImportSource::Path(text.trim().into()), language)
        }
        Err(cause) => Err(ImportResult::NotUnderstood { text, cause }.into()),
    }
}
