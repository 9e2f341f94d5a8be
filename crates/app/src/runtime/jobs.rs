//! Which call to the store each job is.

use engine::Game;
use jiff::Timestamp;

use crate::Trouble;
use crate::library::{GameId, ImportReport, WriteError};
use crate::play::AutosaveJob;
use crate::protocol::{AfterRefresh, Arrival, Brought, Done, Job, Purpose};
use crate::share::Incoming;
use crate::storage::backend::Outside;
use crate::storage::{Backend, Exported, Held, Store};
use crate::text::Language;
use crate::ui::commands;

pub fn run(store: &mut Store<impl Backend>, job: Job) -> Option<Done> {
    Some(match job {
        Job::Autosave(job) => {
            return autosave(store, job).map(|(id, result)| Done::Written(id, result));
        }
        Job::Open { id, purpose, asked_in } => {
            let result = if purpose == Purpose::Resume { store.resume(id) } else { store.open(id) };
            Done::Opened { purpose, asked_in, result: result.map(Box::new) }
        }
        Job::Refresh(after) => {
            let (catalog, troubles) =
                if after == AfterRefresh::Listing { store.list() } else { store.refresh() };
            Done::Refreshed { catalog, troubles, after }
        }
        Job::SaveAs { game, name, replace } => {
            Done::Saved(store.save_as(&game, &name, replace).map(|()| name))
        }
        Job::Delete(id, now) => Done::Deleted(id, store.delete(id, now).map(|it| it.map(Box::new))),
        Job::Restore(deletion) => Done::Restored(store.restore(deletion).map(|()| deletion)),
        Job::ListDeleted(now) => Done::ListedDeleted(store.deleted(now), None),
        Job::EmptyDeleted(now) => {
            let trouble = store.empty_deleted().err();
            Done::ListedDeleted(store.deleted(now), trouble)
        }
        Job::Export { open, name } => {
            let Exported { zip, games, troubles } = store.export(&open);
            Done::Exported { file: store.add_export(&name, &zip), games, troubles }
        }
        Job::ReadSettings => {
            let (settings, trouble) = store.settings(&commands());
            Done::Settings(settings, trouble)
        }
        Job::ChangeSetting(change) => {
            Done::SettingChanged(store.change_setting(change, &commands()))
        }
        Job::Screenshot { picture, name } => {
            Done::Pictured(store.add_screenshot(&name, &picture.to_png()))
        }
        Job::WriteReplay { replay, name } => Done::ReplayWritten(store.add_replay(&name, &replay)),
        Job::Import { brought, asked_in, text, now } => Done::Imported(
            asked_in,
            import(store, brought, text, now).unwrap_or_else(Arrival::Refused),
        ),
        Job::FindReview(key) => Done::FoundReview(key, store.kept_review(key).map(Box::new)),
        Job::KeepReview(review) => {
            store.keep_review(&review);
            return None;
        }
        Job::Journal(entry) => {
            let (journal, trouble) = store.journal(entry);
            Done::Journal(journal, trouble)
        }
    })
}

fn import(
    store: &Store<impl Backend>,
    brought: Brought,
    text: Language,
    now: Timestamp,
) -> Result<Arrival, String> {
    let (name, outside) = match brought {
        Brought::Game(game) => return Ok(keep(store, Incoming::Foreign(game), now)),
        Brought::File { name, bytes } => (name, Outside::File(bytes)),
        Brought::Path(path) => store.read_outside(&path).map_err(|trouble| match trouble {
            Trouble::Missing => text.missing_file(&path.to_string_lossy()),
            trouble => text.trouble(&trouble),
        })?,
    };
    match Held::anything(&name, outside, text)? {
        Held::One(incoming) => Ok(keep(store, incoming, now)),
        Held::Export(export) => {
            let report = store.importer().and_then(|mut it| it.export(&export, &commands()));
            report.map(Arrival::Several).map_err(|trouble| text.import_failed(&trouble))
        }
        Held::Replays(list) if list.has_several() => {
            let report = keep_all(store, list.games(name, text), now);
            report.map(Arrival::Several).map_err(|trouble| text.trouble(&trouble))
        }
        Held::Replays(list) => {
            let only = list.games(name, text).next().ok_or_else(|| text.unknown_format())??;
            Ok(keep(store, Incoming::Replay(Box::new(only)), now))
        }
    }
}

fn keep(store: &Store<impl Backend>, incoming: Incoming, now: Timestamp) -> Arrival {
    let (kept, game) = match incoming {
        Incoming::Foreign(game) | Incoming::Replay(game) => {
            (store.importer().and_then(|mut it| it.moves(Game::clone(&game), now)), game)
        }
        Incoming::Stored(stored) => {
            let game = Box::new(stored.game.clone());
            (store.importer().and_then(|mut it| it.game(*stored)), game)
        }
        other => return Arrival::Read(other),
    };
    kept.map_or_else(|trouble| Arrival::NotStored(game, trouble), Arrival::Stored)
}

fn keep_all(
    store: &Store<impl Backend>,
    games: impl Iterator<Item = Result<Game, String>>,
    now: Timestamp,
) -> Result<ImportReport, Trouble> {
    let (mut importer, mut report) = (store.importer()?, ImportReport::default());
    for game in games {
        match game {
            Ok(game) => report.count(importer.moves(game, now)?.novelty),
            Err(cause) => report.refused.push(cause),
        }
    }
    Ok(report)
}

/// Returns the result, if the job is a write.
fn autosave(
    store: &mut Store<impl Backend>,
    job: AutosaveJob,
) -> Option<(GameId, Result<(), WriteError>)> {
    match job {
        AutosaveJob::Write(write) => return Some((write.game.meta.id, store.write(&write))),
        AutosaveJob::KeepUnplayed(game) => store.keep_unplayed(&game),
        AutosaveJob::Release(id) => store.release(id),
    }
    None
}
