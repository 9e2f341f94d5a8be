//! What a typed line means.

use app::chars::to_half_width;
use app::protocol::TypedLine;
use app::text::Language;
use engine::{Cell, Key, Spawn, Tile, parse_moves};
use store::SaveName;

pub enum Line {
    Keys(Vec<Key>),
    Command(TypedLine),
    Empty,
    Quit,
}

impl Line {
    /// A line with an error in it makes none of its moves.
    pub fn read(line: &str, language: Language) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // No command is this long, and a line of moves may be very much longer.
        let word = word.chars().take(8).map(to_half_width).collect::<String>().to_lowercase();
        let name = || SaveName::new(rest).map_err(|error| language.name_error(error));
        Ok(Self::Command(match (word.as_str(), rest.is_empty()) {
            ("save", _) => TypedLine::Save(name()?),
            ("load", _) => TypedLine::Load(name()?),
            ("new", false) => TypedLine::New { seed: Some(language.read_seed(rest)?) },
            ("new", true) => TypedLine::New { seed: None },
            ("saves", true) => TypedLine::Saves,
            ("stats", true) => TypedLine::Stats,
            ("board", true) => TypedLine::Board,
            ("status", true) => TypedLine::Status,
            ("result", true) => TypedLine::Result,
            ("hint", true) => TypedLine::Hint,
            ("hints", true) => TypedLine::KeepHints,
            ("help" | "?", true) => TypedLine::Help,
            ("", true) => return Ok(Self::Empty),
            ("quit" | "q" | "exit", true) => return Ok(Self::Quit),
            _ => match new_tile(line) {
                Some(spawn) => TypedLine::Tile(spawn),
                None => {
                    let keys = parse_moves(line).map_err(|it| language.plain_line_error(&it));
                    return keys.map(Self::Keys);
                }
            },
        }))
    }
}

/// A row and a column, each from 1, and then 2 or 4. Spaces or commas may separate them.
fn new_tile(line: &str) -> Option<Spawn> {
    let mut digits = line.chars().map(to_half_width).filter(|&c| c != ',' && !c.is_whitespace());
    let mut index = || Some(digits.next()?.to_digit(10)?.checked_sub(1)? as usize);
    let at = Cell { row: index()?, col: index()? };
    match (digits.next()?, digits.next()) {
        ('2', None) => Some(Spawn::new(at, Tile::TWO)),
        ('4', None) => Some(Spawn::new(at, Tile::FOUR)),
        _ => None,
    }
}
