//! Which call to the store each job is.

use jiff::Timestamp;

use crate::Trouble;
use crate::library::{GameId, StoredGame, WriteError};
use crate::play::AutosaveJob;
use crate::protocol::{Arrival, Brought, Done, Job, Purpose};
use crate::share::Incoming;
use crate::storage::{Backend, Store, read_any_file};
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
            let (catalog, troubles) = store.refresh();
            Done::Refreshed { catalog, troubles, after }
        }
        Job::SaveAs { game, name, replace } => {
            Done::Saved(store.save_as(&game, &name, replace).map(|()| name))
        }
        Job::DeleteSave(id) => Done::Deleted(store.delete_save(id)),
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
    let read = match brought {
        Brought::Game(game) => Ok(Incoming::Foreign(game)),
        Brought::File { name, bytes } => read_any_file(&name, &bytes, text),
        Brought::Path(path) => match store.read_outside(&path) {
            Ok((name, bytes)) => read_any_file(&name, &bytes, text),
            Err(Trouble::Missing) => Err(text.missing_file(&path.to_string_lossy())),
            Err(trouble) => Err(text.trouble(&trouble)),
        },
    };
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
pub fn autosave(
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
