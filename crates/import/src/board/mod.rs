//! Parses pasted positions. The engine decides what is a row and what is a label. This module adds
//! other programs' codes and saved games, and rewrites tables as text that the engine reads.

mod codes;
mod drawn;
mod saved;
mod sheet;

use engine::{Board, ParseBoardError, Size, is_cell};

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
    /// The original game's saved state is broken, or lacks a field.
    #[error("the saved game is damaged: {0}")]
    Json(String),
}

type Reading = Result<Board, BoardError>;

/// Parses a board. It accepts everything that [`Board`]'s `FromStr` does, and also Markdown and
/// pandas tables, boards drawn with lines, hex codes, and the saved games of the original 2048 and
/// of GNOME 2048.
///
/// # Errors
/// When the text is in none of those formats, is longer than [`Board::MAX_TEXT_LEN`], holds two
/// boards, or is ambiguous.
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    if text.len() > Board::MAX_TEXT_LEN {
        return Err(ParseBoardError::TooLong.into());
    }
    let lines: Vec<String> = text.lines().flat_map(|it| it.split('\r')).map(plain_line).collect();
    (saved::original(text).or_else(|| saved::gnome(&lines)))
        .or_else(|| codes::read(&lines))
        .or_else(|| drawn::read(&lines))
        .unwrap_or_else(|| sheet::read(&lines))
}

/// Without a terminal's colours and the `>` of a quoted email. A Markdown fence comes out empty.
fn plain_line(line: &str) -> String {
    // The crate drops tabs too.
    let fields: Vec<_> = line.split('\t').map(strip_ansi_escapes::strip_str).collect();
    let line = if line.contains('\u{1b}') { fields.join("\t") } else { line.into() };
    let is_fence = unquoted(&line).starts_with("```");
    if is_fence { String::new() } else { line.trim_start_matches('>').into() }
}

/// Without what a spreadsheet puts around a line of text.
fn unquoted(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\",;".contains(c))
}

fn words(line: &str) -> Vec<&str> {
    let is_break = |c: char| c.is_whitespace() || ",;:=\"'()<>`*，：（）“”。\u{feff}".contains(c);
    line.split(is_break).filter(|word| !word.is_empty()).collect()
}

/// Whether a line has two cells side by side, in any form.
fn has_row(line: &str) -> bool {
    let line = line.replace(drawn::BARS, " ").replace(['[', ']'], " ");
    let is_plain_cell = |word: &&str| is_cell(word) && !["-", "#"].contains(word);
    words(&line).windows(2).any(|pair| pair.iter().all(is_plain_cell))
}

/// Whether these name rows or columns: a count from 0 or 1, or words that all differ.
fn are_headings(fields: &[impl AsRef<str>]) -> bool {
    let fields: Vec<_> = fields.iter().map(AsRef::as_ref).collect();
    let counts_from = |first: usize| fields.iter().zip(first..).all(|(it, n)| it.parse() == Ok(n));
    let is_name = |(index, field): (usize, &&str)| {
        field.starts_with(char::is_alphabetic)
            && !is_cell(field)
            && !fields[..index].contains(field)
    };
    (Size::MIN_SIDE..=Size::MAX_SIDE).contains(&fields.len())
        && (counts_from(0) || counts_from(1) || fields.iter().enumerate().all(is_name))
}

fn parse_lines(lines: &[String]) -> Reading {
    Ok(lines.join("\n").parse()?)
}

fn is_square(board: &Board) -> bool {
    board.size().width() == board.size().height()
}

/// The one board that two ways of reading give. If neither gives one, the first error.
fn either(first: Reading, second: Reading) -> Reading {
    match (first, second) {
        (Ok(one), Ok(other)) if one != other => {
            Err(BoardError::TwoReadings(Box::new([one, other])))
        }
        (Err(_), Ok(board)) => Ok(board),
        (first, _) => first,
    }
}

/// `index` counts lines from 0.
fn second_board(index: usize) -> Reading {
    Err(ParseBoardError::SeveralBoards { line: index + 1 }.into())
}
