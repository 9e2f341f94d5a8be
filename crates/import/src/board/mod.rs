//! Positions, as people paste them. Each form is known by a mark of its own, and what has none is
//! left to the engine's reader.

mod brackets;
mod codes;
mod ruled;
mod saved;
mod table;

use engine::{Board, ParseBoardError};

/// Why text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Its rows or cells are wrong.
    #[error(transparent)]
    Text(#[from] ParseBoardError),
    /// Programs differ on what it means.
    #[error("this has two readings; write the one that you mean: `{:#}` or `{:#}`", .0[0], .0[1])]
    TwoReadings(Box<[Board; 2]>),
    /// A flat list has this many numbers, which make no square.
    #[error("a list of {0} numbers makes no square board; write it as rows")]
    NotSquare(usize),
    /// The original game's saved state is broken, or lacks a field.
    #[error("the saved game is damaged: {0}")]
    Json(String),
}

impl BoardError {
    /// The board, if both readings come to the same.
    fn either(first: Board, second: Board) -> Result<Board, Self> {
        if first == second { Ok(first) } else { Err(Self::TwoReadings(Box::new([first, second]))) }
    }
}

/// A line that has something on it, and its number from 1.
type Line<'a> = (usize, &'a str);

/// Reads all that [`Board`]'s `FromStr` does, and also lists and arrays as Python and numpy print
/// them, Markdown and ruled tables, hex codes, and the saved games of the original and of GNOME.
///
/// # Errors
/// When the text is none of those, is longer than [`Board::MAX_TEXT_LEN`], or has two readings.
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    if text.len() > Board::MAX_TEXT_LEN {
        return Err(ParseBoardError::TooLong.into());
    }
    let plain: Vec<String> = text.lines().flat_map(|it| it.split('\r')).map(plain_line).collect();
    let lines: Vec<Line<'_>> = (1..)
        .zip(plain.iter().map(|line| unquoted(line)))
        .filter(|(_, line)| !line.is_empty())
        .collect();
    let by_engine = || plain.join("\n").parse::<Board>().map_err(BoardError::from);
    (saved::original(text).or_else(|| codes::read(&lines)))
        .or_else(|| by_engine().ok().map(Ok))
        .or_else(|| ruled::read(&lines))
        .or_else(|| brackets::read(&lines))
        .or_else(|| saved::gnome(&lines))
        .unwrap_or_else(by_engine)
}

/// Without a terminal's colours. The line of a Markdown fence comes out empty.
fn plain_line(line: &str) -> String {
    // The crate drops tabs too.
    let fields: Vec<_> = line.split('\t').map(strip_colours).collect();
    let line = fields.join("\t");
    if unquoted(&line).starts_with("```") { String::new() } else { line }
}

fn strip_colours(text: &str) -> String {
    if text.contains('\u{1b}') { strip_ansi_escapes::strip_str(text) } else { text.into() }
}

/// Without what a spreadsheet puts around a line of text.
fn unquoted(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\",;".contains(c))
}
