//! Performing an action: a change of screen, or a job for another part.

use super::action::{Action, GameUse};
use super::command::Command;
use super::pages::{PageEvent, ReviewPage};
use super::stack::{Layer, Stack};
use super::{Context, Ui, opening, results};
use crate::play::Play;
use crate::protocol::{AfterRefresh, Job};

impl Ui {
    pub(super) fn perform(&mut self, action: Action, cx: Context<'_>) {
        let (mut next, asked_on) = (Vec::new(), self.stack.screen_id());
        match action {
            Action::Close if self.notice.is_open() => self.notice.close(),
            Action::Close if cx.play.is_none() && self.stack.len() == 1 => self.act(Action::Quit),
            Action::Close => self.change_screen(Stack::pop),
            Action::Leave(action) => {
                let mut menus = Vec::new();
                self.change_screen(|stack| menus = stack.leave_dialog());
                self.perform(*action, cx);
                self.stack.put_back(menus);
            }
            Action::Once(action) => next.push(*action),
            Action::Command(command) => {
                // A slide that awaits its tile gives way to any command, and is all that Undo undoes.
                if !(self.play_screen.following().take_back() && command == Command::Undo) {
                    next.extend(command.action(self.game_in_play(cx), cx));
                }
            }
            Action::Slide(direction) => {
                self.status.clear();
                cx.live()
                    .into_iter()
                    .for_each(|live| self.play_screen.following().begin(direction, live));
            }
            Action::OpenText(text) => match opening::of_text(&text, cx) {
                Ok(action) => next.push(action),
                Err(error) => next.push(opening::ask_again(&text, error)),
            },
            Action::ToPage(event) => {
                if let Some(Layer::Page(page)) = self.stack.top_mut() {
                    next = page.send(event, cx);
                }
            }
            Action::Submit => {
                if let Some(Layer::Dialog(dialog)) = self.stack.top_mut() {
                    next = dialog.submit(cx);
                }
            }
            Action::Unfold => {
                if let Some(Layer::Dialog(dialog)) = self.stack.top_mut() {
                    dialog.unfold();
                }
            }
            Action::OpenDialog(dialog) => self.change_screen(|stack| stack.push_dialog(dialog)),
            Action::OpenPage(page) => {
                self.change_screen(|stack| stack.push_page(page));
                next.push(Action::ToPage(PageEvent::Opened));
            }
            Action::OpenOnlyPage(page) => {
                self.stack.clear();
                next = vec![Action::StopAutoplay, Action::OpenPage(page)];
            }
            Action::All(actions) => next = actions,
            Action::Notify(title, words) => self.notice.add_titled(title, words),
            Action::Review(recording) if recording.replay.moves().len() == 0 => {
                self.status.set(cx.language.nothing_to_review().into());
            }
            Action::Review(recording) => {
                self.act(Action::Review(recording.clone()));
                next.push(Action::OpenPage(Box::new(ReviewPage::new(recording))));
            }
            Action::SetStatus(words) => self.status.set(words),
            Action::Press(_)
            | Action::Follow(_)
            | Action::Help(_)
            | Action::StopHints
            | Action::StopAutoplay
            | Action::ChangePace(_)
            | Action::DismissMilestone
            | Action::SaveAs { .. } => {
                if matches!(action, Action::Help(_)) {
                    self.status.clear();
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
                self.store(Job::Import { source, asked_on, language: cx.language });
            }
            Action::Export => {
                let open = cx.play.into_iter().flat_map(Play::begun).cloned().collect();
                self.store(Job::Export { open, name: cx.today().to_string() });
            }
            Action::Start(_)
            | Action::Journal(_)
            | Action::StepSetting(..)
            | Action::Store(_)
            | Action::Request(_)
            | Action::Quit => self.act(action),
        }
        next.into_iter().for_each(|action| self.perform(action, cx));
    }
}
