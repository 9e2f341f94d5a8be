//! What a typed line means.

use app::chars::narrow;
use app::library::SaveName;
use app::text::Language;
use engine::{Key, parse_moves};

pub enum Line {
    Keys(Vec<Key>),
    Command(Command),
    Quit,
}

pub enum Command {
    Nothing,
    New { seed: Option<u64> },
    Save(SaveName),
    Load(SaveName),
    Saves,
    Stats,
    Board,
    Status,
    Result,
    Hint,
    Help,
}

impl Line {
    /// A line with a mistake in it makes none of its moves.
    pub fn read(line: &str, text: Language) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // No command is this long, and a line of moves may be very much longer.
        let word = word.chars().take(8).map(narrow).collect::<String>().to_lowercase();
        let name = || SaveName::new(rest).map_err(|error| text.name_error(error));
        Ok(Self::Command(match (word.as_str(), rest.is_empty()) {
            ("save", _) => Command::Save(name()?),
            ("load", _) => Command::Load(name()?),
            ("new", false) => Command::New { seed: Some(text.read_seed(rest)?) },
            ("new", true) => Command::New { seed: None },
            ("", true) => Command::Nothing,
            ("saves", true) => Command::Saves,
            ("stats", true) => Command::Stats,
            ("board", true) => Command::Board,
            ("status", true) => Command::Status,
            ("result", true) => Command::Result,
            ("hint", true) => Command::Hint,
            ("help" | "?", true) => Command::Help,
            ("quit" | "q" | "exit", true) => return Ok(Self::Quit),
            _ => return parse_moves(line).map(Self::Keys).map_err(|it| text.plain_line_error(&it)),
        }))
    }
}
