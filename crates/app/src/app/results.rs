//! Where the result of each job and search goes: first to the part that owns its data, and then
//! to the screens.

use super::{App, State};
use crate::play::{ExternalChange, Play};
use crate::protocol::{AfterRefresh, ImportResult, Job, JobResult, TransferResult};
use crate::time::Now;

impl App {
    pub(super) fn done(&mut self, done: JobResult, now: Now) {
        let State { host, prefs, play, coach, library, .. } = &mut self.state;
        match &done {
            JobResult::Searched(search_id, result) => {
                if let Some((id, review, entry)) =
                    coach.searched(*search_id, result, (library, now))
                {
                    self.store(Job::Journal(Some(entry)));
                    self.store(Job::CacheReview(id, Box::new(review)));
                }
            }
            JobResult::FoundReview(key, findings) => coach.found_review(*key, findings.as_deref()),
            JobResult::Journal(journal, error) => coach.read_journal(journal, error.is_some()),
            JobResult::Settings(settings, _) => prefs.reload(settings.clone()),
            JobResult::Written(id, result) => {
                let written = |play: &mut Play| play.written(*id, result.clone(), now);
                if let Some(change) = play.as_mut().and_then(written) {
                    if change == ExternalChange::CaughtUp {
                        coach.drop_advice();
                    }
                    library.forget(*id);
                    self.ui.on_external_change(change, self.state.context(now));
                    self.refresh();
                }
            }
            JobResult::Refreshed { catalog, after, .. } => {
                library.replace_catalog(catalog.clone());
                if let (AfterRefresh::Judge(finish), Some(play)) = (after, play) {
                    let (when, is_download) =
                        (prefs.settings().screenshots, !host.capabilities.file_system);
                    let takes_picture =
                        play.judge(finish, library, |it| when.takes(it, is_download));
                    self.ui.ended(finish, takes_picture, self.state.context(now));
                }
            }
            JobResult::Deleted(id, Ok(kept)) => library.note_deleted(*id, kept.as_deref().cloned()),
            JobResult::ListedDeleted(games, _) => library.replace_deleted(games.clone()),
            JobResult::Restored(Ok(deletion)) => {
                library.note_restored(*deletion);
                self.refresh();
            }
            JobResult::Transferred(TransferResult::Imported(_, result)) => match result {
                ImportResult::Several { .. } => self.reload(),
                ImportResult::Stored(..)
                | ImportResult::NotStored(..)
                | ImportResult::Refused(_) => self.refresh(),
                _ => {}
            },
            JobResult::Saved(_)
            | JobResult::Deleted(_, Err(_))
            | JobResult::Opened { result: Err(_), .. } => self.refresh(),
            _ => {}
        }
        let is_a_search = matches!(done, JobResult::Searched(..));
        self.ui.done(done, self.state.context(now));
        if is_a_search {
            self.autoplay(now);
        }
    }
}
