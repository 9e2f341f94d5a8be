//! Where the result of each job and search goes.

use jiff::civil::Date;

use super::{App, Parts};
use crate::Trouble;
use crate::library::{Finish, GameId, Recording, StoredGame};
use crate::play::{AutosaveJob, Interference, Opening};
use crate::protocol::{AfterRefresh, Arrival, Done, Effect, Job, Platform, Purpose, Request};
use crate::time::Now;
use crate::ui::{self, Action};

impl App {
    pub(super) fn done(&mut self, done: Done, now: Now) {
        let text = self.language();
        match done {
            Done::Searched(ticket, result) => {
                let Parts { coach, library, .. } = &mut self.parts;
                if let Some((review, entry)) = coach.searched(ticket, result, (library, now)) {
                    self.note(entry);
                    self.store(Job::KeepReview(Box::new(review)));
                }
                self.ui.coach_changed(self.parts.context(now));
                self.autoplay(now);
            }
            Done::FoundReview(key, findings) => {
                self.parts.coach.found_review(key, findings.map(|it| *it));
            }
            Done::Journal(journal, trouble) => {
                // What could not be written still holds until the program ends.
                if trouble.is_none() || self.parts.journal.is_none() {
                    self.parts.journal = Some(journal);
                }
                self.ui.notice().add_new_troubles(trouble);
                self.ui.coach_changed(self.parts.context(now));
            }
            Done::Imported(asked_in, arrival) => {
                let is_merge = matches!(arrival, Arrival::Merged(_));
                self.ui.arrived(arrival, asked_in, self.parts.context(now));
                if is_merge { self.revisit() } else { self.refresh() }
            }
            Done::Written(id, result) => {
                if let Some(interference) =
                    self.parts.play.as_mut().and_then(|play| play.written(id, result, now))
                {
                    self.interfered(id, interference);
                }
            }
            Done::Opened { purpose, asked_in, result: Ok(stored) }
                if asked_in == self.ui.visit() =>
            {
                self.opened(stored, purpose, now);
            }
            Done::Opened { result: Ok(unwanted), .. } => {
                let id = unwanted.meta.id;
                if self.parts.play.as_ref().is_none_or(|play| play.find(id).is_none()) {
                    self.store(Job::Autosave(AutosaveJob::Release(id)));
                }
            }
            Done::Refreshed { catalog, troubles, after } => {
                self.parts.library.replace_catalog(catalog);
                self.ui.library_changed(self.parts.context(now));
                self.ui.notice().add_new_troubles(troubles);
                match after {
                    AfterRefresh::Daily(asked_in, date) if asked_in == self.ui.visit() => {
                        self.daily(date, now);
                    }
                    AfterRefresh::Judge(finish) => self.judge(&finish, now),
                    AfterRefresh::Daily(..) | AfterRefresh::Listing | AfterRefresh::Nothing => {}
                }
                if self.parts.host.platform == Platform::Web
                    && self.parts.library.is_worth_keeping()
                {
                    self.effects.push(Effect::Request(Request::KeepStorage));
                }
            }
            Done::Saved(Ok(name)) => {
                self.ui.status().set(text.saved_as(name));
                self.refresh();
            }
            Done::Deleted(Ok(game)) => {
                self.parts.library.note_deleted(*game);
                self.ui.library_changed(self.parts.context(now));
                self.ui.status().set(text.deleted().into());
            }
            Done::Deleted(Err(Trouble::InUse)) => {
                self.ui.notice().add_message(text.playing_elsewhere().into());
            }
            Done::Restored(Ok(id)) => {
                self.parts.library.note_restored(id);
                self.ui.status().set(text.brought_back().into());
                self.refresh();
            }
            Done::Exported { file, games, troubles } => {
                troubles.into_iter().for_each(|trouble| self.ui.notice().add_trouble(trouble));
                match file {
                    Ok(file) => self.ui.status().set_export(file, games, self.parts.context(now)),
                    Err(trouble) => self.ui.notice().add_trouble(trouble),
                }
            }
            Done::Settings(settings, trouble) => {
                self.parts.prefs.reread(settings);
                self.ui.notice().add_new_troubles(trouble);
            }
            Done::SettingChanged(Ok(())) => {}
            Done::SettingChanged(Err(trouble)) => {
                self.ui.notice().add_message(text.setting_not_kept().into());
                self.ui.notice().add_trouble(trouble);
            }
            Done::Pictured(Ok(file)) => {
                self.ui.status().set_screenshot(file, self.parts.context(now));
            }
            Done::ReplayWritten(Ok(file)) => self.ui.status().set(text.replay_also_in(file)),
            Done::Pictured(Err(trouble))
            | Done::ReplayWritten(Err(trouble))
            | Done::Restored(Err(trouble)) => {
                self.ui.notice().add_trouble(trouble);
            }
            Done::Opened { result: Err(trouble), .. }
            | Done::Saved(Err(trouble))
            | Done::Deleted(Err(trouble)) => {
                self.ui.notice().add_trouble(trouble);
                self.refresh();
            }
        }
    }

    pub(super) fn opened(&mut self, stored: Box<StoredGame>, purpose: Purpose, now: Now) {
        match purpose {
            Purpose::Resume => self.start(Opening::Resume(stored), now),
            Purpose::Load => self.start(Opening::Load(stored), now),
            Purpose::Watch => self.ui.watch(Recording::from(&*stored), self.parts.context(now)),
            Purpose::Review => self.ui.review(Recording::from(&*stored), self.parts.context(now)),
            Purpose::Share => self.ui.share(Recording::from(&*stored), self.parts.context(now)),
            Purpose::Compare => self.ui.compare(Recording::from(&*stored)),
        }
    }

    fn daily(&mut self, date: Date, now: Now) {
        match self.parts.library.catalog().daily(date) {
            Some(begun) => self.perform(Action::Open(begun, Purpose::Resume), now),
            None => self.start(self.parts.context(now).daily_opening(date), now),
        }
    }

    fn judge(&mut self, finish: &Finish, now: Now) {
        let Parts { prefs, play: Some(play), library, host, .. } = &mut self.parts else { return };
        let is_web = host.platform == Platform::Web;
        let is_record = library.is_record(finish);
        if is_record {
            play.announce_record(finish);
        }
        if prefs.settings().screenshots.takes(is_record, is_web) && play.claim_picture(finish) {
            let (&Finish { id, board, score, rules, assisted, .. }, cx) =
                (finish, self.parts.context(now));
            self.store(ui::screenshot(board, score, rules, assisted, cx.daily(id), cx));
        } else if is_web && library.is_due_an_export() {
            self.ui.status().set(self.parts.language().suggest_export().into());
        }
    }

    fn interfered(&mut self, id: GameId, interference: Interference) {
        if interference == Interference::CaughtUp {
            self.parts.coach.drop_advice();
        }
        self.parts.library.forget(id);
        self.ui.interfered(interference, self.language());
        self.refresh();
    }
}
