//! Boards, moves, rules and replays as text.

mod board;
mod moves;
mod replay;
mod rules;

pub use board::{ParseBoardError, TextLocation, is_cell};
pub use moves::{ParseMovesError, parse_moves};
pub use replay::ParseReplayError;
pub use rules::ParseRulesError;

/// The most bytes of moves or of a replay that are read.
const MAX_MOVES_TEXT_LEN: usize = 64 << 20;

/// Undoes what editors, spreadsheets and input methods do to typed text. Quotes become spaces
/// rather than nothing, so that `"1""6"` is not read as 16.
pub(crate) fn normalize_char(c: char) -> char {
    let c = match c {
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        c => c,
    };
    match c {
        '"' | '\'' | '‘' | '’' | '“' | '”' | '\u{feff}' | '\u{200b}' => ' ',
        '、' => ',',
        '\t' | '\n' | '\r' => c,
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

/// The lines, numbered from 1. A line ends at LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The start of some text, to quote in an error.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
