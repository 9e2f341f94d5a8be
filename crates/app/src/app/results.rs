//! What follows when a job is done.

use super::App;
use crate::effect::{Done, Effect, Purpose, Then};
use crate::records::{Catalog, Stamp};
use crate::screens::{Content, Dialog, Page};
use crate::stored::GameId;
use crate::time::Now;
use crate::{Platform, Trouble};

impl App {
    pub(super) fn done(&mut self, done: Done, now: Now) {
        let text = self.language();
        match done {
            Done::Searched(ticket, found) => self.found(ticket, found, now),
            Done::Stored(id, Err(Trouble::InUse)) => self.divert(id, now),
            Done::Stored(id, result) => self.stored(id, result, now),
            Done::Opened(purpose, Ok(stored)) => self.opened(*stored, purpose, now),
            Done::Refreshed { catalog, troubles, then } => {
                self.refreshed(catalog);
                troubles.into_iter().for_each(|trouble| self.tell_once(trouble));
                self.go_on(then, now);
            }
            Done::Saved(Ok(name)) => {
                self.say(text.saved_as(&name));
                self.refresh(Then::Nothing);
            }
            Done::Saved(Err(Trouble::NameTaken(name))) if self.platform != Platform::Plain => {
                self.open(Dialog::Replace(name));
            }
            Done::Deleted(Ok(())) => self.refresh(Then::Nothing),
            Done::SettingChanged(Ok(())) => {}
            Done::SettingChanged(Err(trouble)) => {
                self.tell(text.setting_not_kept(), text.trouble(&trouble));
            }
            Done::Screenshot { automatic, result } => self.screenshot_taken(automatic, result),
            Done::Exported(Ok(file)) => self.tell(text.replay_copied(), text.replay_also_in(&file)),
            Done::Exported(Err(trouble)) => self.tell(text.replay_copied(), text.trouble(&trouble)),
            Done::Opened(_, Err(trouble)) => {
                self.tell_trouble(&trouble);
                self.told.push(trouble);
                self.refresh(Then::Nothing);
            }
            Done::Saved(Err(trouble)) | Done::Deleted(Err(trouble)) => self.tell_trouble(&trouble),
        }
    }

    fn stored(&mut self, id: GameId, result: Result<(), Trouble>, now: Now) {
        // The status line shows a failure for as long as it lasts, but plain mode has none.
        if let (Err(trouble), None, Platform::Plain) =
            (&result, self.saver.failure(), self.platform)
        {
            self.tell(self.language().notice(), self.language().not_saved(trouble));
        }
        let release = self.saver.done(id, result, self.play.meta().id, now);
        self.effects.extend(release.map(Effect::Game));
    }

    /// Another program has the game `id`, so what was played of it here goes into a copy.
    fn divert(&mut self, id: GameId, now: Now) {
        let (copy, current) = (self.fresh_id(), self.play.meta().id);
        self.saver.divert(id, copy, current, now);
        if id == current {
            self.play.become_copy(copy, now);
            self.tell(self.language().notice(), self.language().forked().into());
        }
    }

    fn refreshed(&mut self, catalog: Catalog) {
        // What was played here may not have reached its file when the catalog was read.
        let old = std::mem::replace(&mut self.catalog, catalog);
        for entry in old.entries().filter(|entry| entry.stamp == Some(Stamp::UNSURE)) {
            let meta = &entry.summary.meta;
            let read =
                self.catalog.get(meta.id).map(|read| read.summary.meta.updated.as_millisecond());
            if read < Some(meta.updated.as_millisecond()) {
                self.catalog.put(entry.clone());
            }
        }
        self.note_current();
        self.find_record();
        for screen in &mut self.screens {
            match &mut screen.content {
                Content::Page(Page::Games(page)) => page.refresh(&self.catalog),
                Content::Page(Page::Stats(page)) => page.refresh(&self.catalog),
                _ => {}
            }
        }
    }

    fn go_on(&mut self, then: Then, now: Now) {
        match then {
            Then::Nothing => {}
            Then::Daily => self.daily(now),
            Then::Load(name) => match self.catalog.save_named(&name) {
                Some(save) => self.open_stored(save.meta.id, Purpose::Copy, now),
                None => self.tell(self.language().notice(), self.language().no_such_save(&name)),
            },
            Then::SaySaves => self.say_saves(),
            Then::SayStats => self.say_stats(),
        }
    }

    fn screenshot_taken(&mut self, automatic: bool, result: Result<String, Trouble>) {
        let text = self.language();
        let place = |file| if self.platform == Platform::Web { text.downloads(file) } else { file };
        let words = result
            .map_or_else(|trouble| text.trouble(&trouble), |file| text.screenshot_in(place(file)));
        let ending = self.screens.iter_mut().find_map(|screen| match &mut screen.content {
            Content::Dialog(Dialog::Over(ending)) if automatic => Some(ending),
            _ => None,
        });
        if let Some(ending) = ending {
            ending.screenshot = Some(words);
        } else if automatic {
            self.say(words);
        } else {
            let title = text.screenshot();
            self.close_dialogs(|open| matches!(open, Dialog::Message(old) if old.title == title));
            self.tell(title, words);
        }
    }
}
