//! What the player is shown or told when something has happened in another part.

use store::{Deletion, StoreError, StoredGame};

use super::feedback::Feedback;
use super::pages::{EditorPage, PageEvent, WatchPage};
use super::{
    Action, Context, Dialog, GameUse, PlayScreen, Ui, lines, opening, shown, status, tutorial,
};
use crate::library::{GameResult, Recording};
use crate::play::{AutosaveJob, ExternalChange, Opening};
use crate::protocol::{
    AfterRefresh, Countdown, ImportResult, Job, JobResult, OpenPurpose, Request, ScreenId,
    TransferResult, VisualEffect,
};

impl Ui {
    /// Takes a result, once the parts that own its data have had it.
    pub fn done(&mut self, done: JobResult, cx: Context<'_>) {
        let (language, is_download) = (cx.language, !cx.capabilities.file_system);
        match done {
            JobResult::Searched(..) => self.notify_pages(&PageEvent::CoachChanged, cx),
            JobResult::Journal(_, error) => {
                self.notice.add_new_errors(error);
                self.notify_pages(&PageEvent::CoachChanged, cx);
            }
            JobResult::Transferred(TransferResult::Imported(asked_on, result)) => {
                self.imported(result, asked_on, cx);
            }
            JobResult::Opened { purpose, asked_on, result: Ok(stored) } => {
                let id = stored.meta.id;
                if asked_on == self.stack.screen_id() {
                    self.perform(opened(stored, purpose, cx), cx);
                } else if cx.play.is_none_or(|play| play.find(id).is_none()) {
                    self.store(Job::Autosave(AutosaveJob::Release(id)));
                }
            }
            JobResult::Refreshed { errors, after, .. } => self.refreshed(errors, after, cx),
            JobResult::Saved(Ok(name)) => self.status = Some(language.saved_as(name)),
            JobResult::Deleted(_, Ok(kept)) => {
                self.notify_pages(&PageEvent::LibraryChanged, cx);
                self.status = Some(match kept {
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
                self.status = Some(language.importing(language.percent(percent)));
            }
            JobResult::ListedDeleted(_, error) => {
                error.into_iter().for_each(|error| self.notice.add_error(error));
            }
            JobResult::Restored(Ok(_)) => self.status = Some(language.brought_back().into()),
            JobResult::Transferred(TransferResult::Exported { file, games, errors }) => {
                errors.into_iter().for_each(|error| self.notice.add_error(error));
                match file {
                    Ok(file) if is_download => {
                        self.status = Some(language.export_downloaded(games, file));
                    }
                    Ok(file) => self.status = Some(language.exported(games, file)),
                    Err(error) => self.notice.add_error(error),
                }
            }
            JobResult::Settings(_, error) => self.notice.add_new_errors(error),
            JobResult::SettingChanged(Err(error)) => {
                self.notice.add_message(language.setting_not_kept().into());
                self.notice.add_error(error);
            }
            JobResult::ScreenshotSaved(Ok(file)) if is_download => {
                self.status = Some(language.screenshot_downloaded(file));
            }
            JobResult::ScreenshotSaved(Ok(it)) => self.status = Some(language.screenshot_in(it)),
            JobResult::ReplayWritten(Ok(file)) => self.status = Some(language.replay_also_in(file)),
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

    /// Closes every page and dialog, because another game is about to be opened.
    pub fn opening(&mut self, opening: &Opening, cx: Context<'_>) {
        self.change_screen().clear();
        self.feedback = Feedback::default();
        match cx.capabilities.screen {
            false => self.narrator.opened(opening.is_return()),
            true => self.status = status::for_opening(opening, cx.language),
        }
    }

    /// That game is now in play.
    pub fn opened(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live().filter(|_| cx.capabilities.screen) else { return };
        if live.game().move_count() == 0 {
            // A newcomer who came by a link is told how to play, and not the seed.
            self.status.take_if(|_| tutorial::line(live, cx).is_some());
            self.status = status::greeting(live, cx).or(self.status.take());
        }
        // A second window gets a game of its own, so this needs no dialog.
        if self.notice.withdraw(StoreError::InUse) {
            self.status = Some(cx.language.in_use().into());
        }
    }

    /// The player or the solver has made a move, an undo or a redo.
    pub fn on_step(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live() else { return };
        if live.last_step.is_some_and(|step| step.changed()) {
            self.play_screen = PlayScreen::default();
        }
        if !cx.capabilities.screen {
            let output = self.narrator.on_step(live, cx);
            self.perform(Action::All(output), cx);
        } else {
            self.status = status::after_step(self.status.take(), live, cx.language);
        }
        if cx.capabilities.graphics {
            self.status = self.feedback.on_step(live, cx).or(self.status.take());
            self.send_feedback();
        }
    }

    /// Marks each of the last seconds of a game with a time limit.
    pub(super) fn count_down(&mut self, cx: Context<'_>) {
        let left = cx.live().filter(|it| it.is_racing()).and_then(|it| it.seconds_left(cx.now));
        if self.feedback.count_down(left, cx) && left == Some(Countdown::URGENT) {
            self.status = Some(cx.language.ten_seconds_left().into());
        }
        self.send_feedback();
    }

    pub fn time_is_up(&mut self, cx: Context<'_>) {
        self.status = None;
        self.feedback.begin(VisualEffect::Ending, cx);
    }

    /// A game has ended, and has been compared with the records.
    pub fn ended(&mut self, finish: &GameResult, takes_picture: bool, cx: Context<'_>) {
        if let Some(live) = cx.live().filter(|_| !cx.capabilities.screen) {
            self.perform(lines::say(lines::reports::ending(live, cx)), cx);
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
            self.status = Some(cx.language.storage_at_risk().into());
        }
    }

    pub fn on_external_change(&mut self, change: ExternalChange, cx: Context<'_>) {
        let message = match change {
            ExternalChange::Joined => return,
            ExternalChange::CaughtUp => cx.language.caught_up(),
            ExternalChange::Deleted => cx.language.deleted_elsewhere(),
            ExternalChange::Forked => cx.language.forked(),
        };
        self.notify_quietly(message.into(), cx);
    }

    pub fn autoplay_stopped(&mut self, cx: Context<'_>) {
        self.status = Some(cx.language.your_move().into());
    }

    /// While autoplay runs, the status line gives its speed anyway.
    pub fn pace_changed(&mut self, cx: Context<'_>) {
        let speed = cx.language.moves_a_second(cx.coach.pace().moves_a_second());
        self.status = (!cx.coach.is_playing()).then(|| cx.language.autoplay_speed(speed));
    }

    /// Reports a harmless problem without interrupting the game.
    fn notify_quietly(&mut self, text: String, cx: Context<'_>) {
        match cx.capabilities.screen {
            // There a notice stops nothing either, and goes to standard error.
            false => self.notice.add_message(text),
            true => self.status = Some(text),
        }
    }

    fn send_feedback(&mut self) {
        self.actions.extend(self.feedback.requests.drain(..).map(Action::Request));
    }

    fn refreshed(&mut self, errors: Vec<StoreError>, after: AfterRefresh, cx: Context<'_>) {
        self.notify_pages(&PageEvent::LibraryChanged, cx);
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

    /// Shows the result of importing a file or a paste, unless the player has gone elsewhere
    /// meanwhile.
    fn imported(&mut self, result: ImportResult, asked_on: ScreenId, cx: Context<'_>) {
        self.status = None;
        let (action, status) = match result {
            ImportResult::Refused(cause) => {
                return self.notice.add_titled(cx.language.cannot_open(), cause);
            }
            // The counts alone, with nothing changed that was here, are not worth a dialog.
            ImportResult::Several { report, has_changed_games: false }
                if !report.contains('\n') =>
            {
                return self.status = Some(report);
            }
            ImportResult::Several { report, .. } => {
                return self.notice.add_titled(cx.language.import(), report);
            }
            ImportResult::NotUnderstood { text, cause } => (opening::ask_again(&text, cause), None),
            ImportResult::Seed(rules, seed) => (Action::Start(Opening::seeded(rules, seed)), None),
            ImportResult::Board(board) => {
                (Action::OpenOnlyPage(Box::new(EditorPage::with(board))), None)
            }
            ImportResult::Replay(recording) => (opening::watch(*recording, cx), None),
            ImportResult::NotStored(recording, error) => {
                self.notice.add_error(error);
                (opening::watch(*recording, cx), None)
            }
            ImportResult::Stored(recording, status) => {
                (opening::watch(*recording, cx), Some(status))
            }
        };
        if asked_on == self.stack.screen_id() {
            self.perform(action, cx);
        }
        self.status = status.or(self.status.take());
    }

    fn notify_pages(&mut self, event: &PageEvent, cx: Context<'_>) {
        let actions = self.stack.pages_mut().flat_map(|it| it.send(event.clone(), cx)).collect();
        self.perform(Action::All(actions), cx);
    }
}

/// What is done with a stored game, now that it has been read.
pub(super) fn opened(stored: Box<StoredGame>, purpose: OpenPurpose, cx: Context<'_>) -> Action {
    let recording = || Recording::from(&*stored);
    match purpose {
        OpenPurpose::Watch => Action::open(WatchPage::new(recording(), cx)),
        OpenPurpose::Review => Action::Review(recording()),
        OpenPurpose::Share => Action::All(vec![
            Action::open(WatchPage::at_the_end(recording(), cx)),
            Action::OnShown(GameUse::Share),
        ]),
        OpenPurpose::Compare => Action::ToPage(PageEvent::Compare(Box::new(recording()))),
        OpenPurpose::Resume => Action::Start(Opening::Resume(stored)),
        OpenPurpose::Load => Action::Start(Opening::Load(stored)),
    }
}
