//! What the player is shown or told when something has happened in another part.

use store::{Deletion, StoreError, StoredGame};

use super::action::{Action, GameUse};
use super::dialogs::Dialog;
use super::feel::Feel;
use super::lines::Narrator;
use super::pages::{PageEvent, WatchPage};
use super::stack::Stack;
use super::{Context, Ui, opening, shown};
use crate::library::{Finish, Recording};
use crate::play::{AutosaveJob, Interference, Opening};
use crate::protocol::{AfterRefresh, Done, ImportResult, Job, Purpose, Request, Visit};

impl Ui {
    /// Takes a result, once the parts that own its data have had it.
    pub fn done(&mut self, done: Done, cx: Context<'_>) {
        let (text, is_download) = (cx.text, !cx.capabilities.file_system);
        match done {
            Done::Searched(..) => self.tell_pages(&PageEvent::CoachChanged, cx),
            Done::Journal(_, error) => {
                self.notice.add_new_errors(error);
                self.tell_pages(&PageEvent::CoachChanged, cx);
            }
            Done::Imported(asked_in, result) => self.imported(result, asked_in, cx),
            Done::Opened { purpose, asked_in, result: Ok(stored) } => {
                let id = stored.meta.id;
                if asked_in == self.stack.visit() {
                    self.perform(opened(stored, purpose, cx), cx);
                } else if cx.play.is_none_or(|play| play.find(id).is_none()) {
                    self.store(Job::Autosave(AutosaveJob::Release(id)));
                }
            }
            Done::Refreshed { errors, after, .. } => self.refreshed(errors, after, cx),
            Done::Saved(Ok(name)) => self.status.set(text.saved_as(name)),
            Done::Deleted(_, Ok(kept)) => {
                self.tell_pages(&PageEvent::LibraryChanged, cx);
                self.status.set(match kept {
                    Some(_) => text.deleted(Deletion::DAYS),
                    None => text.deleted_for_good().into(),
                });
            }
            Done::Deleted(_, Err(StoreError::InUse)) => {
                self.mention(text.playing_elsewhere().into(), cx);
            }
            Done::NoRoomToKeep(id) => {
                self.perform(Action::OpenDialog(Dialog::DeletePermanently(id)), cx);
            }
            Done::ImportProgress(percent) => self.status.set(text.importing(text.percent(percent))),
            Done::ListedDeleted(_, error) => {
                error.into_iter().for_each(|error| self.notice.add_error(error));
            }
            Done::Restored(Ok(_)) => self.status.set(text.brought_back().into()),
            Done::Exported { file, games, errors } => {
                errors.into_iter().for_each(|error| self.notice.add_error(error));
                match file {
                    Ok(file) if is_download => self.status.set(text.export_downloaded(games, file)),
                    Ok(file) => self.status.set(text.exported(games, file)),
                    Err(error) => self.notice.add_error(error),
                }
            }
            Done::Settings(_, error) => self.notice.add_new_errors(error),
            Done::SettingChanged(Err(error)) => {
                self.notice.add_message(text.setting_not_kept().into());
                self.notice.add_error(error);
            }
            Done::Pictured(Ok(file)) if is_download => {
                self.status.set(text.screenshot_downloaded(file));
            }
            Done::Pictured(Ok(file)) => self.status.set(text.screenshot_in(file)),
            Done::ReplayWritten(Ok(file)) => self.status.set(text.replay_also_in(file)),
            Done::Pictured(Err(error))
            | Done::ReplayWritten(Err(error))
            | Done::Restored(Err(error))
            | Done::Opened { result: Err(error), .. }
            | Done::Saved(Err(error))
            | Done::Deleted(_, Err(error)) => self.notice.add_error(error),
            Done::FoundReview(..) | Done::Written(..) | Done::SettingChanged(Ok(())) => {}
        }
    }

    /// Closes what lies over the game in play, which is about to be another one.
    pub fn opening(&mut self, opening: &Opening, cx: Context<'_>) {
        self.change_screen(Stack::clear);
        self.feel = Feel::default();
        match cx.capabilities.screen {
            false => self.narrator.opened(opening.is_return()),
            true => self.status.opening(opening, cx.text),
        }
    }

    /// That game is now in play.
    pub fn opened(&mut self, cx: Context<'_>) {
        if cx.capabilities.screen {
            self.status.greet(cx);
            // A second window has a game of its own, which is no reason to stop it.
            if self.notice.withdraw(StoreError::InUse) {
                self.status.set(cx.text.in_use().into());
            }
        }
    }

    /// A key of play has been pressed, by the player or the solver.
    pub fn stepped(&mut self, cx: Context<'_>) {
        let Some(live) = cx.live() else { return };
        if live.last_step().is_some_and(|step| step.changed()) {
            self.play_screen.reset();
        }
        if !cx.capabilities.screen {
            let said = self.narrator.stepped(live, cx);
            self.perform(Action::All(said), cx);
        } else {
            self.status.stepped(live, cx.text);
        }
        if cx.capabilities.graphics {
            self.feel.stepped(live, cx).into_iter().for_each(|news| self.status.set(news));
            self.pass_on_feel();
        }
    }

    /// A game has ended, and has been compared with the records.
    pub fn ended(&mut self, finish: &Finish, takes_picture: bool, cx: Context<'_>) {
        if let Some(live) = cx.live().filter(|_| !cx.capabilities.screen) {
            self.perform(Narrator::ended(live, cx), cx);
        }
        if let Some(live) = cx.live().filter(|_| cx.capabilities.graphics) {
            self.feel.ended(live, cx);
            self.pass_on_feel();
        }
        if takes_picture {
            let &Finish { id, board, score, rules, assisted, .. } = finish;
            let picture = shown::picture(board, score, rules, assisted, cx.daily(id), cx);
            self.store(shown::screenshot(picture, cx));
        } else if cx.is_storage_at_risk() && cx.library.is_due_an_export() {
            self.status.set(cx.text.storage_at_risk().into());
        }
    }

    pub fn interfered(&mut self, interference: Interference, cx: Context<'_>) {
        match interference {
            Interference::Joined => {}
            Interference::CaughtUp => self.mention(cx.text.caught_up().into(), cx),
            Interference::Deleted => self.mention(cx.text.deleted_elsewhere().into(), cx),
            Interference::Forked => self.mention(cx.text.forked().into(), cx),
        }
    }

    pub fn autoplay_stopped(&mut self, cx: Context<'_>) {
        self.status.set(cx.text.your_move().into());
    }

    /// While autoplay runs, the status line gives its speed anyway.
    pub fn pace_changed(&mut self, cx: Context<'_>) {
        self.status.clear();
        if !cx.coach.is_playing() {
            let speed = cx.text.moves_a_second(cx.coach.pace().moves_a_second());
            self.status.set(cx.text.autoplay_speed(speed));
        }
    }

    /// Tells of a mishap that loses nothing and asks nothing, without stopping the game.
    fn mention(&mut self, words: String, cx: Context<'_>) {
        match cx.capabilities.screen {
            // There a notice stops nothing either, and goes to standard error.
            false => self.notice.add_message(words),
            true => self.status.set(words),
        }
    }

    fn pass_on_feel(&mut self) {
        self.actions.extend(self.feel.take_requests().into_iter().map(Action::Request));
    }

    fn refreshed(&mut self, errors: Vec<StoreError>, after: AfterRefresh, cx: Context<'_>) {
        self.tell_pages(&PageEvent::LibraryChanged, cx);
        self.notice.add_new_errors(errors);
        if let AfterRefresh::Daily(asked_in, date) = after
            && asked_in == self.stack.visit()
        {
            let action = match cx.library.catalog().daily(date) {
                Some(begun) => Action::OpenStored(begun, Purpose::Resume),
                None => Action::Start(cx.daily_opening(date)),
            };
            self.perform(action, cx);
        }
        if cx.is_storage_at_risk() {
            self.act(Action::Request(Request::KeepStorage));
        }
    }

    /// Shows what came of a file or a paste, unless the player has gone elsewhere meanwhile.
    fn imported(&mut self, result: ImportResult, asked_in: Visit, cx: Context<'_>) {
        self.status.clear();
        let (action, status) = match result {
            ImportResult::Refused(cause) => {
                return self.notice.add_titled(cx.text.cannot_open(), cause);
            }
            ImportResult::Several(report, refused) => {
                let words = cx.text.import_report(&report, &refused);
                // The counts alone, with nothing changed that was here, are not worth a dialog.
                return match report.updated == 0 && !words.contains('\n') {
                    true => self.status.set(words),
                    false => self.notice.add_titled(cx.text.import(), words),
                };
            }
            ImportResult::Parsed(parsed) => (opening::of_parsed(parsed, cx), None),
            ImportResult::NotStored(game, error) => {
                self.notice.add_error(error);
                (opening::watch(Recording::from(&*game), cx), None)
            }
            ImportResult::Stored(imported) => {
                let status = cx.text.import_status(&imported);
                (opening::watch(Recording::from(&*imported.game), cx), Some(status))
            }
        };
        if asked_in == self.stack.visit() {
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
pub(super) fn opened(stored: Box<StoredGame>, purpose: Purpose, cx: Context<'_>) -> Action {
    let recording = || Recording::from(&*stored);
    match purpose {
        Purpose::Watch => Action::OpenPage(Box::new(WatchPage::new(recording(), cx))),
        Purpose::Review => Action::Review(recording()),
        Purpose::Share => Action::All(vec![
            Action::OpenPage(Box::new(WatchPage::at_the_end(recording(), cx))),
            Action::OnShown(GameUse::Share),
        ]),
        Purpose::Compare => Action::ToPage(PageEvent::Compare(Box::new(recording()))),
        Purpose::Resume => Action::Start(Opening::Resume(stored)),
        Purpose::Load => Action::Start(Opening::Load(stored)),
    }
}
