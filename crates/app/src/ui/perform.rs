//! Performing an action: a change of screen, or a job for another part.

use super::dialogs::OpenDialog;
use super::pages::{OpenPage, PageEvent, ReviewPage};
use super::stack::{self, Layer};
use super::{Action, Command, Context, GameUse, Ui, results};
use crate::play::Play;
use crate::protocol::{AfterRefresh, ImportSource, Job, Transfer};

impl Ui {
    pub(super) fn perform(&mut self, action: Action, cx: Context<'_>) {
        let (mut next, asked_on) = (Vec::new(), self.stack.screen_id());
        match action {
            Action::Close if self.notice.is_open() => self.notice.close(),
            Action::Close if cx.play.is_none() && self.stack.len() == 1 => self.act(Action::Quit),
            Action::Close => _ = self.change_screen().pop(),
            Action::Leave(action) => {
                let menus = stack::leave_dialog(self.change_screen());
                self.perform(*action, cx);
                self.stack.put_back(menus);
            }
            Action::Once(action) => next.push(*action),
            Action::Command(command) => {
                // Any command cancels a slide that awaits its tile. Undo then does nothing more.
                if !(self.play_screen.following.cancel_slide() && command == Command::Undo) {
                    next.extend(command.action(self.game_in_play(cx), cx));
                }
            }
            Action::Slide(direction) => {
                self.status = None;
                if let Some(live) = cx.live() {
                    self.play_screen.following.begin(direction, live);
                }
            }
            Action::OpenText(text) => {
                let may_be_path = cx.capabilities.file_system;
                next.push(Action::Import(ImportSource::Text { text, may_be_path }));
            }
            Action::ToPage(event) => {
                if let Some(Layer::Page(page)) = self.stack.top_mut() {
                    next = page.send(event, cx);
                }
            }
            Action::OpenDialog(dialog) => {
                self.change_screen().push(Layer::Dialog(OpenDialog::new(dialog)));
            }
            Action::OpenPage(page) => {
                self.change_screen().push(Layer::Page(OpenPage::new(page)));
                next.push(Action::ToPage(PageEvent::Opened));
            }
            Action::OpenOnlyPage(page) => {
                self.stack.change().clear();
                next = vec![Action::StopAutoplay, Action::OpenPage(page)];
            }
            Action::All(actions) => next = actions,
            Action::Notify(title, text) => self.notice.add_titled(title, text),
            Action::Review(recording) if recording.replay.moves().len() == 0 => {
                self.status = Some(cx.language.nothing_to_review().into());
            }
            Action::Review(recording) => {
                self.act(Action::Review(recording.clone()));
                next.push(Action::open(ReviewPage::new(recording, cx)));
            }
            Action::SetStatus(text) => self.status = Some(text),
            Action::Press(_)
            | Action::Help(_)
            | Action::StopHints
            | Action::StopAutoplay
            | Action::ChangePace(_)
            | Action::DismissMilestone
            | Action::SaveAs { .. } => {
                if matches!(action, Action::Help(_)) {
                    self.status = None;
                }
                self.actions.extend(self.game_in_play(cx).map(|_| action));
            }
            Action::OnShown(GameUse::Review) if self.reviewed(cx).is_some() => {}
            Action::OnShown(usage) => {
                next.extend(self.shown(cx).into_iter().flat_map(|it| it.actions(usage, cx)));
            }
            // A game that is open here may be ahead of its file.
            Action::OpenStored(id, purpose) => match cx.play.and_then(|play| play.find(id)) {
                Some(open) => next.push(results::opened(Box::new(open.clone()), purpose, cx)),
                None => self.store(Job::Open { id, purpose, asked_on }),
            },
            Action::Daily(date) => self.store(Job::Refresh(AfterRefresh::Daily(asked_on, date))),
            Action::ReadLibrary => {
                self.store(Job::Refresh(AfterRefresh::Listing));
                self.store(Job::Journal(None));
                self.store(Job::ListDeleted);
            }
            Action::Import(source) => {
                let language = cx.language;
                self.store(Job::Transfer(Transfer::Import { source, asked_on, language }));
            }
            Action::Export => {
                let open = cx.play.into_iter().flat_map(Play::begun).cloned().collect();
                self.store(Job::Transfer(Transfer::Export { open, name: cx.today().to_string() }));
            }
            _ => self.act(action),
        }
        next.into_iter().for_each(|action| self.perform(action, cx));
    }
}
