//! What people put around a tile to keep the columns straight where spaces would collapse.

use super::{BREAKS, table, unquoted};

const PADDING: [char; 4] = ['_', '.', '·', '~'];

/// A field between bars, without its padding.
pub fn trimmed(field: &str) -> &str {
    field.trim_matches(|c: char| PADDING.contains(&c) || c.is_whitespace())
}

/// The lines with no padding in their words, and with bars for cells like `[  2][   ]`.
pub fn removed(lines: &[String]) -> Vec<String> {
    // Unless a line with a tile has some, a line of padding alone is a rule or an ellipsis.
    let with_tiles = lines.iter().filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let is_padded = with_tiles
        .flat_map(|line| line.split(BREAKS))
        .any(|word| !table::is_cell(word) && word != "..." && cell(word) != word);
    let unpadded = |line: &String| {
        let pieces = line.split_inclusive(BREAKS).flat_map(|piece| {
            let (word, end) = piece.split_at(piece.trim_end_matches(BREAKS).len());
            [if is_padded { cell(word) } else { word }, end]
        });
        pieces.collect()
    };
    lines.iter().map(|line| with_bars(unquoted(line)).unwrap_or_else(|| unpadded(line))).collect()
}

/// The cell that a word is without its padding, or else the word.
fn cell(word: &str) -> &str {
    match trimmed(word) {
        "" if !word.is_empty() => "0",
        tile if table::is_cell(tile) => tile,
        _ => word,
    }
}

/// `None` unless each cell of the line is in brackets of its own.
fn with_bars(line: &str) -> Option<String> {
    let cells = line.strip_suffix(']')?.split(']').map(|cell| {
        let inside = cell.trim_start().strip_prefix('[')?.trim();
        (!inside.contains([' ', ',', '['])).then_some(inside)
    });
    Some(format!("| {} |", cells.collect::<Option<Vec<_>>>()?.join(" | ")))
}
