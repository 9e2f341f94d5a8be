//! What commands and buttons do.

use std::sync::Arc;

use engine::{Game, Key, Replay};

use super::App;
use crate::effect::{LibraryJob, Request, Then};
use crate::keys::Command;
use crate::screens::{
    Action, Content, Dialog, GamesPage, NewGameForm, Page, Shelf, StatsPage, TextEntry, WatchPage,
};
use crate::stored::SaveName;
use crate::text::Language;
use crate::time::Now;

impl App {
    pub(super) fn command(&mut self, command: Command, now: Now) {
        // The menu stays for these, which take several steps to get right.
        if !matches!(command, Command::Move(_) | Command::Menu | Command::Window(_)) {
            self.close_dialogs(|dialog| matches!(dialog, Dialog::Menu | Dialog::Welcome));
        }
        let rules = self.play.game().rules();
        match command {
            Command::Move(_) | Command::Undo | Command::Redo if !self.tiles_can_move() => {}
            Command::Move(direction) => self.press(Key::Move(direction), now),
            Command::Undo => self.press(Key::Undo, now),
            Command::Redo => self.press(Key::Redo, now),
            Command::NewGame if self.shows_ending() => self.new_game(rules, None, now),
            Command::NewGame => self.open(Dialog::NewGame(NewGameForm::new(rules))),
            Command::Daily => self.refresh(Then::Daily),
            Command::Save => self.open(Dialog::SaveAs(TextEntry::default())),
            Command::Load => self.open_shelf(Shelf::Saves),
            Command::Games => self.open_shelf(Shelf::Games),
            Command::Stats => {
                self.refresh(Then::Nothing);
                self.open(Page::Stats(Box::new(StatsPage::new(rules.into(), &self.catalog))));
            }
            Command::CopyReplay => self.copy_replay(),
            Command::OpenReplay => self.open(Dialog::OpenReplay(TextEntry::default())),
            Command::Screenshot => self.screenshot(false),
            Command::Menu => match self.top_mut() {
                Some(Content::Dialog(Dialog::Menu)) => self.perform(Action::Close, now),
                _ => self.open(Dialog::Menu),
            },
            Command::Settings => self.open(Dialog::Settings),
            Command::Help => match self.top_mut() {
                Some(Content::Page(Page::Help)) => self.perform(Action::Close, now),
                _ => self.open(Page::Help),
            },
            Command::Window(command) => self.request(Request::Window(command)),
            Command::Quit => self.quit(now),
        }
    }

    pub(super) fn perform(&mut self, action: Action, now: Now) {
        match action {
            Action::Close if self.only_watching && self.screens.len() == 1 => self.quit(now),
            Action::Close => drop(self.screens.pop()),
            Action::Command(command) => self.command(command, now),
            Action::Submit => self.submit(now),
            Action::Replace(name) => {
                self.screens.pop();
                self.save_as(name, true, now);
            }
            Action::Open(id, purpose) => self.open_stored(id, purpose, now),
            Action::AskDelete(id, name) => self.open(Dialog::Delete(id, name)),
            Action::Delete(id) => {
                self.screens.pop();
                self.library(LibraryJob::DeleteSave(id));
            }
            Action::TurnStats(by) => {
                if let Some(Content::Page(Page::Stats(page))) =
                    self.screens.last_mut().map(|top| &mut top.content)
                {
                    page.turn(by, &self.catalog);
                }
            }
            Action::Watch(action) => {
                let speed = self.settings.animation;
                if let Some(Content::Page(Page::Watch(watch))) = self.top_mut() {
                    watch.act(action, speed, now);
                }
            }
            Action::PlayOn => {
                // Through the replay, so that no move that was stepped back over can be redone.
                if let Some(watch) = self.watched()
                    && let Ok(game) = Game::from_replay(&watch.game.replay())
                {
                    let source = watch.source;
                    self.play_on(game, source, now);
                }
            }
        }
    }

    /// Acts on the topmost dialog's fields, or says under them what is wrong.
    fn submit(&mut self, now: Now) {
        let text = self.language();
        let Some(Content::Dialog(dialog)) = self.top_mut() else { return };
        let result = match dialog {
            Dialog::NewGame(NewGameForm { rules, seed }) => {
                let (rules, seed) = (*rules, seed.text.trim());
                let seed = (!seed.is_empty()).then(|| text.read_seed(seed)).transpose();
                seed.map(|seed| self.new_game(rules, seed, now))
            }
            Dialog::SaveAs(entry) => {
                SaveName::new(&entry.text).map_err(|error| text.name_error(error)).map(|name| {
                    self.screens.pop();
                    self.save_as(name, false, now);
                })
            }
            Dialog::OpenReplay(entry) => read_replay(&entry.text, text).map(|game| {
                self.screens.pop();
                self.open(Page::Watch(Box::new(WatchPage::new(&game, None, now))));
            }),
            _ => Ok(()),
        };
        if let Err(error) = result
            && let Some(Content::Dialog(dialog)) = self.top_mut()
            && let Some((field, entry)) = dialog.entry()
        {
            entry.error = Some(error);
            self.set_focus(field);
        }
    }

    pub(super) fn save_as(&mut self, name: SaveName, replace: bool, now: Now) {
        let id = self.fresh_id();
        let mut copy = self.play.stored().clone().into_copy(id, Some(name.clone()), now.wall);
        copy.meta.played = self.play.played(now);
        self.library(LibraryJob::SaveAs { game: Arc::new(copy), name, replace });
    }

    fn copy_replay(&mut self) {
        let (id, replay) = match self.watched() {
            Some(watch) => (watch.source, watch.replay.to_string()),
            None => (Some(self.play.meta().id), self.play.game().replay().to_string()),
        };
        let id = id.unwrap_or_else(|| self.fresh_id());
        self.request(Request::Copy(replay.clone()));
        // A terminal may ignore the clipboard without a word, so there is a file as well.
        self.library(LibraryJob::ExportReplay { id, replay });
    }

    fn open_shelf(&mut self, shelf: Shelf) {
        self.refresh(Then::Nothing);
        self.open(Page::Games(GamesPage::new(shelf, &self.catalog)));
    }

    pub(super) fn refresh(&mut self, then: Then) {
        self.note_current();
        self.library(LibraryJob::Refresh(then));
    }

    /// Whether nothing but messages lies over the game.
    pub(super) fn tiles_can_move(&self) -> bool {
        self.screens.iter().all(|screen| screen.dialog().is_some_and(Dialog::is_message))
    }

    fn shows_ending(&self) -> bool {
        self.screens.iter().any(|screen| matches!(screen.dialog(), Some(Dialog::Over(_))))
    }
}

fn read_replay(line: &str, text: Language) -> Result<Game, String> {
    let replay: Replay = line.parse().map_err(|error| text.replay_text_error(&error))?;
    Game::from_replay(&replay).map_err(|error| text.replay_error(&error))
}
