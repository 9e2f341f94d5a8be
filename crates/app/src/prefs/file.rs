//! The TOML file that holds the settings. `commands` are those that it may give keys to.

use std::fmt::Write as _;
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::settings::Choice;
use super::{
    AutoScreenshot, Bindable, Bindings, Change, Chord, LanguageChoice, Letters, LevelChoice,
    Settings, Sounds, Speed, Splits, StopAt, ThemeChoice,
};

const KEYS: &str = "keys";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    /// Counted from 1.
    pub line: usize,
    pub kind: MistakeKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MistakeKind {
    Syntax(String),
    UnknownName { name: String, known: String },
    BadValue { name: &'static str, known: String },
    KeysNotATable,
    NotAKey(String),
    KeyTwice(Chord),
}

/// A mistake, and the bytes of the file that it is in.
type Located = (Option<Range<usize>>, MistakeKind);

/// The settings of every line that is right, and the first mistake.
pub fn parse(text: &str, commands: &[Bindable]) -> (Settings, Option<Mistake>) {
    let mut settings = Settings::default();
    let found: Vec<Located> = match Document::parse(text) {
        Ok(document) => entries(document.as_table())
            .filter_map(|(name, span, item)| read(&mut settings, commands, name, span, item).err())
            .collect(),
        Err(error) => vec![(error.span(), MistakeKind::Syntax(error.message().to_owned()))],
    };
    let mistake = found.into_iter().next().map(|(span, kind)| {
        let before = text.bytes().take(span.map_or(0, |span| span.start));
        Mistake { line: 1 + before.filter(|&byte| byte == b'\n').count(), kind }
    });
    (settings, mistake)
}

/// The file with one value changed, and its comments kept. A file with a mistake is refused.
pub fn edited(text: &str, commands: &[Bindable], change: Change) -> Result<String, Mistake> {
    if let (_, Some(mistake)) = parse(text, commands) {
        return Err(mistake);
    }
    let mut document: DocumentMut = text.parse().expect("`parse` found no mistake");
    let mut value = Value::from(change.value);
    if let Some(old) = document.get(change.key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[change.key] = Item::Value(value);
    Ok(document.to_string())
}

/// Our file with each choice of another computer's that we have left at its default. `None` if
/// that changes nothing, or if ours has a mistake.
pub fn with_choices_of(ours: Option<&str>, theirs: &str, commands: &[Bindable]) -> Option<String> {
    fn adopt<C: Choice + Default>(ours: C, theirs: C) -> Option<Change> {
        (ours == C::default() && theirs != ours)
            .then(|| Change { key: C::KEY, value: theirs.name() })
    }
    let before = ours.map_or_else(|| template(commands), str::to_owned);
    let (ours, other) = (parse(&before, commands).0, parse(theirs, commands).0);
    // Release 0.1 wrote this one unasked, and in a browser it would start downloads.
    let screenshots = adopt(ours.screenshots, other.screenshots)
        .filter(|_| other.screenshots != AutoScreenshot::Records);
    let changes = [
        adopt(ours.theme, other.theme),
        adopt(ours.language, other.language),
        adopt(ours.animation, other.animation),
        adopt(ours.sound, other.sound),
        adopt(ours.splits, other.splits),
        adopt(ours.letters, other.letters),
        adopt(ours.stop_at, other.stop_at),
        adopt(ours.level, other.level),
        screenshots,
    ];
    let mut text = changes
        .into_iter()
        .flatten()
        .try_fold(before.clone(), |text, it| edited(&text, commands, it))
        .ok()?;
    for (name, chords) in
        other.keys.chosen().filter(|(name, _)| !ours.keys.chosen().any(|it| it.0 == *name))
    {
        let mut document: DocumentMut = text.parse().ok()?;
        let keys: Value = chords.iter().map(|chord| chord.to_string().to_lowercase()).collect();
        document
            .entry(KEYS)
            .or_insert(toml_edit::table())
            .as_table_like_mut()?
            .insert(name, keys.into());
        // A key that we have given to another command stays ours.
        if parse(&document.to_string(), commands).1.is_none() {
            text = document.to_string();
        }
    }
    (text != before).then_some(text)
}

/// A file of the defaults that lists every other value.
pub fn template(commands: &[Bindable]) -> String {
    fn line<C: Choice>() -> String {
        format!("{} = \"{}\"  # {}\n", C::KEY, C::ALL[0].name(), names::<C>())
    }
    let lines = [
        line::<ThemeChoice>,
        line::<LanguageChoice>,
        line::<Speed>,
        line::<Sounds>,
        line::<AutoScreenshot>,
        line::<Splits>,
        line::<Letters>,
        line::<StopAt>,
        line::<LevelChoice>,
    ];
    let mut text = lines.map(|line| line()).concat() + "\n[keys]\n";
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
) -> Result<(), Located> {
    let result = match name {
        ThemeChoice::KEY => read_choice(&mut settings.theme, item),
        LanguageChoice::KEY => read_choice(&mut settings.language, item),
        Speed::KEY => read_choice(&mut settings.animation, item),
        Sounds::KEY => read_choice(&mut settings.sound, item),
        AutoScreenshot::KEY => read_choice(&mut settings.screenshots, item),
        Splits::KEY => read_choice(&mut settings.splits, item),
        Letters::KEY => read_choice(&mut settings.letters, item),
        StopAt::KEY => read_choice(&mut settings.stop_at, item),
        LevelChoice::KEY => read_choice(&mut settings.level, item),
        KEYS => match item.as_table_like() {
            Some(table) => return read_keys(&mut settings.keys, commands, table),
            None => Err(MistakeKind::KeysNotATable),
        },
        _ => {
            let known = [
                ThemeChoice::KEY,
                LanguageChoice::KEY,
                Speed::KEY,
                Sounds::KEY,
                AutoScreenshot::KEY,
                Splits::KEY,
                Letters::KEY,
                StopAt::KEY,
                LevelChoice::KEY,
                KEYS,
            ];
            Err(MistakeKind::UnknownName { name: name.to_owned(), known: known.join(", ") })
        }
    };
    result.map_err(|kind| (span, kind))
}

fn names<C: Choice>() -> String {
    C::ALL.iter().map(|value| value.name()).collect::<Vec<_>>().join(", ")
}

fn read_choice<C: Choice>(choice: &mut C, item: &Item) -> Result<(), MistakeKind> {
    // American spelling and underscores are no mistake.
    let switch = item.as_bool().map(|is_on| if is_on { "on" } else { "off" });
    let number = item.as_integer().map(|number| number.to_string());
    let text = item
        .as_str()
        .or(number.as_deref())
        .or(switch.filter(|_| [Splits::KEY, Sounds::KEY].contains(&C::KEY)))
        .unwrap_or_default()
        .trim()
        .to_lowercase();
    let text = text.replace(['_', ' '], "-").replace("color", "colour");
    *choice = C::named(&text)
        .ok_or_else(|| MistakeKind::BadValue { name: C::KEY, known: names::<C>() })?;
    Ok(())
}

fn read_keys(
    keys: &mut Bindings,
    commands: &[Bindable],
    table: &dyn TableLike,
) -> Result<(), Located> {
    let results = entries(table).map(|(name, span, item)| {
        read_binding(keys, commands, name, item).map_err(|kind| (span, kind))
    });
    // Collected first, so that the lines after a mistake are read too.
    results.collect::<Vec<_>>().into_iter().collect()
}

fn read_binding(
    keys: &mut Bindings,
    commands: &[Bindable],
    name: &str,
    item: &Item,
) -> Result<(), MistakeKind> {
    let command = commands.iter().find(|command| command.name == name).ok_or_else(|| {
        let known = commands.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
        MistakeKind::UnknownName { name: name.to_owned(), known }
    })?;
    let chord = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string().trim().into(), str::to_owned);
        Chord::parse(&text).ok_or(MistakeKind::NotAKey(text))
    };
    let chords = match item.as_value() {
        Some(Value::Array(list)) => list.iter().map(chord).collect::<Result<_, _>>()?,
        Some(value) => vec![chord(value)?],
        None => return Err(MistakeKind::NotAKey(item.type_name().to_owned())),
    };
    keys.rebind(command.name, chords).map_err(MistakeKind::KeyTwice)
}
