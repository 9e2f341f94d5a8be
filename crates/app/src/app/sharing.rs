//! Replays and links, on their way out and in.

use engine::Game;

use super::App;
use crate::effect::{LibraryJob, Request};
use crate::link::{self, Link};
use crate::screens::{Dialog, Page, WatchPage};
use crate::stored::GameId;
use crate::time::Now;

impl App {
    /// The whole of the game being watched, or else the one being played, and its stored id.
    pub(super) fn game_in_view(&self) -> (Game, Option<GameId>) {
        match self.watched() {
            Some(watch) => (watch.whole_game(), watch.source),
            None => (self.play.game().clone(), Some(self.play.meta().id)),
        }
    }

    pub(super) fn copy_replay(&mut self) {
        let (game, id) = self.game_in_view();
        let (id, replay) = (id.unwrap_or_else(|| self.fresh_id()), game.replay().to_string());
        self.request(Request::Copy(replay.clone()));
        if self.platform.is_graphical() {
            return self
                .tell(self.language().replay_copied(), self.language().on_clipboard().into());
        }
        // A terminal may ignore the clipboard without a word, so there is a file as well.
        self.library(LibraryJob::ExportReplay { id, replay });
    }

    pub(super) fn share(&mut self, fragment: String) {
        self.close_dialogs(|dialog| matches!(dialog, Dialog::Share));
        self.request(Request::CopyLink(fragment));
        self.say(self.language().link_copied());
    }

    pub(super) fn follow(&mut self, link: &str, now: Now) {
        self.takes_game_back(None);
        match link::read(link, self.language()) {
            Ok(link) => self.open_link(link, now),
            Err(cause) => self.tell(self.language().bad_link(), cause),
        }
    }

    pub(super) fn open_link(&mut self, link: Link, now: Now) {
        match link {
            Link::Seed(rules, seed) => {
                let is_new_here =
                    self.screens.iter().any(|it| matches!(it.dialog(), Some(Dialog::Welcome)));
                self.new_game(rules, Some(seed), now);
                self.say(self.language().started(seed));
                if is_new_here {
                    self.open(Dialog::Welcome);
                }
            }
            Link::Replay(game) => {
                self.screens.retain(|screen| screen.page().is_none());
                self.open(Page::Watch(Box::new(WatchPage::new(&game, None, now))));
            }
        }
    }
}
