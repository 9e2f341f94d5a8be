//! Which call to the store each job is.

use crate::library::{GameId, WriteError};
use crate::play::AutosaveJob;
use crate::protocol::{Done, Job, Purpose};
use crate::storage::{Backend, Store};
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
    })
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
