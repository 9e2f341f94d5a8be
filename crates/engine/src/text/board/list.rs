//! Lists, tuples and arrays, as JSON, Python and numpy write them. Each innermost one is a row.

use super::cell::is_tile_or_empty;
use super::row::{Row, words};
use super::{ParseBoardError, TextLocation, parse_block};
use crate::Board;

const OPEN: [char; 2] = ['[', '('];
const CLOSE: [char; 2] = [']', ')'];
const BRACKETS: [char; 4] = ['[', '(', ']', ')'];

/// `None` if the text has too few cells in brackets to make a board, as with a title's `(4, 4)`.
pub fn parse(text: &str) -> Option<Result<Board, ParseBoardError>> {
    let inside = text.split(OPEN).skip(1).filter_map(|piece| piece.split(CLOSE).next());
    let cells: usize = inside.map(|text| Row::new(1, text).width()).filter(|&it| it > 1).sum();
    (cells > 2 || text.contains("[[")).then(|| parse_lists(text.trim_end_matches([' ', '\n'])))
}

fn parse_lists(text: &str) -> Result<Board, ParseBoardError> {
    // For each outermost list, the text before it and its rows.
    let mut lists: Vec<(&str, Vec<Row>)> = Vec::new();
    let (mut line, mut at, mut depth, mut start, mut end) = (1, 0, 0_usize, 0, 0);
    let mut rows = Vec::new();
    for piece in text.split_inclusive(BRACKETS) {
        let row = Row::new(line, piece.trim_end_matches(BRACKETS));
        let error =
            ParseBoardError::List { at: TextLocation { line, row: rows.len() + 1, cell: 1 } };
        let has_cell = words(&row.fields).into_iter().any(is_tile_or_empty);
        let is_innermost = text[..at].ends_with(OPEN) && piece.ends_with(CLOSE);
        if is_innermost && (row.has_cells() || depth > 1) {
            rows.push(row.all_as_cells());
        } else if depth > 0 && !is_innermost && has_cell && !piece.contains('=') {
            return Err(error);
        }
        (line, at) = (line + piece.matches('\n').count(), at + piece.len());
        start = if depth == 0 { at - 1 } else { start };
        depth += usize::from(piece.ends_with(OPEN));
        depth = depth.checked_sub(piece.ends_with(CLOSE).into()).ok_or(error.clone())?;
        if depth == 0 && !rows.is_empty() {
            lists.push((&text[end..start], std::mem::take(&mut rows)));
            end = at;
        } else if depth > 0 && at == text.len() {
            return Err(error);
        }
    }

    // A loop prints a list for each row, and either all of them have a label or none has.
    let above = lists.first().ok_or(ParseBoardError::Empty)?.0;
    let has_label = |text: &str| !text.trim_matches([' ', '\t', '\n', ',', ';']).is_empty();
    let is_first_named = above.rsplit('\n').next().is_some_and(has_label);
    let is_last_named = text[end..].lines().next().is_some_and(has_label);
    for (between, rows) in &lists[1..] {
        let is_labelled = is_first_named || (is_last_named && has_label(lists[1].0));
        let has_cells = Row::all(between, 1).iter().any(Row::has_cells);
        if rows.len() > 1 || lists[0].1.len() > 1 || has_label(between) != is_labelled || has_cells
        {
            return Err(ParseBoardError::SeveralBoards { line: rows[0].line });
        }
    }
    let rows = match lists.into_iter().flat_map(|list| list.1).collect::<Vec<_>>() {
        flat if flat.len() == 1 => flat[0].folded(),
        rows => rows,
    };
    // Code on a list's own line, such as `board = np.array`, is never a mistyped row.
    let line_at = |at: usize| 1 + text[..at].matches('\n').count();
    let around = |text: &str, first_line, own_line| {
        let mut rows = Row::all(text.trim_matches([',', ';']), first_line);
        rows.retain(|row| row.has_cells() || row.line != own_line);
        rows
    };
    let above = around(above, 1, line_at(above.len()));
    let block = above.len()..above.len() + rows.len();
    parse_block(&[above, rows, around(&text[end..], line_at(end), line_at(end))].concat(), block)
}
