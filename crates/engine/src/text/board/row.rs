//! Splits text into rows, and each row into fields.

use std::ops::Range;

use super::cell::{self, is_cell};
use crate::{Board, Size};

/// A line, or the part of one between slashes.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// A blank field is `""`.
    pub fields: Vec<String>,
    /// The fields that are read as cells. The others are labels.
    cells: Range<usize>,
}

impl Row {
    /// The rows of text that begins on `first_line`.
    pub fn all(text: &str, first_line: usize) -> Vec<Self> {
        let is_filled = |text: &&str| !text.trim_matches(' ').is_empty();
        let lines = (first_line..).zip(text.split('\n')).filter(|(_, text)| is_filled(text));
        let rows = lines.flat_map(|(line, text)| {
            let parts = text.split('/').filter(is_filled);
            let rows: Vec<_> = parts.map(|part| Self::new(line, part)).collect();
            // The slashes of a date or a link end no rows.
            if rows.iter().any(Self::has_cells) { rows } else { vec![Self::new(line, text)] }
        });
        rows.collect()
    }

    pub fn new(line: usize, text: &str) -> Self {
        let fields = split_fields(&text.replace('\n', " "));
        // A dash or a `#` before a word is punctuation, and blanks after one are a spreadsheet's padding.
        let last_word = fields.iter().rposition(|field| !is_cell(field));
        let last_filled = fields.iter().rposition(|field| !field.is_empty());
        let is_in_run = |index: usize| match &*fields[index] {
            "-" | cell::WALL => fields.get(index + 1).is_none_or(|next| is_cell(next)),
            "" => last_word.is_none() || Some(index) < last_filled,
            field => is_cell(field),
        };
        let (mut cells, mut start) = (0..0, 0);
        for index in 0..fields.len() {
            if !is_in_run(index) {
                start = index + 1;
            } else if index + 1 - start > cells.len() {
                cells = start..index + 1;
            }
        }
        Self { line, fields, cells }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it has enough cells in a run to be a row of some board.
    pub fn has_cells(&self) -> bool {
        self.width() >= Size::MIN_SIDE
    }

    pub fn cells(&self) -> &[String] {
        &self.fields[self.cells.clone()]
    }

    /// The words before its cells, and those after them.
    pub fn labels(&self) -> [Vec<&str>; 2] {
        [&self.fields[..self.cells.start], &self.fields[self.cells.end..]].map(words)
    }

    /// The same row with no labels, so that a field that is not a cell is an error.
    pub fn all_as_cells(&self) -> Self {
        Self { cells: 0..self.fields.len(), ..self.clone() }
    }

    /// Drops a first column of `#`, which marks a comment. If the last is one too, they are a frame.
    pub fn uncomment(rows: &mut [Self]) {
        let is_marked = |cell: Option<&String>| cell.is_some_and(|it| it == cell::WALL);
        if rows.iter().all(|row| row.has_cells() && is_marked(row.cells().first())) {
            let is_framed = rows.iter().all(|row| is_marked(row.cells().last()));
            for Self { cells, .. } in rows {
                *cells = cells.start + 1..cells.end - usize::from(is_framed);
            }
        }
    }

    /// The rows of the square that its cells fill. Itself, if they fill none.
    pub fn folded(&self) -> Vec<Self> {
        let side = self.width().isqrt();
        if side * side != self.width() {
            return vec![self.clone()];
        }
        let row = |cells: &[String]| Self { line: self.line, fields: cells.into(), cells: 0..side };
        self.cells().chunks(side).map(row).collect()
    }

    /// The board that it gives as 16 exponents in base 36, if it has nothing else.
    pub fn code(&self) -> Option<Board> {
        let [word] = words(&self.fields)[..] else { return None };
        let digits = word.chars().map(|c| c.to_digit(36).map(|digit| digit as u8));
        Board::from_exponents(Size::CLASSIC, &digits.collect::<Option<Vec<u8>>>()?).ok()
    }
}

/// The fields that are not blank.
pub fn words(fields: &[String]) -> Vec<&str> {
    fields.iter().map(String::as_str).filter(|field| !field.is_empty()).collect()
}

/// A line has one delimiter, so that a decimal comma between tabs does not make two cells. Spaces
/// and colons end a field too, but leave no blank one.
fn split_fields(text: &str) -> Vec<String> {
    const BREAKS: [char; 3] = [' ', '\t', ';'];
    let mut plain = String::new();
    for piece in text.split_inclusive(BREAKS) {
        let (word, end) = piece.split_at(piece.trim_end_matches(BREAKS).len());
        plain += &cell::parse_grouped(word).map_or_else(|| word.into(), |tile| tile.to_string());
        plain += end;
    }
    let delimiter = [";", "\t"].into_iter().find(|it| plain.contains(it)).unwrap_or(",");
    // The semicolons of a long line like `2 0 0; 4 8 0; 0 0 2` may end rows that are not square.
    let is_long = delimiter == ";" && plain.split_whitespace().count() > Size::MAX_SIDE;
    let plain = plain.replace(",\t", delimiter).replace(", ", delimiter);
    let fields = plain.split(delimiter).map(str::trim).flat_map(|field| {
        let words = field.split_whitespace().flat_map(|word| word.split_inclusive(':'));
        if field.is_empty() || is_long { vec![field] } else { words.collect() }
    });
    fields.map(str::to_owned).collect()
}
