//! Carrying out an intent: a change of screen, or an action for another part.

use super::action::{Action, Intent, PlayAction, Use};
use super::command::Command;
use super::pages::{PageEvent, ReviewPage};
use super::stack::{Layer, Stack};
use super::{Context, Ui, news, opening};
use crate::play::Play;
use crate::protocol::{AfterRefresh, Job};

impl Ui {
    pub(super) fn carry_out(&mut self, intent: Intent, cx: Context<'_>) {
        let (mut next, asked_in) = (Vec::new(), self.stack.visit());
        match intent {
            Intent::Close if self.notice.is_open() => self.notice.close(),
            Intent::Close if cx.play.is_none() && self.stack.len() == 1 => self.act(Action::Quit),
            Intent::Close => self.change_screen(Stack::pop),
            Intent::Leave(intent) => {
                let mut menus = Vec::new();
                self.change_screen(|stack| menus = stack.leave_dialog());
                self.carry_out(*intent, cx);
                self.stack.put_back(menus);
            }
            Intent::Once(intent) => next.push(*intent),
            Intent::Command(command) => {
                // A slide that awaits its tile gives way to any command, and is all that Undo undoes.
                if !(self.play_screen.following().take_back() && command == Command::Undo) {
                    next.extend(command.intent(self.game_in_play(cx), cx));
                }
            }
            Intent::Slide(direction) => {
                self.status.clear();
                cx.live()
                    .into_iter()
                    .for_each(|live| self.play_screen.following().begin(direction, live));
            }
            Intent::Open(text) => match opening::of_text(&text, cx) {
                Ok(intent) => next.push(intent),
                Err(error) => next.push(opening::ask_again(&text, error)),
            },
            Intent::ToPage(event) => {
                if let Some(Layer::Page(page)) = self.stack.top_mut() {
                    next = page.send(event, cx);
                }
            }
            Intent::Submit => {
                if let Some(Layer::Dialog(dialog)) = self.stack.top_mut() {
                    next = dialog.submit(cx);
                }
            }
            Intent::Unfold => {
                if let Some(Layer::Dialog(dialog)) = self.stack.top_mut() {
                    dialog.unfold();
                }
            }
            Intent::Ask(dialog) => self.change_screen(|stack| stack.push_dialog(dialog)),
            Intent::Show(page) => {
                self.change_screen(|stack| stack.push_page(page));
                next.push(Intent::ToPage(PageEvent::Opened));
            }
            Intent::ShowAlone(page) => {
                self.stack.clear();
                next = vec![Intent::InPlay(PlayAction::StopAutoplay), Intent::Show(page)];
            }
            Intent::All(intents) => next = intents,
            Intent::Tell(title, words) => self.notice.add_titled(title, words),
            Intent::Review(recording) if recording.replay.moves().len() == 0 => {
                self.status.set(cx.text.nothing_to_review().into());
            }
            Intent::Review(recording) => {
                self.act(Action::Review(recording.clone()));
                next.push(Intent::Show(Box::new(ReviewPage::new(recording))));
            }
            Intent::SetStatus(words) => self.status.set(words),
            Intent::InPlay(action) => {
                if matches!(action, PlayAction::Help(_)) {
                    self.status.clear();
                }
                let game = self.game_in_play(cx).map(|live| live.meta().id);
                self.actions.extend(game.map(|id| Action::Play(id, action)));
            }
            Intent::OnShown(Use::Review) if self.reviewed(cx).is_some() => {}
            Intent::OnShown(usage) => {
                next.extend(self.shown(cx).into_iter().flat_map(|it| it.intents(usage, cx)));
            }
            // A game that is open here may be ahead of its file.
            Intent::OpenStored(id, purpose) => match cx.play.and_then(|play| play.find(id)) {
                Some(open) => next.push(news::opened(Box::new(open.clone()), purpose, cx)),
                None => self.store(Job::Open { id, purpose, asked_in }),
            },
            Intent::Daily(date) => self.store(Job::Refresh(AfterRefresh::Daily(asked_in, date))),
            Intent::ReadLibrary => {
                self.store(Job::Refresh(AfterRefresh::Listing));
                self.store(Job::Journal(None));
                self.store(Job::ListDeleted);
            }
            Intent::Import(source) => {
                self.store(Job::Import { source, asked_in, text: cx.text });
            }
            Intent::Export => {
                let open = cx.play.into_iter().flat_map(Play::begun).cloned().collect();
                self.store(Job::Export { open, name: cx.today().to_string() });
            }
            Intent::Act(action) => self.act(action),
        }
        next.into_iter().for_each(|intent| self.carry_out(intent, cx));
    }
}
