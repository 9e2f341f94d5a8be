//! Where the result of each job and search goes: first to the part that owns its data, and then
//! to the screens.

use super::{App, Parts};
use crate::play::{Interference, Play};
use crate::protocol::{AfterRefresh, Done, ImportResult, Job};
use crate::time::Now;

impl App {
    pub(super) fn done(&mut self, done: Done, now: Now) {
        let Parts { host, prefs, play, coach, library, .. } = &mut self.parts;
        match &done {
            Done::Searched(ticket, result) => {
                if let Some((id, review, entry)) = coach.searched(*ticket, result, (library, now)) {
                    self.store(Job::Journal(Some(entry)));
                    self.store(Job::CacheReview(id, Box::new(review)));
                }
            }
            Done::FoundReview(key, findings) => coach.found_review(*key, findings.as_deref()),
            Done::Journal(journal, error) => coach.read_journal(journal, error.is_some()),
            Done::Settings(settings, _) => prefs.reload(settings.clone()),
            Done::Written(id, result) => {
                let written = |play: &mut Play| play.written(*id, result.clone(), now);
                if let Some(interference) = play.as_mut().and_then(written) {
                    if interference == Interference::CaughtUp {
                        coach.drop_advice();
                    }
                    library.forget(*id);
                    self.ui.interfered(interference, self.parts.context(now));
                    self.refresh();
                }
            }
            Done::Refreshed { catalog, after, .. } => {
                library.replace_catalog(catalog.clone());
                if let (AfterRefresh::Judge(finish), Some(play)) = (after, play) {
                    let (when, is_download) =
                        (prefs.settings().screenshots, !host.capabilities.file_system);
                    let takes_picture =
                        play.judge(finish, library, |it| when.takes(it, is_download));
                    self.ui.ended(finish, takes_picture, self.parts.context(now));
                }
            }
            Done::Deleted(id, Ok(kept)) => library.note_deleted(*id, kept.as_deref().cloned()),
            Done::ListedDeleted(games, _) => library.replace_deleted(games.clone()),
            Done::Restored(Ok(deletion)) => {
                library.note_restored(*deletion);
                self.refresh();
            }
            Done::Imported(_, ImportResult::Several(..)) => self.revisit(),
            Done::Imported(..)
            | Done::Saved(_)
            | Done::Deleted(_, Err(_))
            | Done::Opened { result: Err(_), .. } => self.refresh(),
            _ => {}
        }
        let is_a_search = matches!(done, Done::Searched(..));
        self.ui.done(done, self.parts.context(now));
        if is_a_search {
            self.autoplay(now);
        }
    }
}
