//! Tells labels from mistyped cells and rows.

use std::ops::Range;

use super::ParseBoardError;
use super::cell::{is_cell, is_tile_or_empty};
use super::row::{Row, words};

/// How much some text that is not cells looks like a part of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// It is always dropped.
    Clear,
    /// It is dropped if a square board is left.
    Doubtful,
    /// It is never dropped.
    Mistyped,
}

/// The kind of label that each row is or has, where the board's rows are `block`.
pub fn classify(rows: &[Row], block: Range<usize>) -> Result<Vec<Label>, ParseBoardError> {
    let body = &rows[block.clone()];
    let width = body[0].width();
    let second_board = |row: &Row| Err(ParseBoardError::SeveralBoards { line: row.line });
    let is_named = |row: &Row| !row.labels()[0].is_empty();
    let has_digit = |row: &Row| row.fields.concat().contains(|c: char| c.is_ascii_digit());
    let classify = |(index, row): (usize, &Row)| {
        if !block.contains(&index) {
            let is_board = row.width() >= width || (row.code().is_some() && has_digit(row));
            return match is_board {
                true => second_board(if index < block.start { &body[0] } else { row }),
                // What follows a slash is a row, however short.
                false if body.iter().any(|it| it.line == row.line) && row.width() > 0 => {
                    Ok(Label::Mistyped)
                }
                false => Ok(whole_line(row, width)),
            };
        }
        if row.width() != width {
            let is_remark = row.width() < row.fields.len()
                && whole_line(row, width) < Label::Mistyped
                && (row.fields.len() != width || has_word(&words(&row.fields)));
            return if is_remark { second_board(&rows[index + 1]) } else { Ok(Label::Mistyped) };
        }
        let label = beside_row(body, index - block.start);
        let is_new_heading = index > block.start && is_named(row) && !is_named(&rows[index - 1]);
        if is_new_heading && label < Label::Mistyped { second_board(row) } else { Ok(label) }
    };
    rows.iter().enumerate().map(classify).collect()
}

/// A line above or below a board that is `width` cells wide.
fn whole_line(row: &Row, width: usize) -> Label {
    // What comes before a colon names the rest, as in `Row 4: x x`.
    let fields = row.fields.rsplit(|field| field.ends_with(':')).next().unwrap_or_default();
    let (words, has_name) = (words(fields), fields.len() < row.fields.len());
    let cells = words.iter().filter(|word| is_tile_or_empty(word)).count();
    let is_number = |word: &&str| word.is_ascii() && word.starts_with(char::is_numeric);
    let is_numbers = !has_name && words.iter().all(|it| is_tile_or_empty(it) || is_number(it));
    let is_as_wide = fields.len() == width;
    let is_like_cells = cells > 0 && (2 * cells >= words.len() || !has_word(&words));
    let is_text = match words[..] {
        [word] => !is_numbers || word.contains(char::is_alphabetic),
        _ => words.is_empty() || has_word(&words),
    };
    if words.len() > 1 && (is_numbers || (is_as_wide && is_like_cells)) {
        Label::Mistyped
    } else if is_as_wide || row.has_cells() || !is_text {
        Label::Doubtful
    } else {
        Label::Clear
    }
}

/// The words on either side of one of a board's rows.
fn beside_row(body: &[Row], index: usize) -> Label {
    let [before, after] = body[index].labels();
    let labels_of = |row| Row::labels(row).concat();
    let side = |words: &[&str], is_caption: bool| {
        // A word on every row is an unknown mark for an empty cell, such as `nil`.
        let is_on_every_row = |word| body.iter().all(|row| labels_of(row).contains(word));
        let is_mark =
            || body.len() > 1 && words.iter().filter(|it| !is_cell(it)).all(is_on_every_row);
        if words.windows(2).any(|pair| pair.iter().all(|word| is_tile_or_empty(word))) {
            Label::Mistyped
        } else if words.is_empty() || is_caption {
            Label::Clear
        } else if !has_word(words) || is_mark() {
            Label::Mistyped
        } else if words.len() == 1 || words.iter().any(|word| is_tile_or_empty(word)) {
            Label::Doubtful
        } else {
            Label::Clear
        }
    };
    // A label on only some rows may show that they are a title, or where another board begins.
    let is_usual_place = body.iter().all(|row| !labels_of(row).is_empty())
        || ((before.is_empty() || (index == 0 && body[0].line == body[1].line))
            && (after.is_empty() || index + 1 == body.len()));
    side(&before, before.last().is_some_and(|word| word.ends_with(':')))
        .max(side(&after, after.iter().any(|it| it.ends_with(':')) && !is_tile_or_empty(after[0])))
        .max(if is_usual_place { Label::Clear } else { Label::Doubtful })
}

/// Whether there is more than a stray letter or two, as a mistyped cell has.
fn has_word(words: &[&str]) -> bool {
    let words = words.iter().filter(|word| !is_cell(word));
    words.flat_map(|word| word.split(|c: char| !c.is_alphabetic())).any(|letters| letters.len() > 2)
}
