//! The settings file. `commands` are those that it may give keys to.

use super::{Backend, Store, encoding};
use crate::Trouble;
use crate::prefs::{Bindable, Change, Settings, SettingsError, file};

pub const SETTINGS: &str = "settings.toml";
pub const LIMIT: usize = 1 << 20;

impl<B: Backend> Store<B> {
    /// The settings, with the default for whatever could not be read.
    pub fn settings(&self, commands: &[Bindable]) -> (Settings, Option<Trouble>) {
        match text(&self.backend) {
            Ok(text) => {
                let (settings, mistake) = file::parse(&text, commands);
                (settings, mistake.map(|mistake| trouble(&self.backend, mistake)))
            }
            Err(trouble) => (Settings::default(), trouble.unless_missing()),
        }
    }

    pub fn change_setting(&self, change: Change, commands: &[Bindable]) -> Result<(), Trouble> {
        let text = match text(&self.backend) {
            Err(Trouble::Missing) => file::template(commands),
            text => text?,
        };
        let text =
            file::edited(&text, commands, change).map_err(|it| trouble(&self.backend, it))?;
        self.backend.write(SETTINGS, text.as_bytes())
    }

    /// Gives the player a file to edit, unless there is one.
    pub fn offer_settings(&self, commands: &[Bindable]) {
        if text(&self.backend) == Err(Trouble::Missing) {
            // The defaults need no file, so a failure is not worth a word.
            let _ = self.backend.write(SETTINGS, file::template(commands).as_bytes());
        }
    }
}

pub fn text(backend: &impl Backend) -> Result<String, Trouble> {
    encoding::decode(&backend.read(SETTINGS, LIMIT)?, &backend.place(SETTINGS))
}

fn trouble(backend: &impl Backend, mistake: SettingsError) -> Trouble {
    Trouble::Settings { file: backend.place(SETTINGS), mistake }
}
