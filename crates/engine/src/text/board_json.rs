//! A board as a JSON array of rows, read here so that errors name the line and the cell.

use super::board::Row;
use super::{ParseBoardError, Place};

/// Whether a line opens an array, unlike a title in brackets.
pub fn opens_array(line: &str) -> bool {
    let inside = line.trim_start().strip_prefix('[').map(str::trim_start);
    inside.is_some_and(|rest| rest.starts_with('[') || !rest.contains(char::is_alphabetic))
}

#[derive(Clone, Copy)]
enum Next {
    Array,
    Row,
    Cell,
    AfterCell,
    AfterRow,
    Nothing,
}

impl Next {
    fn description(self) -> &'static str {
        match self {
            Self::Array | Self::Row => "`[`",
            Self::Cell => "a number",
            Self::AfterCell | Self::AfterRow => "`,` or `]`",
            Self::Nothing => "nothing more",
        }
    }
}

pub fn read_rows(lines: &[(usize, String)]) -> Result<Vec<Row<'_>>, ParseBoardError> {
    let mut rows: Vec<Row> = Vec::new();
    let mut row = Row { line: 1, fields: Vec::new() };
    let mut next = Next::Array;
    let unexpected = |line, rows: &[Row], row: &Row, next: Next| ParseBoardError::Json {
        at: Place { line, row: rows.len() + 1, cell: row.fields.len() + 1 },
        expected: next.description(),
    };
    for &(line, ref text) in lines {
        for token in tokens(text) {
            next = match (next, token) {
                (Next::Array, "[") | (Next::AfterRow, ",") => Next::Row,
                (Next::Row, "[") => {
                    row.line = line;
                    Next::Cell
                }
                (Next::Cell, field) if !field.starts_with(PUNCTUATION) => {
                    row.fields.push(field);
                    Next::AfterCell
                }
                (Next::AfterCell, ",") => Next::Cell,
                (Next::AfterCell, "]") => {
                    rows.push(Row { line: row.line, fields: std::mem::take(&mut row.fields) });
                    Next::AfterRow
                }
                (Next::AfterRow, "]") => Next::Nothing,
                _ => return Err(unexpected(line, &rows, &row, next)),
            };
        }
    }
    match next {
        Next::Nothing => Ok(rows),
        _ => Err(unexpected(lines.last().map_or(1, |last| last.0), &rows, &row, next)),
    }
}

const PUNCTUATION: [char; 3] = ['[', ']', ','];

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split_whitespace().flat_map(|word| word.split_inclusive(PUNCTUATION));
    let split = pieces.flat_map(|piece| {
        let word = piece.trim_end_matches(PUNCTUATION);
        [word, &piece[word.len()..]]
    });
    split.filter(|token| !token.is_empty())
}
