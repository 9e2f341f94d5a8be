//! Dialogs, and the keys and clicks that work in all of them.

mod content;
mod find;
mod form;
mod menu;
mod mode;
mod new_game;
mod settings;

use engine::Direction::{Down, Left, Up};

pub(super) use content::Dialog;
pub(super) use find::FindForm;
pub(super) use form::TextEntry;
pub(super) use menu::Menu;
pub(super) use new_game::NewGameForm;

use super::{Action, Command, Context, Control, Keystroke};
use crate::lists::wrapping_step;
use crate::prefs::Key;
use crate::protocol::{DialogView, Input, Target, fits_a_field};

#[derive(Debug)]
pub(super) struct OpenDialog {
    dialog: Dialog,
    /// Counts through the fields, and then the buttons.
    focus: usize,
}

impl OpenDialog {
    pub fn new(dialog: Dialog) -> Self {
        Self { focus: dialog.first_focus(), dialog }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self.dialog, Dialog::Menu(_))
    }

    /// One line goes into the focused field. Several lines are a game or a board, to open at once.
    pub fn paste(&mut self, text: String) -> Option<Action> {
        if matches!(self.dialog, Dialog::Open(_)) && !fits_a_field(&text) {
            return Some(Action::OpenText(text).after_leaving());
        }
        self.edit(self.focus, |old| old.push_str(text.trim()));
        None
    }

    pub fn view(&self, cx: Context<'_>) -> DialogView {
        self.dialog.form(cx).for_front_end(self.focus)
    }

    pub fn key(&mut self, stroke: Keystroke, cx: Context<'_>) -> Option<Action> {
        let (view, chord) = (self.view(cx), stroke.chord);
        let (fields, buttons, is_typing) =
            (view.fields.len(), view.buttons.len(), view.is_typing());
        let button = view.focused_button().unwrap_or(0);
        let is_on_a_list =
            view.fields.get(self.focus).is_some_and(|it| matches!(it.input, Input::List(_)));
        match (chord.key, stroke.direction()) {
            (Key::Esc, _) => return Some(Action::Close),
            (Key::Char('u'), _) if is_typing && chord.ctrl => self.edit(self.focus, String::clear),
            (Key::Char(c), _) if is_typing && !chord.ctrl => self.edit(self.focus, |it| it.push(c)),
            (Key::Backspace, _) if is_typing => self.edit(self.focus, |it| _ = it.pop()),
            (Key::Enter | Key::Char(' '), _) if is_on_a_list => {
                return self.step(self.focus, 1, cx);
            }
            (Key::Enter | Key::Char(' '), _) => return self.press(button, cx),
            (Key::Tab, _) => {
                self.focus = wrapping_step(self.focus, stroke.tab_step(), fields + buttons);
            }
            (_, Some(direction)) => {
                let by = if matches!(direction, Up | Left) { -1 } else { 1 };
                self.focus = match (matches!(direction, Up | Down), view.focused_field()) {
                    (false, Some(field)) => return self.step(field, by, cx),
                    // The row of buttons is one stop on the way up or down.
                    (true, _) if fields > 0 => {
                        wrapping_step(self.focus.min(fields), by, fields + 1)
                    }
                    _ => fields + wrapping_step(button, by, buttons),
                };
            }
            _ if is_typing => {}
            _ => return self.command(stroke.command?),
        }
        None
    }

    pub fn click(&mut self, target: Target, cx: Context<'_>) -> Option<Action> {
        let fields = self.dialog.form(cx).fields;
        let options = |field: usize| fields.get(field)?.input.selection().map(|(_, count)| count);
        match target {
            Target::Button(index) => return self.press(index, cx),
            Target::Field(field) if field < fields.len() => self.focus = field,
            Target::Step { field, by } if field < fields.len() => {
                self.focus = field;
                return self.step(field, by.signum(), cx);
            }
            Target::Pick { field, index } if Some(index) < options(field) => {
                return self.dialog.pick(field, index, cx);
            }
            Target::Outside => return Some(Self::leave_menus()),
            _ => {}
        }
        None
    }

    /// Changes the text of a field, if it has text.
    pub fn edit(&mut self, field: usize, change: impl FnOnce(&mut String)) {
        if let Some((_, entry)) = self.dialog.entry().filter(|&(it, _)| it == field) {
            entry.edit(change);
        }
    }

    /// Selects a field's next or previous option, or opens a list of them as a menu.
    fn step(&mut self, field: usize, by: isize, cx: Context<'_>) -> Option<Action> {
        let input = self.dialog.form(cx).fields.swap_remove(field).input;
        let (chosen, count) = input.selection()?;
        match input {
            Input::List(_) => Some(Action::OpenDialog(Dialog::Menu(Menu::Languages { chosen }))),
            _ => self.dialog.pick(field, wrapping_step(chosen, by, count), cx),
        }
    }

    /// Closes the dialog and acts on its fields, or says under them what is wrong.
    fn submit(&mut self, cx: Context<'_>) -> Option<Action> {
        let error = match self.dialog.submit(cx)? {
            Ok(action) => return Some(action.after_leaving()),
            Err(error) => error,
        };
        let (field, entry) = self.dialog.entry()?;
        (self.focus, entry.error) = (field, Some(error));
        None
    }

    fn press(&mut self, index: usize, cx: Context<'_>) -> Option<Action> {
        let form = self.dialog.form(cx);
        // The focus stays on this entry, for when the player comes back to the menu.
        if self.is_menu() && index < form.buttons.len() {
            self.focus = index;
        }
        match (Control::press(form.buttons, index)?, &mut self.dialog) {
            (Action::Submit, _) => self.submit(cx),
            (Action::Expand, Dialog::NewGame(form)) => {
                (form.preset, self.focus) = (None, 0);
                None
            }
            // The window's commands take several steps to get right, so their menu stays.
            (action @ Action::Command(Command::Window(_)), _) => Some(action),
            (action @ (Action::Close | Action::Leave(_) | Action::OpenDialog(_)), _) => {
                Some(action)
            }
            (action, _) => Some(action.after_leaving()),
        }
    }

    fn command(&self, command: Command) -> Option<Action> {
        match (&self.dialog, command) {
            (Dialog::Menu(_), Command::Menu) => Some(Self::leave_menus()),
            (_, Command::Window(_)) => Some(Action::Command(command)),
            (Dialog::Menu(_), _) => Some(Action::Command(command).after_leaving()),
            (_, Command::Help | Command::Quit | Command::Screenshot) => {
                Some(Action::Command(command))
            }
            _ => None,
        }
    }

    fn leave_menus() -> Action {
        Action::All(Vec::new()).after_leaving()
    }
}
