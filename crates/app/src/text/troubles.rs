//! Words for what goes wrong with stored things.

use std::mem::discriminant;

use super::Language;
use crate::Trouble;
use crate::chars::printable;
use crate::library::StoredGame;
use crate::prefs::SettingsErrorKind;

impl Language {
    pub fn trouble(self, trouble: &Trouble) -> String {
        let text = match trouble {
            Trouble::Read { file, cause } => self.cannot_read(file, cause),
            Trouble::Write { file, cause } => self.cannot_write(file, cause),
            Trouble::DiskFull { file } => self.cannot_write(file, self.disk_full()),
            Trouble::BrowserFull => self.browser_full().into(),
            Trouble::NotAnExport { file } => self.not_an_export(file),
            Trouble::InUse => self.in_use().into(),
            Trouble::Missing => self.missing().into(),
            Trouble::Damaged { file } => self.damaged(file),
            Trouble::SetAside { file, moved_to } => self.set_aside(file, moved_to),
            Trouble::Newer { file } => self.newer(file),
            Trouble::TooLarge { file, limit } => match limit >> 20 {
                0 => self.too_large(file, format!("{} KiB", limit >> 10)),
                mebibytes => self.too_large(file, format!("{mebibytes} MiB")),
            },
            Trouble::NotText { file, line } => self.not_text(file, line),
            Trouble::NameTaken(name) => self.name_taken(name),
            Trouble::Settings { file, mistake } => {
                self.at_line(file, mistake.line, self.mistake(&mistake.kind))
            }
        };
        printable(&text).into_owned()
    }

    /// A paragraph for each kind of trouble, which words the first and counts the rest.
    pub fn troubles(self, troubles: &[Trouble]) -> Vec<String> {
        let mut kinds: Vec<(&Trouble, usize)> = Vec::new();
        for trouble in troubles {
            match kinds.iter_mut().find(|(first, _)| discriminant(*first) == discriminant(trouble))
            {
                Some((_, more)) => *more += 1,
                None => kinds.push((trouble, 0)),
            }
        }
        let paragraph = |(first, more)| match more {
            0 => self.trouble(first),
            _ => format!("{}\n{}", self.trouble(first), self.and_more(more)),
        };
        kinds.into_iter().map(paragraph).collect()
    }

    /// What to say on quitting of games that could not be stored: why, and their replays.
    pub fn farewell<'a>(
        self,
        unsaved: impl Iterator<Item = (&'a StoredGame, &'a Trouble)>,
    ) -> Option<String> {
        let (replays, troubles): (Vec<_>, Vec<_>) =
            unsaved.map(|(stored, trouble)| (stored.game.replay().to_string(), trouble)).unzip();
        let cause = self.trouble(troubles.last()?);
        Some(format!("{cause}\n{}\n{}", self.keep_this_replay(), replays.join("\n")))
    }

    /// For the status line, where the cause matters more than a long path.
    pub fn not_saved(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Write { file, cause } => self.unsaved(printable(&format!("{cause} ({file})"))),
            Trouble::DiskFull { .. } => self.unsaved(self.disk_full()),
            _ => self.unsaved(self.trouble(trouble)),
        }
    }

    fn mistake(self, kind: &SettingsErrorKind) -> String {
        match kind {
            SettingsErrorKind::Syntax(cause) => self.not_toml(cause.replace('\n', "; ")),
            SettingsErrorKind::UnknownName { name, known } => self.unknown_name(name, known),
            SettingsErrorKind::BadValue { name, known } => self.bad_value(name, known),
            SettingsErrorKind::KeysNotATable => self.keys_not_a_table().into(),
            SettingsErrorKind::NotAKey(text) => self.not_a_key(text),
            SettingsErrorKind::KeyTwice(key) => self.key_twice(key),
        }
    }
}
