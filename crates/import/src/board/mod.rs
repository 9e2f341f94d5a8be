//! Parses pasted positions. Each format is recognized by its own syntax, and any other text goes to
//! the engine's parser.

mod brackets;
mod codes;
mod labels;
mod padding;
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
    /// The text is ambiguous: it could mean either of these two boards.
    #[error("this has two readings; write the one that you mean: `{:#}` or `{:#}`", .0[0], .0[1])]
    TwoReadings(Box<[Board; 2]>),
    /// A flat list has this many numbers, which is not the cell count of a square board.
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

/// What parts the words of a line.
const BREAKS: [char; 9] = [' ', '\t', ',', ';', '/', '"', ':', '：', '\u{feff}'];

/// A line that has something on it, and its number from 1.
type Line<'a> = (usize, &'a str);

/// Parses a board. It accepts everything that [`Board`]'s `FromStr` does, and also Python and numpy
/// lists and arrays, Markdown tables, boards drawn with lines, hex codes, and the saved games of
/// the original 2048 and of GNOME 2048. Padding, and labels around a board or a code, are ignored.
///
/// # Errors
/// When the text is in none of those formats, is longer than [`Board::MAX_TEXT_LEN`], or is
/// ambiguous.
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    if text.len() > Board::MAX_TEXT_LEN {
        return Err(ParseBoardError::TooLong.into());
    }
    let plain: Vec<String> = text.lines().flat_map(|it| it.split('\r')).map(plain_line).collect();
    if let Some(read) = saved::original(text) {
        return read;
    }
    let as_it_is = read_lines(&plain);
    let tidied = || labels::read(&padding::removed(&plain), read_lines);
    match as_it_is {
        // A first row with a label beside it looks like a title, and would be lost.
        Ok(board) if !is_square(&board) => match tidied() {
            Some(other) if other.size().height() <= board.size().height() => Ok(board),
            Some(other) if is_square(&other) => Ok(other),
            other => BoardError::either(other.unwrap_or(board), board),
        },
        Err(BoardError::Text(_) | BoardError::NotSquare(_)) => {
            (tidied().map(Ok).or_else(|| codes::read_labelled(&numbered(&plain))))
                .unwrap_or(as_it_is)
        }
        _ => as_it_is,
    }
}

fn read_lines(plain: &[String]) -> Result<Board, BoardError> {
    let lines = numbered(plain);
    let by_engine = || plain.join("\n").parse::<Board>().map_err(BoardError::from);
    (codes::read(&lines).or_else(|| by_engine().ok().map(Ok)))
        .or_else(|| ruled::read(&lines))
        .or_else(|| brackets::read(&lines))
        .or_else(|| saved::gnome(&lines))
        .unwrap_or_else(by_engine)
}

fn numbered(plain: &[String]) -> Vec<Line<'_>> {
    let lines = (1..).zip(plain.iter().map(|line| unquoted(line)));
    lines.filter(|(_, line)| !line.is_empty()).collect()
}

fn is_square(board: &Board) -> bool {
    board.size().width() == board.size().height()
}

/// Whether there is more to some text than a stray letter or two, as in `16k` or a mistyped cell.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2)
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
