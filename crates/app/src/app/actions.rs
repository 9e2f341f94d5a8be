//! What commands and buttons do.

use std::sync::Arc;

use engine::{Game, Key};

use super::App;
use crate::effect::{LibraryJob, Request, Then};
use crate::keys::Command;
use crate::link;
use crate::screens::{
    Action, Content, Dialog, GamesPage, NewGameForm, Page, Shelf, StatsPage, TextEntry,
};
use crate::stored::SaveName;
use crate::time::Now;

impl App {
    pub(super) fn command(&mut self, command: Command, now: Now) {
        // A button stops autoplay too, and then does what it says.
        if self.takes_game_back(Some(command))
            && matches!(command, Command::Move(_) | Command::Autoplay)
        {
            return;
        }
        // The menu stays for these, which take several steps to get right.
        if !matches!(command, Command::Move(_) | Command::Menu | Command::Window(_)) {
            self.close_dialogs(|dialog| matches!(dialog, Dialog::Menu | Dialog::Welcome));
        }
        let rules = self.play.game().rules();
        match command {
            Command::Move(_)
            | Command::Undo
            | Command::Redo
            | Command::Hint
            | Command::Autoplay
                if !self.tiles_can_move() => {}
            Command::Move(direction) => self.press(Key::Move(direction), now),
            Command::Undo => self.press(Key::Undo, now),
            Command::Redo => self.press(Key::Redo, now),
            Command::Hint | Command::Autoplay => self.ask_for_help(command, now),
            Command::Faster => self.change_pace(1, now),
            Command::Slower => self.change_pace(-1, now),
            Command::Review => {
                let (game, source) = self.game_in_view();
                self.review(&game, source);
            }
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
            Command::Share => self.open(Dialog::Share),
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
            Action::Assist(command) => self.assist(command, now),
            Action::ShareSeed => {
                self.share(link::seed_fragment(self.play.game().rules(), self.play.game().seed()));
            }
            Action::ShareReplay => self.share(self.play.game().replay().to_string()),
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
            Action::ShowMove(number) => {
                self.review_page().into_iter().for_each(|page| page.seek(number));
            }
            Action::PlayOn => {
                if let Some((game, source)) = self.review_page().map(|it| (it.game(), it.source)) {
                    self.play_on(game, source, now);
                // Through the replay, so that no move that was stepped back over can be redone.
                } else if let Some(watch) = self.watched()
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
            Dialog::OpenReplay(entry) => link::read(&entry.text, text).map(|link| {
                self.screens.pop();
                self.open_link(link, now);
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
