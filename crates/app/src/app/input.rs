//! Sends keys, clicks and text to the game, or to the screen that lies over it.

use engine::Direction::{self, Down, Left, Right, Up};

use super::App;
use crate::effect::LibraryJob;
use crate::event::Target;
use crate::keys::{Chord, Command, Key};
use crate::screens::{
    Action, Button, Content, Dialog, DialogLayout, DialogView, Page, WatchAction,
};
use crate::time::Now;

impl App {
    pub(super) fn key(&mut self, chord: Chord, now: Now) {
        let command = self.settings.keys.command(chord);
        if chord.ctrl && chord.folded().key == Key::Char('c') && !self.platform.is_graphical() {
            self.quit(now);
        } else if !self.takes_game_back(command) {
            self.route_key(chord, command, now);
        }
    }

    fn route_key(&mut self, chord: Chord, command: Option<Command>, now: Now) {
        if self.screens.is_empty() {
            command.into_iter().for_each(|command| self.command(command, now));
        } else if chord.key == Key::Esc {
            self.perform(Action::Close, now);
        } else if let Some(dialog) = self.dialog_view(now) {
            self.dialog_key(&dialog, chord, command, now);
        } else {
            self.page_key(chord, command, now);
        }
    }

    fn dialog_key(&mut self, view: &DialogView, chord: Chord, command: Option<Command>, now: Now) {
        let is_message = self.top_is_message();
        let (fields, count) = (view.fields.len(), view.fields.len() + view.buttons.len());
        let typing = view.is_typing();
        match (chord.key, navigation(chord, command)) {
            (Key::Char('u'), _) if typing && chord.ctrl => self.edit(String::clear),
            (Key::Char(c), _) if typing && !chord.ctrl => self.edit(|text| text.push(c)),
            (Key::Backspace, _) if typing => self.edit(|text| _ = text.pop()),
            (Key::Tab, _) => self.step_focus(if chord.shift { -1 } else { 1 }, count),
            (Key::Enter, _) | (Key::Char(' '), _) if chord.key == Key::Enter || !is_message => {
                self.press_button(&view.buttons, view.focused_button().unwrap_or(0), now);
            }
            (_, Some(way)) if !is_message => {
                let by = if matches!(way, Up | Left) { -1 } else { 1 };
                match (matches!(way, Up | Down), view.focused_field()) {
                    (false, Some(field)) => self.step_field(field, by),
                    // The row of buttons is one stop on the way up or down.
                    (true, None) if fields > 0 => {
                        self.set_focus(if by < 0 { fields - 1 } else { 0 });
                    }
                    (true, Some(_)) => self.step_focus(by, fields + 1),
                    (_, None) => {
                        let button = view.focused_button().unwrap_or(0);
                        self.set_focus(fields + round(button, by, view.buttons.len()));
                    }
                }
            }
            _ if is_message || view.layout == DialogLayout::Menu => {
                command.into_iter().for_each(|command| self.command(command, now));
            }
            _ => self.command_anywhere(command.filter(|_| !typing), now),
        }
    }

    fn page_key(&mut self, chord: Chord, command: Option<Command>, now: Now) {
        let Some((buttons, focus)) = self.page_view(now).map(|page| (page.buttons, page.focus))
        else {
            return;
        };
        let key = navigation(chord, command).map_or(chord.key, Key::Arrow);
        if let Some(Content::Page(page)) = self.screens.last_mut().map(|top| &mut top.content)
            && !matches!(command, Some(Command::Window(_)))
            && page.key(key, &self.catalog, &self.settings, now)
        {
            return;
        }
        let shortcut = buttons.iter().position(|button| {
            button.key == Some(chord)
                || command.is_some_and(|it| button.action == Action::Command(it))
        });
        match (key, shortcut) {
            (Key::Enter | Key::Char(' '), _) => self.press_button(&buttons, focus, now),
            (Key::Tab, _) if chord.shift => self.set_focus(round(focus, -1, buttons.len())),
            (Key::Arrow(Left), _) => self.set_focus(round(focus, -1, buttons.len())),
            (Key::Tab | Key::Arrow(Right), _) => self.set_focus(round(focus, 1, buttons.len())),
            (_, Some(button)) => self.press_button(&buttons, button, now),
            _ => self.command_anywhere(command, now),
        }
    }

    /// Runs the commands that make sense over any screen.
    fn command_anywhere(&mut self, command: Option<Command>, now: Now) {
        use Command::{Help, Quit, Screenshot, Window};
        if let Some(command @ (Help | Quit | Screenshot | Window(_))) = command {
            self.command(command, now);
        }
    }

    pub(super) fn click(&mut self, target: Target, now: Now) {
        match target {
            Target::Button(index) => {
                let dialog = self.dialog_view(now).map(|dialog| dialog.buttons);
                let buttons = dialog.or_else(|| self.page_view(now).map(|page| page.buttons));
                self.press_button(&buttons.unwrap_or_default(), index, now);
            }
            Target::Field(field) | Target::Step { field, .. } => {
                if self.dialog_view(now).is_some_and(|dialog| field < dialog.fields.len()) {
                    self.set_focus(field);
                    if let Target::Step { by, .. } = target {
                        self.step_field(field, by.signum());
                    }
                }
            }
            Target::Row(row) => {
                if let Some(Content::Page(Page::Games(page))) = self.top_mut() {
                    page.select(row);
                }
            }
            Target::Seek(number) if self.review_page().is_some() => {
                self.perform(Action::ShowMove(number), now);
            }
            Target::Seek(position) => self.perform(Action::Watch(WatchAction::Seek(position)), now),
            Target::Inside | Target::Outside => {
                let on_dialog = matches!(self.top_mut(), Some(Content::Dialog(_)));
                if self.top_is_message() || (on_dialog && target == Target::Outside) {
                    self.perform(Action::Close, now);
                }
            }
        }
    }

    pub(super) fn paste(&mut self, text: &str, now: Now) {
        if self.dialog_view(now).is_some_and(|dialog| dialog.is_typing()) {
            self.edit(|old| old.push_str(text.trim()));
        } else if self.tiles_can_move() {
            self.command(Command::OpenReplay, now);
            self.edit(|old| old.push_str(text.trim()));
            self.perform(Action::Submit, now);
        }
    }

    /// Changes the text of the focused field, if it has text.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if let Some(screen) = self.screens.last_mut()
            && let Content::Dialog(dialog) = &mut screen.content
            && let Some((_, entry)) = dialog.entry().filter(|(field, _)| *field == screen.focus)
        {
            change(&mut entry.text);
            entry.text = entry.text.replace(char::is_control, " ");
            entry.error = None;
        }
    }

    fn step_field(&mut self, field: usize, by: isize) {
        match self.top_mut() {
            Some(Content::Dialog(Dialog::NewGame(form))) => form.step(field, by),
            Some(Content::Dialog(Dialog::Settings)) => {
                let wanted = self.wanted_language();
                if let Some(change) = Dialog::step_setting(&mut self.settings, field, by) {
                    self.flash = None;
                    self.library(LibraryJob::ChangeSetting(change));
                }
                if wanted != self.wanted_language() {
                    self.check_font();
                }
            }
            _ => {}
        }
    }

    fn press_button(&mut self, buttons: &[Button], index: usize, now: Now) {
        if let Some(button) = buttons.get(index) {
            self.perform(button.action.clone(), now);
        }
    }

    fn top_is_message(&self) -> bool {
        self.screens.last().and_then(|top| top.dialog()).is_some_and(Dialog::is_message)
    }

    pub(super) fn set_focus(&mut self, focus: usize) {
        if let Some(top) = self.screens.last_mut() {
            top.focus = focus;
        }
    }

    fn step_focus(&mut self, by: isize, count: usize) {
        self.set_focus(round(self.screens.last().map_or(0, |top| top.focus), by, count));
    }
}

/// The arrows find their way through a screen, and so do the other keys that move tiles.
fn navigation(chord: Chord, command: Option<Command>) -> Option<Direction> {
    match (chord.key, command) {
        (_, Some(Command::Window(_))) => None,
        (Key::Arrow(direction), _) | (_, Some(Command::Move(direction))) => Some(direction),
        _ => None,
    }
}

fn round(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}
