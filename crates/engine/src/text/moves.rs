use super::{MAX_MOVES_TEXT_LEN, excerpt, normalize_char, numbered_lines};
use crate::{Direction, Key};

/// Why text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// The text is longer than [`Key::MAX_TEXT_LEN`].
    #[error("the moves are longer than the limit of 64 MiB")]
    TooLong,
    /// A word is not a direction, `undo`, `redo` or a run of direction letters.
    #[error(
        "line {line}, column {column}: {text:?} is not a move; \
         write U, D, L, R or up, down, left, right, undo, redo"
    )]
    Unknown {
        /// The line, counted from 1.
        line: usize,
        /// The character at which `text` starts, counted from 1.
        column: usize,
        /// The word, or in a long one, the part from its first wrong letter on.
        text: String,
    },
}

impl Key {
    /// The longest text that [`parse_moves`] accepts: 64 MiB.
    pub const MAX_TEXT_LEN: usize = MAX_MOVES_TEXT_LEN;
}

/// Parses a list of moves: the letters `U D L R`, with or without separators, and the words
/// `up down left right undo redo`, in any case. Separators are white space, commas and semicolons.
///
/// ```
/// # use engine::{Direction::*, Key::*, parse_moves};
/// assert_eq!(parse_moves("LLu, undo Down")?, [Move(Left), Move(Left), Move(Up), Undo, Move(Down)]);
/// # Ok::<(), engine::ParseMovesError>(())
/// ```
///
/// # Errors
/// On any other word, or more than 64 MiB of text.
pub fn parse_moves(text: &str) -> Result<Vec<Key>, ParseMovesError> {
    if text.len() > Key::MAX_TEXT_LEN {
        return Err(ParseMovesError::TooLong);
    }
    let mut keys = Vec::new();
    for (line, text) in numbered_lines(text.trim_start_matches('\u{feff}')) {
        let text: String = text.chars().map(normalize_char).collect();
        let mut column = 1;
        for word in text.split([' ', '\t', ',', ';']) {
            read_word(word, &mut keys).map_err(|wrong| {
                // A short word is best seen whole.
                let skip = if word.len() > 12 { wrong } else { 0 };
                ParseMovesError::Unknown {
                    line,
                    column: column + skip,
                    text: excerpt(&word[skip..]),
                }
            })?;
            column += word.len() + 1;
        }
    }
    Ok(keys)
}

/// Fails with the offset of the first character that is not a direction's letter.
fn read_word(word: &str, keys: &mut Vec<Key>) -> Result<(), usize> {
    if let Ok(key) = word.parse() {
        keys.push(key);
    } else {
        for (offset, letter) in word.char_indices() {
            keys.push(Key::Move(Direction::from_letter(letter).ok_or(offset)?));
        }
    }
    Ok(())
}
