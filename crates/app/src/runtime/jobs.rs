//! Which call to the store each job is.

use jiff::Timestamp;

use crate::Trouble;
use crate::library::{GameId, StoredGame, WriteError};
use crate::play::AutosaveJob;
use crate::protocol::{AfterRefresh, Arrival, Brought, Done, Job, Purpose};
use crate::share::Incoming;
use crate::storage::{Archive, Backend, Export, Store, read_any_file};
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
        Job::Welcomed => {
            store.mark_welcomed();
            store.offer_settings(&commands());
            return None;
        }
        Job::Refresh(after) => {
            let (catalog, troubles) =
                if after == AfterRefresh::Listing { store.list() } else { store.refresh() };
            Done::Refreshed { catalog, troubles, after }
        }
        Job::SaveAs { game, name, replace } => {
            Done::Saved(store.save_as(&game, &name, replace).map(|()| name))
        }
        Job::Delete(id) => Done::Deleted(store.delete(id).map(Box::new)),
        Job::Restore(game) => {
            let id = game.meta.id;
            Done::Restored(store.restore(*game).map(|()| id))
        }
        Job::Export { open, name } => {
            let Export { zip, games, troubles } = store.export(&open);
            Done::Archived { file: store.add_export(&name, &zip), games, troubles }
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
        Job::ExportReplay { replay, name } => Done::Exported(store.add_replay(&name, &replay)),
        Job::Import { brought, asked_in, text, now } => {
            Done::Imported(asked_in, import(store, brought, text, now))
        }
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
) -> Arrival {
    let (name, bytes) = match brought {
        Brought::Game(game) => return keep(store, Ok(Incoming::Foreign(game)), now),
        Brought::File { name, bytes } => (name, bytes),
        Brought::Path(path) => match store.read_outside(&path) {
            Ok(file) => file,
            Err(Trouble::Missing) => {
                return Arrival::Refused(text.missing_file(&path.to_string_lossy()));
            }
            Err(trouble) => return Arrival::Refused(text.trouble(&trouble)),
        },
    };
    if !Archive::looks_like_one(&bytes) {
        return keep(store, read_any_file(&name, &bytes, text), now);
    }
    match Archive::read(&name, &bytes).and_then(|archive| store.merge(&archive, &commands())) {
        Ok(merged) => Arrival::Merged(merged),
        Err(trouble) => {
            Arrival::Refused(format!("{}\n{}", text.trouble(&trouble), text.nothing_imported()))
        }
    }
}

fn keep(store: &Store<impl Backend>, read: Result<Incoming, String>, now: Timestamp) -> Arrival {
    let stored = match read {
        Ok(Incoming::Foreign(game) | Incoming::Replay(game)) => StoredGame::imported(*game, now),
        Ok(Incoming::Stored(stored)) => *stored,
        Ok(other) => return Arrival::Read(other),
        Err(cause) => return Arrival::Refused(cause),
    };
    let game = Box::new(stored.game.clone());
    store.import(stored).map_or_else(|trouble| Arrival::NotStored(game, trouble), Arrival::Stored)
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
