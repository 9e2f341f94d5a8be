//! The TOML file that holds the settings. `commands` are the commands that it can bind keys to.

use std::fmt::Write as _;
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{Bindable, Bindings, Change, Chord, Setting, Settings};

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

/// An error, and its span in the file.
type SpannedError = (Option<Range<usize>>, SettingsErrorKind);

/// The settings from every valid line, and the first error.
pub fn parse(text: &str, commands: &[Bindable]) -> (Settings, Option<SettingsError>) {
    let mut settings = Settings::default();
    let errors: Vec<SpannedError> = match Document::parse(text) {
        Ok(document) => entries(document.as_table())
            .filter_map(|(name, span, item)| read(&mut settings, commands, name, span, item).err())
            .collect(),
        Err(error) => vec![(error.span(), SettingsErrorKind::Syntax(error.message().to_owned()))],
    };
    let first = errors.into_iter().next().map(|(span, kind)| {
        let before = text.bytes().take(span.map_or(0, |span| span.start));
        SettingsError { line: 1 + before.filter(|&byte| byte == b'\n').count(), kind }
    });
    (settings, first)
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
    for (name, chords) in
        other.keys.custom().filter(|(name, _)| !ours.keys.custom().any(|it| it.0 == *name))
    {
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
        let keys: Vec<_> = command.default_keys.iter().map(|key| format!("{key:?}")).collect();
        let _ = writeln!(text, "# {} = [{}]", command.name, keys.join(", "));
    }
    text
}

fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, Option<Range<usize>>, &Item)> {
    table.iter().map(|(name, item)| (name, table.key(name).and_then(|key| key.span()), item))
}

fn read(
    settings: &mut Settings,
    commands: &[Bindable],
    name: &str,
    span: Option<Range<usize>>,
    item: &Item,
) -> Result<(), SpannedError> {
    let result = match (Setting::ALL.iter().find(|it| it.key() == name), item.as_table_like()) {
        (Some(&setting), _) => read_value(settings, setting, item),
        (_, Some(table)) if name == KEYS => return read_keys(&mut settings.keys, commands, table),
        _ if name == KEYS => Err(SettingsErrorKind::KeysNotATable),
        _ => {
            let known: Vec<_> = Setting::ALL.iter().map(|it| it.key()).chain([KEYS]).collect();
            Err(SettingsErrorKind::UnknownName { name: name.to_owned(), known: known.join(", ") })
        }
    };
    result.map_err(|kind| (span, kind))
}

fn read_value(
    settings: &mut Settings,
    setting: Setting,
    item: &Item,
) -> Result<(), SettingsErrorKind> {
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
    settings.set(setting, &name).ok_or(error)
}

fn read_keys(
    keys: &mut Bindings,
    commands: &[Bindable],
    table: &dyn TableLike,
) -> Result<(), SpannedError> {
    let results = entries(table).map(|(name, span, item)| {
        read_binding(keys, commands, name, item).map_err(|kind| (span, kind))
    });
    // Collected first, so that the lines after an error are read too.
    results.collect::<Vec<_>>().into_iter().collect()
}

fn read_binding(
    keys: &mut Bindings,
    commands: &[Bindable],
    name: &str,
    item: &Item,
) -> Result<(), SettingsErrorKind> {
    let command = commands.iter().find(|command| command.name == name).ok_or_else(|| {
        let known = commands.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
        SettingsErrorKind::UnknownName { name: name.to_owned(), known }
    })?;
    let chord = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string().trim().into(), str::to_owned);
        Chord::parse(&text).ok_or(SettingsErrorKind::NotAKey(text))
    };
    let chords = match item.as_value() {
        Some(Value::Array(list)) => list.iter().map(chord).collect::<Result<_, _>>()?,
        Some(value) => vec![chord(value)?],
        None => return Err(SettingsErrorKind::NotAKey(item.type_name().to_owned())),
    };
    keys.rebind(command.name, chords).map_err(SettingsErrorKind::KeyTwice)
}
