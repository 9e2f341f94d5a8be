//! Which call to the store each job is.

use jiff::Timestamp;
use store::{Backend, Store};

use super::settings_file::{change_setting, read_settings};
use crate::coach::CachedReview;
use crate::play::AutosaveJob;
use crate::protocol::{AfterRefresh, Job, JobResult, OpenPurpose};

/// `report` gets the result, if the job has one, and before that any progress.
pub fn run(
    store: &mut Store<impl Backend>,
    job: Job,
    now: Timestamp,
    mut report: impl FnMut(JobResult),
) {
    let done = match job {
        Job::Autosave(AutosaveJob::Write(write)) => {
            JobResult::Written(write.game.meta.id, store.write(&write))
        }
        Job::Autosave(AutosaveJob::KeepUnplayed(game)) => return store.keep_unplayed(&game),
        Job::Autosave(AutosaveJob::Release(id)) => return store.release(id),
        Job::Open { id, purpose, asked_on } => {
            let result =
                if purpose == OpenPurpose::Resume { store.resume(id) } else { store.open(id) };
            JobResult::Opened { purpose, asked_on, result: result.map(Box::new) }
        }
        Job::Refresh(after) => {
            let (catalog, errors) =
                if after == AfterRefresh::Listing { store.list(now) } else { store.refresh(now) };
            JobResult::Refreshed { catalog, errors, after }
        }
        Job::SaveAs { game, name, replace } => {
            JobResult::Saved(store.save_as(&game, replace, now).map(|()| name))
        }
        Job::Delete(id) => match store.delete(id, now) {
            Err(error) if error.is_out_of_space() => JobResult::NoRoomToKeep(id),
            result => JobResult::Deleted(id, result.map(|deleted| Some(Box::new(deleted)))),
        },
        Job::DeletePermanently(id) => {
            JobResult::Deleted(id, store.delete_permanently(id).map(|()| None))
        }
        Job::Restore(deletion) => {
            JobResult::Restored(store.restore(deletion, now).map(|()| deletion))
        }
        Job::ListDeleted => JobResult::ListedDeleted(store.deleted(now), None),
        Job::EmptyTrash => {
            let error = store.empty_trash().err();
            JobResult::ListedDeleted(store.deleted(now), error)
        }
        #[cfg(target_arch = "wasm32")]
        Job::Transfer(_) | Job::Screenshot { .. } => unreachable!("the page does these itself"),
        #[cfg(not(target_arch = "wasm32"))]
        Job::Transfer(job) => {
            let progress = |percent| report(JobResult::ImportProgress(percent));
            JobResult::Transferred(super::transfer(store, job, now, progress))
        }
        Job::ReadSettings => {
            let (settings, error) = read_settings(store);
            JobResult::Settings(settings, error)
        }
        Job::ChangeSetting(change) => JobResult::SettingChanged(change_setting(store, change)),
        #[cfg(not(target_arch = "wasm32"))]
        Job::Screenshot { picture, name } => {
            let (name, png) = (format!("{name}.png"), picture.to_png());
            JobResult::ScreenshotSaved(store.backend().save_for_player("screenshots", &name, &png))
        }
        Job::WriteReplay { replay, name } => {
            let (name, line) = (format!("{name}.txt"), replay + "\n");
            let file = store.backend().save_for_player("replays", &name, line.as_bytes());
            JobResult::ReplayWritten(file)
        }
        Job::FindReview(key) => {
            let cached = store.cached_review::<CachedReview>(key.id);
            JobResult::FoundReview(key, cached.and_then(|it| it.findings_for(key)).map(Box::new))
        }
        Job::CacheReview(id, review) => return store.cache_review(id, &review),
        Job::Journal(entry) => {
            let (journal, error) = match entry {
                Some(entry) => store.change_journal(|journal| journal.apply(entry)),
                None => store.journal(),
            };
            JobResult::Journal(journal, error)
        }
    };
    report(done);
}
