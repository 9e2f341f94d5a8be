//! Turns the folders in `locales` into a table of languages, and the English messages into methods.

mod messages;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use messages::Messages;

const ENGLISH: &str = "en";
const NOT_ON_THE_PAGE: &str = "command-line.ftl";
const LANGUAGE_FILE: &str = "language.ftl";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Build {
    root: PathBuf,
    out: PathBuf,
    /// The page fetches a language's phrases when it needs them, and uses the system's fonts.
    is_for_page: bool,
}

fn main() {
    println!("cargo::rerun-if-changed=locales\ncargo::rerun-if-changed=fonts");
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let build = Build {
        root: folder("CARGO_MANIFEST_DIR"),
        out: folder("OUT_DIR"),
        is_for_page: env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32"),
    };
    if let Err(error) = build.run() {
        println!("cargo::error={error}");
    }
}

impl Build {
    fn run(&self) -> Result<()> {
        let mut tags = names_in(&self.root.join("locales"))?;
        tags.sort_by_key(|tag| tag != ENGLISH);
        let entries = tags.iter().map(|tag| self.entry(tag)).collect::<Result<Vec<_>>>()?;
        let (count, entries) = (entries.len(), entries.concat());
        let all = String::from_iter((0..count).map(|index| format!("Language({index}),")));
        let all = format!("const ALL: [Language; {count}] = [{all}];");
        let table = format!("static TABLE: [Entry; {count}] = [{entries}];");
        fs::write(self.out.join("languages.rs"), all + &table)?;

        let mut english = Messages::new();
        for file in self.files(ENGLISH)? {
            for (id, message) in self.read(ENGLISH, &file)?.1 {
                if english.insert(id.clone(), message).is_some() {
                    return Err(format!("{id} is in two English files").into());
                }
            }
        }
        Ok(fs::write(self.out.join("messages.rs"), methods(&english)?)?)
    }

    fn files(&self, tag: &str) -> Result<Vec<String>> {
        let mut files = names_in(&self.root.join("locales").join(tag))?;
        files.retain(|it| it.ends_with(".ftl") && !(self.is_for_page && it == NOT_ON_THE_PAGE));
        Ok(files)
    }

    fn read(&self, tag: &str, file: &str) -> Result<(String, Messages)> {
        let named = |cause: String| format!("locales/{tag}/{file}: {cause}");
        let path = self.root.join("locales").join(tag).join(file);
        let source = fs::read_to_string(path).map_err(|error| named(error.to_string()))?;
        let source = source.trim_start_matches('\u{feff}');
        Ok((source.into(), messages::read(source).map_err(named)?))
    }

    /// Checks a language, and gives its `language::Entry`.
    fn entry(&self, tag: &str) -> Result<String> {
        let mut phrases = String::new();
        for file in self.files(tag)? {
            let (source, ours) = self.read(tag, &file)?;
            messages::check(&ours, &self.read(ENGLISH, &file)?.1, file != LANGUAGE_FILE)
                .map_err(|cause| format!("locales/{tag}/{file}: {cause}"))?;
            phrases
                .extend(source.lines().filter(|it| !it.starts_with('#')).flat_map(|it| [it, "\n"]));
        }
        let (name, checksum) = (format!("{tag}.ftl"), crc32fast::hash(phrases.as_bytes()));
        let path = self.out.join(&name);
        fs::write(&path, phrases)?;
        let phrases = match self.is_for_page && tag != ENGLISH {
            true => format!("Asset::new({name:?}, {checksum}, None)"),
            false => format!("Asset::new({name:?}, {checksum}, Some(include_bytes!({path:?})))"),
        };

        let font = |kind| {
            let path = self.root.join(format!("fonts/{tag}-{kind}.otf"));
            (path.exists() && !self.is_for_page).then(|| format!("include_bytes!({path:?})"))
        };
        let fonts = Vec::from_iter(["Medium", "Bold"].into_iter().filter_map(font)).join(", ");
        let name_font = font("Name").map_or("None".into(), |it| format!("Some({it})"));

        let own = self.read(tag, LANGUAGE_FILE)?.1;
        let text = |id: &str| own.get(id).map_or("", |it| &it.text);
        let (other_tags, months) = (text("language-tags"), text("month-names"));
        let name = Some(text("language-name")).filter(|it| !it.is_empty()).unwrap_or(tag);
        Ok(format!(
            "Entry {{ tag: {tag:?}, other_tags: {other_tags:?}, name: {name:?}, months: {months:?}, \
             phrases: {phrases}, name_font: {name_font}, fonts: &[{fonts}] }},\n"
        ))
    }
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// One method for each message, so that the compiler checks every call.
fn methods(english: &Messages) -> Result<String> {
    let (mut code, mut fixed) = (String::new(), 0);
    for (id, message) in english {
        let (method, arguments) = (id.replace('-', "_"), message.arguments()?);
        if arguments.is_empty() {
            let body = format!("self.fixed({fixed}, {id:?})");
            writeln!(code, "pub fn {method}(self) -> &'static str {{ {body} }}")?;
            fixed += 1;
            continue;
        }
        let (mut parameters, mut values) = (String::new(), String::new());
        for name in arguments {
            let (kind, value) = argument(&name);
            write!(parameters, ", r#{name}: {kind}")?;
            write!(values, "({name:?}, {}), ", value.replace('$', &format!("r#{name}")))?;
        }
        let body = format!("self.filled({id:?}, &[{values}])");
        writeln!(code, "pub fn {method}(self{parameters}) -> String {{ {body} }}")?;
    }
    Ok(format!("const FIXED: usize = {fixed};\nimpl Language {{\n{code}}}\n"))
}

/// An argument's name decides its type. Returns that type, and how `$` becomes a
/// `catalog::Argument`.
fn argument(name: &str) -> (&'static str, &'static str) {
    match name {
        "count" | "number" | "place" | "score" | "points" | "expected" | "added" | "updated"
        | "known" | "due" | "learned" | "done" | "all" => {
            ("impl Count", "Argument::Count($.get())")
        }
        "direction" | "played" | "best" => {
            ("Direction", "Argument::Text(&self.direction_in_sentence($))")
        }
        "date" => ("Date", "Argument::Text(&self.day($))"),
        "level" => ("Level", "Argument::Text(&$)"),
        _ => ("impl Display", "Argument::Text(&$)"),
    }
}
