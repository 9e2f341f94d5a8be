//! Lists, tuples and arrays, as Python and numpy print them.

use engine::{Board, ParseBoardError};

use super::table::{self, Row};
use super::{BoardError, Line};

const OPEN: [char; 2] = ['[', '('];
const CLOSE: [char; 2] = [']', ')'];

/// `None` for text with no list of numbers in it, or one that is never closed.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let lists = lists(lines)?;
    Some(match &lists[..] {
        [] => return None,
        [rows] => build(rows),
        [_, second, ..] => Err(ParseBoardError::SeveralBoards { line: second[0].line }.into()),
    })
}

fn build(rows: &[Row]) -> Result<Board, BoardError> {
    let [Row { line, fields }] = rows else { return Ok(table::build(rows)?) };
    let side = fields.len().isqrt();
    if side * side != fields.len() {
        return Err(BoardError::NotSquare(fields.len()));
    }
    let rows = fields.chunks(side).map(|fields| Row { line: *line, fields: fields.into() });
    Ok(table::build(&rows.collect::<Vec<_>>())?)
}

/// For each outermost list, its innermost ones.
fn lists(lines: &[Line<'_>]) -> Option<Vec<Vec<Row>>> {
    let (mut lists, mut rows, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    let mut open: Option<Row> = None;
    for &(line, text) in lines {
        for piece in text.split_inclusive([OPEN, CLOSE].concat().as_slice()) {
            let words = piece.trim_end_matches(OPEN).trim_end_matches(CLOSE);
            let words = words.split(|c: char| c.is_whitespace() || ",，'\"".contains(c));
            let mut words = words.filter(|word| !word.is_empty());
            match &mut open {
                Some(row) if !piece.ends_with(OPEN) => row.fields.extend(words.map(str::to_owned)),
                // A number between the rows would be lost. `dtype=int32` is no number.
                _ if depth > 0 && words.any(is_number) => return None,
                _ => {}
            }
            if piece.ends_with(OPEN) {
                (open, depth) = (Some(Row::new(line, [])), depth + 1);
            } else if piece.ends_with(CLOSE) {
                rows.extend(open.take().filter(|row| !row.fields.is_empty()));
                depth = depth.checked_sub(1)?;
                if depth == 0 && !rows.is_empty() {
                    lists.push(std::mem::take(&mut rows));
                }
            }
        }
    }
    // A title's words in brackets.
    lists.retain(|rows| rows.len() > 1 || rows[0].fields.iter().any(|it| is_number(it)));
    // A loop that prints each row as a list of its own.
    if lists.len() > 1 && lists.iter().all(|rows| rows.len() == 1 && rows[0].fields.len() <= 8) {
        lists = vec![lists.concat()];
    }
    (depth == 0).then_some(lists)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}
