//! `game2048 import`: exports and games from files, each game stored once.

use std::path::PathBuf;

use app::native::{Failure, FolderFlag, Lookup};
use app::runtime::{ImportEvent, import_all};
use app::text::Language;
use jiff::Timestamp;
use store::{ImportOutcome, ImportedGame, Store, StoredGame};

use crate::output::{CommandResult, Output, print_stderr, progress_bar};

pub fn import(paths: &[PathBuf], folder: &FolderFlag, out: &mut Output) -> CommandResult {
    let language = out.language;
    let (store, lookup) = (Store::new(folder.folder()?), Lookup::new(folder, language));
    let (mut lines, mut refused, mut missing, bar) = (Vec::new(), Vec::new(), 0, progress_bar(100));
    let files = paths.iter().map(|argument| lookup.find(argument));
    let stored = import_all(&store, files, (language, Timestamp::now()), |event| match event {
        ImportEvent::Game(imported) => lines.push(line(&imported, language)),
        ImportEvent::Export(mut report) => {
            refused.extend(report.errors.drain(..).map(|error| language.store_error(&error)));
            missing += report.missing;
            lines.push(language.import_report(&report, &[]));
        }
        ImportEvent::Refused(cause) => refused.push(cause),
        ImportEvent::Percent(percent) => bar.set_position(percent as u64),
    });
    bar.finish_and_clear();
    stored.map_err(|error| Failure::Other(language.import_stopped(&error)))?;
    if let ([], [only]) = (&lines[..], &mut refused[..]) {
        return Err(Failure::Input(std::mem::take(only)).into());
    }
    let printed = lines.into_iter().try_for_each(|line| out.line(line)).and_then(|()| out.flush());
    refused.iter().for_each(|cause| print_stderr(language.error(cause)));
    match refused.len() + missing {
        0 => printed,
        count => Err(Failure::Input(language.not_all_imported(count)).into()),
    }
}

fn line(ImportedGame { game: stored, outcome }: &ImportedGame, language: Language) -> String {
    let StoredGame { meta, game, .. } = &**stored;
    let rules = language.rules(game.rules());
    let summary = language.import_line(meta.id, rules, game.score(), game.move_count());
    let outcome = match outcome {
        ImportOutcome::Added => language.added(),
        ImportOutcome::Updated => language.brought_up_to_date(),
        ImportOutcome::Known => language.stored_already(),
    };
    language.sentences([summary, outcome.into()])
}
