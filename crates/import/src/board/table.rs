//! Rows of fields, however they were laid out.

use engine::{Board, ParseBoardError};

#[derive(Clone)]
pub struct Row {
    /// Where it stands in the text, from 1.
    pub line: usize,
    pub fields: Vec<String>,
}

impl Row {
    pub fn new<'a>(line: usize, fields: impl IntoIterator<Item = &'a str>) -> Self {
        Self { line, fields: fields.into_iter().map(str::to_owned).collect() }
    }
}

/// The engine reads the fields, as an array whose rows keep their lines, so that its errors name
/// the right place. A blank field is an empty cell.
pub fn build(rows: &[Row]) -> Result<Board, ParseBoardError> {
    if rows.is_empty() {
        return Err(ParseBoardError::Empty);
    }
    let (mut text, mut line) = (String::new(), 1);
    for (index, row) in rows.iter().enumerate() {
        text.extend(std::iter::repeat_n('\n', row.line - std::mem::replace(&mut line, row.line)));
        let fields: Vec<_> = row.fields.iter().map(|field| one_word(field)).collect();
        text += &format!("{}[{}]", if index == 0 { '[' } else { ',' }, fields.join(","));
    }
    (text + "]").parse()
}

/// Whether a word is a tile, or a mark for an empty cell.
pub fn is_cell(word: &str) -> bool {
    build(&[Row::new(1, [word, "0"]), Row::new(1, ["0", "0"])]).is_ok()
}

fn one_word(field: &str) -> String {
    match field {
        "" => "0".into(),
        _ => field.replace(|c: char| c.is_whitespace() || "[],".contains(c), "_"),
    }
}

/// The board whose exponents the fields are, if they can be.
pub fn build_from_exponents(rows: &[Row]) -> Option<Board> {
    let value = |field: &String| match field.parse().ok()? {
        0 => Some(0),
        exponent => 1_u64.checked_shl(exponent),
    };
    let rows: Option<Vec<Vec<u64>>> =
        rows.iter().map(|row| row.fields.iter().map(value).collect()).collect();
    Board::from_rows(&rows?).ok()
}
