//! What the player is shown or told when something has happened in another part.

use store::{Deletion, StoreError, StoredGame};

use super::action::{Action, GameUse};
use super::dialogs::Dialog;
use super::feedback::Feedback;
use super::lines::Narrator;
use super::pages::{PageEvent, WatchPage};
use super::stack::Stack;
use super::{Context, Ui, opening, shown};
use crate::library::{GameResult, Recording};
use crate::play::{AutosaveJob, ExternalChange, Opening};
use crate::protocol::{AfterRefresh, ImportResult, Job, JobResult, OpenPurpose, Request, ScreenId};

impl Ui {
    /// Takes a result, once the parts that own its data have had it.
    pub fn done(&mut self, done: JobResult, cx: Context<'_>) {
        let (language, is_download) = (cx.language, !cx.capabilities.file_system);
        match done {
            JobResult::Searched(..) => self.tell_pages(&PageEvent::CoachChanged, cx),
            JobResult::Journal(_, error) => {
                self.notice.add_new_errors(error);
                self.tell_pages(&PageEvent::CoachChanged, cx);
            }
            JobResult::Imported(asked_on, result) => self.imported(result, asked_on, cx),
            JobResult::Opened { purpose, asked_on, result: Ok(stored) } => {
                let id = stored.meta.id;
                if asked_on == self.stack.screen_id() {
                    self.perform(opened(stored, purpose, cx), cx);
                } else if cx.play.is_none_or(|play| play.find(id).is_none()) {
                    self.store(Job::Autosave(AutosaveJob::Release(id)));
                }
            }
            JobResult::Refreshed { errors, after, .. } => self.refreshed(errors, after, cx),
            JobResult::Saved(Ok(name)) => self.status.set(language.saved_as(name)),
            JobResult::Deleted(_, Ok(kept)) => {
                self.tell_pages(&PageEvent::LibraryChanged, cx);
                self.status.set(match kept {
                    Some(_) => language.deleted(Deletion::DAYS),
                    None => language.deleted_for_good().into(),
                });
            }
            JobResult::Deleted(_, Err(StoreError::InUse)) => {
                self.notify_quietly(language.playing_elsewhere().into(), cx);
            }
            JobResult::NoRoomToKeep(id) => {
                self.perform(Action::OpenDialog(Dialog::DeletePermanently(id)), cx);
            }
            JobResult::ImportProgress(percent) => {
                self.status.set(language.importing(language.percent(percent)));
            }
            JobResult::ListedDeleted(_, error) => {
                error.into_iter().for_each(|error| self.notice.add_error(error));
            }
            JobResult::Restored(Ok(_)) => self.status.set(language.brought_back().into()),
            JobResult::Exported { file, games, errors } => {
                errors.into_iter().for_each(|error| self.notice.add_error(error));
                match file {
                    Ok(file) if is_download => {
                        self.status.set(language.export_downloaded(games, file));
                    }
                    Ok(file) => self.status.set(language.exported(games, file)),
                    Err(error) => self.notice.add_error(error),
                }
            }
            JobResult::Settings(_, error) => self.notice.add_new_errors(error),
            JobResult::SettingChanged(Err(error)) => {
                self.notice.add_message(language.setting_not_kept().into());
                self.notice.add_error(error);
            }
            JobResult::ScreenshotSaved(Ok(file)) if is_download => {
                self.status.set(language.screenshot_downloaded(file));
            }
            JobResult::ScreenshotSaved(Ok(file)) => self.status.set(language.screenshot_in(file)),
            JobResult::ReplayWritten(Ok(file)) => self.status.set(language.replay_also_in(file)),
            JobResult::ScreenshotSaved(Err(error))
            | JobResult::ReplayWritten(Err(error))
            | JobResult::Restored(Err(error))
            | JobResult::Opened { result: Err(error), .. }
            | JobResult::Saved(Err(error))
            | JobResult::Deleted(_, Err(error)) => self.notice.add_error(error),
            JobResult::FoundReview(..)
            | JobResult::Written(..)
            | JobResult::SettingChanged(Ok(())) => {}
        }
    }

    /// Closes what lies over the game in play, which is about to be another one.
    pub fn opening(&mut self, opening: &Opening, cx: Context<'_>) {
        self.change_screen(Stack::clear);
        self.feedback = Feedback::default();
        match cx.capabilities.screen {
            false => self.narrator.opened(opening.is_return()),
            true => self.status.opening(opening, cx.language),
        }
    }

    /// That game is now in play.
    pub fn opened(&mut self, cx: Context<'_>) {
        if cx.capabilities.screen {
            self.status.greet(cx);
            // A second window has a game of its own, which is no reason to stop it.
            if self.notice.withdraw(StoreError::InUse) {
                self.status.set(cx.language.in_use().into());
            }
        }
    }

    /// A key of play has been pressed, by the player or the solver.
    pub fn on_step(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live() else { return };
        if live.last_step().is_some_and(|step| step.changed()) {
            self.play_screen.reset();
        }
        if !cx.capabilities.screen {
            let said = self.narrator.on_step(live, cx);
            self.perform(Action::All(said), cx);
        } else {
            self.status.on_step(live, cx.language);
        }
        if cx.capabilities.graphics {
            self.feedback.on_step(live, cx).into_iter().for_each(|news| self.status.set(news));
            self.send_feedback();
        }
    }

    /// A game has ended, and has been compared with the records.
    pub fn ended(&mut self, finish: &GameResult, takes_picture: bool, cx: Context<'_>) {
        if let Some(live) = cx.live().filter(|_| !cx.capabilities.screen) {
            self.perform(Narrator::ended(live, cx), cx);
        }
        if let Some(live) = cx.live().filter(|_| cx.capabilities.graphics) {
            self.feedback.ended(live, cx);
            self.send_feedback();
        }
        if takes_picture {
            let &GameResult { id, board, score, rules, assisted, .. } = finish;
            let picture = shown::picture(board, score, rules, assisted, cx.daily(id), cx);
            self.store(shown::screenshot(picture, cx));
        } else if cx.is_storage_at_risk() && cx.library.is_due_an_export() {
            self.status.set(cx.language.storage_at_risk().into());
        }
    }

    pub fn on_external_change(&mut self, change: ExternalChange, cx: Context<'_>) {
        match change {
            ExternalChange::Joined => {}
            ExternalChange::CaughtUp => self.notify_quietly(cx.language.caught_up().into(), cx),
            ExternalChange::Deleted => {
                self.notify_quietly(cx.language.deleted_elsewhere().into(), cx);
            }
            ExternalChange::Forked => self.notify_quietly(cx.language.forked().into(), cx),
        }
    }

    pub fn autoplay_stopped(&mut self, cx: Context<'_>) {
        self.status.set(cx.language.your_move().into());
    }

    /// While autoplay runs, the status line gives its speed anyway.
    pub fn pace_changed(&mut self, cx: Context<'_>) {
        self.status.clear();
        if !cx.coach.is_playing() {
            let speed = cx.language.moves_a_second(cx.coach.pace().moves_a_second());
            self.status.set(cx.language.autoplay_speed(speed));
        }
    }

    /// Tells of a mishap that loses nothing and asks nothing, without stopping the game.
    fn notify_quietly(&mut self, words: String, cx: Context<'_>) {
        match cx.capabilities.screen {
            // There a notice stops nothing either, and goes to standard error.
            false => self.notice.add_message(words),
            true => self.status.set(words),
        }
    }

    fn send_feedback(&mut self) {
        self.actions.extend(self.feedback.take_requests().into_iter().map(Action::Request));
    }

    fn refreshed(&mut self, errors: Vec<StoreError>, after: AfterRefresh, cx: Context<'_>) {
        self.tell_pages(&PageEvent::LibraryChanged, cx);
        self.notice.add_new_errors(errors);
        if let AfterRefresh::Daily(asked_on, date) = after
            && asked_on == self.stack.screen_id()
        {
            let action = match cx.library.catalog().daily(date) {
                Some(begun) => Action::OpenStored(begun, OpenPurpose::Resume),
                None => Action::Start(cx.daily_opening(date)),
            };
            self.perform(action, cx);
        }
        if cx.is_storage_at_risk() {
            self.act(Action::Request(Request::KeepStorage));
        }
    }

    /// Shows what came of a file or a paste, unless the player has gone elsewhere meanwhile.
    fn imported(&mut self, result: ImportResult, asked_on: ScreenId, cx: Context<'_>) {
        self.status.clear();
        let (action, status) = match result {
            ImportResult::Refused(cause) => {
                return self.notice.add_titled(cx.language.cannot_open(), cause);
            }
            ImportResult::Several(report, refused) => {
                let words = cx.language.import_report(&report, &refused);
                // The counts alone, with nothing changed that was here, are not worth a dialog.
                return match report.updated == 0 && !words.contains('\n') {
                    true => self.status.set(words),
                    false => self.notice.add_titled(cx.language.import(), words),
                };
            }
            ImportResult::Parsed(parsed) => (opening::of_parsed(parsed, cx), None),
            ImportResult::NotStored(game, error) => {
                self.notice.add_error(error);
                (opening::watch(Recording::from(&*game), cx), None)
            }
            ImportResult::Stored(imported) => {
                let status = cx.language.import_status(&imported);
                (opening::watch(Recording::from(&*imported.game), cx), Some(status))
            }
        };
        if asked_on == self.stack.screen_id() {
            self.perform(action, cx);
        }
        status.into_iter().for_each(|words| self.status.set(words.into()));
    }

    fn tell_pages(&mut self, event: &PageEvent, cx: Context<'_>) {
        let actions = self.stack.pages_mut().flat_map(|it| it.send(event.clone(), cx)).collect();
        self.perform(Action::All(actions), cx);
    }
}

/// What is done with a stored game, now that it has been read.
pub(super) fn opened(stored: Box<StoredGame>, purpose: OpenPurpose, cx: Context<'_>) -> Action {
    let recording = || Recording::from(&*stored);
    match purpose {
        OpenPurpose::Watch => Action::OpenPage(Box::new(WatchPage::new(recording(), cx))),
        OpenPurpose::Review => Action::Review(recording()),
        OpenPurpose::Share => Action::All(vec![
            Action::OpenPage(Box::new(WatchPage::at_the_end(recording(), cx))),
            Action::OnShown(GameUse::Share),
        ]),
        OpenPurpose::Compare => Action::ToPage(PageEvent::Compare(Box::new(recording()))),
        OpenPurpose::Resume => Action::Start(Opening::Resume(stored)),
        OpenPurpose::Load => Action::Start(Opening::Load(stored)),
    }
}
