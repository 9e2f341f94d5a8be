//! The TOML file that holds the settings. `commands` are the commands that it can bind keys to.

use std::fmt::Write as _;
use std::ops::Range;

use itertools::Itertools;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{Bindable, Change, Chord, Setting, Settings};

const KEYS: &str = "keys";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SettingsError {
    /// Counted from 1.
    pub line: usize,
    pub kind: SettingsErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SettingsErrorKind {
    Syntax(String),
    UnknownName { name: String, known: String },
    BadValue { name: &'static str, known: String },
    KeysNotATable,
    NotAKey(String),
    KeyTwice(Chord),
}

/// The settings from every valid line, and the first error.
pub fn parse(text: &str, commands: &[Bindable]) -> (Settings, Option<SettingsError>) {
    let mut reader = Reader { text, commands, settings: Settings::default(), first_error: None };
    match Document::parse(text) {
        Ok(document) => reader.read_table(document.as_table(), Reader::read_entry),
        Err(error) => {
            reader.report(error.span(), SettingsErrorKind::Syntax(error.message().into()));
        }
    }
    (reader.settings, reader.first_error)
}

/// The file with one value changed, and its comments kept. A file with an error is refused.
pub fn edited(text: &str, commands: &[Bindable], change: Change) -> Result<String, SettingsError> {
    if let (_, Some(error)) = parse(text, commands) {
        return Err(error);
    }
    let mut document: DocumentMut = text.parse().expect("`parse` found no error");
    let mut value = Value::from(change.value);
    if let Some(old) = document.get(change.setting.key()).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[change.setting.key()] = Item::Value(value);
    Ok(document.to_string())
}

/// Our file, with another computer's value for each setting that we have left at its default.
/// `None` if that changes nothing, or if our file has an error.
pub fn merged_with(before: &str, theirs: &str, commands: &[Bindable]) -> Option<String> {
    let (ours, other) = (parse(before, commands).0, parse(theirs, commands).0);
    let mut text = before.to_owned();
    for &setting in Setting::ALL {
        let value = other.get(setting);
        // Release 0.1 wrote this value unasked, and in a browser it would start downloads.
        let is_old_default = (setting, value) == (Setting::Screenshots, "records");
        if ours.index(setting) == 0 && other.index(setting) != 0 && !is_old_default {
            text = edited(&text, commands, Change { setting, value }).ok()?;
        }
    }
    let is_ours = |name| ours.keys.custom().any(|it| it.0 == name);
    for (name, chords) in other.keys.custom().filter(|it| !is_ours(it.0)) {
        let mut document: DocumentMut = text.parse().ok()?;
        let keys: Value = chords.iter().map(|chord| chord.to_string().to_lowercase()).collect();
        let table = document.entry(KEYS).or_insert(toml_edit::table());
        table.as_table_like_mut()?.insert(name, keys.into());
        // A key that we have given to another command stays ours.
        if parse(&document.to_string(), commands).1.is_none() {
            text = document.to_string();
        }
    }
    (text != before).then_some(text)
}

/// A file of the defaults that lists every other value.
pub fn template(commands: &[Bindable]) -> String {
    let line = |setting: &Setting| {
        let values = setting.values();
        format!("{} = \"{}\"  # {}\n", setting.key(), values[0], values.join(", "))
    };
    let mut text = Setting::ALL.iter().map(line).collect::<String>() + "\n[keys]\n";
    for command in commands {
        let _ = writeln!(text, "# {} = {:?}", command.name, command.default_keys);
    }
    text
}

struct Reader<'a> {
    text: &'a str,
    commands: &'a [Bindable],
    settings: Settings,
    first_error: Option<SettingsError>,
}

type EntryResult = Result<(), SettingsErrorKind>;

impl Reader<'_> {
    fn report(&mut self, span: Option<Range<usize>>, kind: SettingsErrorKind) {
        let before = self.text.bytes().take(span.map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        self.first_error.get_or_insert(SettingsError { line, kind });
    }

    fn read_table(
        &mut self,
        table: &dyn TableLike,
        read: fn(&mut Self, &str, &Item) -> EntryResult,
    ) {
        for (name, item) in table.iter() {
            if let Err(kind) = read(self, name, item) {
                self.report(table.key(name).and_then(|key| key.span()), kind);
            }
        }
    }

    fn read_entry(&mut self, name: &str, item: &Item) -> EntryResult {
        if name == KEYS {
            let table = item.as_table_like().ok_or(SettingsErrorKind::KeysNotATable)?;
            self.read_table(table, Self::read_binding);
            return Ok(());
        }
        let &setting = Setting::ALL.iter().find(|it| it.key() == name).ok_or_else(|| {
            let known = Setting::ALL.iter().map(|it| it.key()).chain([KEYS]).join(", ");
            SettingsErrorKind::UnknownName { name: name.to_owned(), known }
        })?;
        let values = setting.values();
        let text = match item.as_value() {
            Some(Value::String(text)) => text.value().trim().to_lowercase(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Boolean(is_on)) if values.contains(&"on") => {
                if *is_on.value() { "on" } else { "off" }.into()
            }
            _ => String::new(),
        };
        // American spelling and underscores are accepted.
        let name = text.replace(['_', ' '], "-").replace("color", "colour");
        let error = SettingsErrorKind::BadValue { name: setting.key(), known: values.join(", ") };
        self.settings.set(setting, &name).ok_or(error)
    }

    fn read_binding(&mut self, name: &str, item: &Item) -> EntryResult {
        let command =
            self.commands.iter().find(|command| command.name == name).ok_or_else(|| {
                let known = self.commands.iter().map(|command| command.name).join(", ");
                SettingsErrorKind::UnknownName { name: name.to_owned(), known }
            })?;
        let chord = |value: &Value| {
            let text =
                value.as_str().map_or_else(|| value.to_string().trim().into(), str::to_owned);
            Chord::parse(&text).ok_or(SettingsErrorKind::NotAKey(text))
        };
        let chords = match item.as_value() {
            Some(Value::Array(list)) => list.iter().map(chord).collect::<Result<_, _>>()?,
            Some(value) => vec![chord(value)?],
            None => return Err(SettingsErrorKind::NotAKey(item.type_name().to_owned())),
        };
        self.settings.keys.rebind(command.name, chords).map_err(SettingsErrorKind::KeyTwice)
    }
}
