//! A board as people type it.

use std::{fmt, str::FromStr};

use super::{ParseBoardError, Place, board_json, excerpt, numbered_lines, plain_char};
use crate::{Board, Cell, Size, Tile};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// One row's fields, not yet checked. A blank field is `""`.
pub struct Row<'a> {
    pub line: usize,
    pub fields: Vec<&'a str>,
}

impl Board {
    /// The longest text that can be parsed as a board: 64 KiB.
    pub const MAX_TEXT_LEN: usize = 64 << 10;
}

/// Reads a board as people and spreadsheets write it.
///
/// - Rows end at a newline or `/`. Cells are separated by spaces, or by one comma, semicolon or
///   tab. An empty cell is `0`, `.`, `-` or `_`, and 16384 may be `16k` or `16384.0`.
/// - A JSON array of rows is accepted too. So is a last line of 16 characters, each a cell's
///   exponent in base 36.
/// - A BOM, CRLF, quotes, full-width characters and empty lines are accepted. But blocks of rows
///   separated by an empty line are rejected as several boards, unless they form one square.
/// - A blank field is an empty cell on a square board only. A blank last column is dropped if that
///   makes the board square.
/// - A leading line that contains a letter is skipped as a title. It is read as a row instead if
///   all its fields begin with a digit, or if it has as many fields as the rows below and one of
///   them is a valid cell.
///
/// ```
/// # use engine::Board;
/// let board: Board = "2 . . . / . 4 . . / . . . . / . . . 1024".parse()?;
/// assert_eq!("Puzzle 7\n2,,,\n,4,,\n,,,\n,,,1024".parse::<Board>()?, board);
/// assert_eq!("100002000000000a".parse::<Board>()?, board);
/// # Ok::<(), engine::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > Self::MAX_TEXT_LEN {
            return Err(ParseBoardError::TooLong);
        }
        let lines: Vec<(usize, String)> = numbered_lines(text)
            .map(|(number, line)| (number, line.chars().map(plain_char).collect::<String>()))
            .filter(|(_, line)| !line.trim_matches(' ').is_empty())
            .collect();

        // The last line is never a title, since there would be no board.
        let may_be_title = |line: &str| {
            line.contains(char::is_alphabetic)
                && !board_json::opens_array(line)
                && !is_all_numbers(line)
        };
        let leading = lines.iter().take_while(|(_, line)| may_be_title(line)).count();
        let (leading, body) = lines.split_at(leading.min(lines.len().saturating_sub(1)));
        let (_, first) = body.first().ok_or(ParseBoardError::Empty)?;

        if let Some(board) = read_code(first).filter(|_| body.len() == 1) {
            return Ok(board);
        }
        if board_json::opens_array(first) {
            return build(board_json::read_rows(body)?);
        }
        let rows = split_rows(body);
        let rows = match leading.iter().position(|line| is_mistyped_row(line, &rows)) {
            Some(start) => split_rows(&lines[start..]),
            None => rows,
        };
        match second_board(&rows) {
            Some(line) => Err(ParseBoardError::SeveralBoards { line }),
            None => build(rows),
        }
    }
}

/// Whether a line has several fields, and each begins as a number does.
fn is_all_numbers(line: &str) -> bool {
    let fields = line.split(|c| c == ' ' || c == '/' || DELIMITERS.contains(&c));
    let mut fields = fields.filter(|field| !field.is_empty());
    let is_number = |field: &str| match field.chars().next() {
        // A title like `2024年 12月` begins so too.
        Some('0'..='9') => field.is_ascii(),
        _ => read_cell(field).is_some(),
    };
    fields.clone().nth(1).is_some() && fields.all(is_number)
}

/// The line on which a second block of rows begins, if the rows are better read as two boards.
fn second_board(rows: &[Row]) -> Option<usize> {
    let gap = |above: &Row, below: &Row| below.line - above.line;
    // Some programs put an empty line after every row.
    let usual = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min()?.max(1);
    let blocks = rows.chunk_by(|above, below| gap(above, below) <= usual);
    let second = blocks.filter(|block| block.len() > 1).nth(1)?;
    let width = rows[0].fields.len();
    let has_spare_column = rows.iter().all(|row| row.fields.last() == Some(&""));
    let is_square = width == rows.len() || (has_spare_column && width == rows.len() + 1);
    (!is_square).then_some(second[0].line)
}

/// The 16-character code.
fn read_code(line: &str) -> Option<Board> {
    let digits = line.trim().chars().map(|c| c.to_digit(36).map(|digit| digit as u8));
    Board::from_exponents(Size::CLASSIC, &digits.collect::<Option<Vec<u8>>>()?).ok()
}

fn split_rows(lines: &[(usize, String)]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for &(line, ref text) in lines {
        for row in text.split('/').filter(|row| !row.trim_matches(' ').is_empty()) {
            let fields = row.split(DELIMITERS).flat_map(|field| {
                let blank = field.trim().is_empty().then_some("");
                field.split_whitespace().chain(blank)
            });
            rows.push(Row { line, fields: fields.collect() });
        }
    }
    rows
}

/// Whether a line with a letter in it is meant as part of the board.
fn is_mistyped_row(line: &(usize, String), below: &[Row]) -> bool {
    let Some(width) = below.first().map(|row| row.fields.len()) else { return false };
    // A spreadsheet pads a title with blank fields, and those are cells only on a square board.
    let is_cell = |field: &&str| match *field {
        "" => below.len() + 1 == width,
        field => read_cell(field).is_some(),
    };
    let is_row = |fields: &[&str]| fields.len() == width && fields.iter().any(is_cell);
    // A spreadsheet's field may hold a space, as in `about 2,2,4,0`.
    let delimited: Vec<_> = line.1.split(DELIMITERS).map(str::trim).collect();
    is_row(&delimited)
        || split_rows(std::slice::from_ref(line)).iter().any(|row| is_row(&row.fields))
}

/// `Some(None)` is an empty cell.
fn read_cell(field: &str) -> Option<Option<Tile>> {
    match field {
        "" | "." | "-" | "_" => Some(None),
        _ if field.starts_with('+') => None,
        _ => match field.parse().ok().or_else(|| read_whole_float(field)) {
            Some(0) => Some(None),
            Some(value) => Tile::new(value).ok().map(Some),
            None => read_short_tile(field).map(Some),
        },
    }
}

/// As spreadsheets and numpy write a whole number: `2.0`, `2.` or `2.048e+03`.
fn read_whole_float(field: &str) -> Option<u64> {
    let number: f64 = field.parse().ok()?;
    (field.starts_with(|c: char| c.is_ascii_digit()) && number.fract() == 0.0)
        .then_some(number as u64)
}

/// A tile in units of 1024 or of 1000: both `64k` and `65k` are 65536.
fn read_short_tile(field: &str) -> Option<Tile> {
    let (digits, unit) = field.split_at_checked(field.len().checked_sub(1)?)?;
    let power = 1 + "kmgt".find(&unit.to_ascii_lowercase())? as u32;
    let count: u64 = digits.parse().ok()?;
    let tiles = (0..10).filter_map(|more| Tile::from_exponent((10 * power + more) as u8).ok());
    tiles
        .into_iter()
        .find(|tile| [1024_u64, 1000].map(|unit| tile.value() / unit.pow(power)).contains(&count))
}

fn build(mut rows: Vec<Row>) -> Result<Board, ParseBoardError> {
    let mut width = rows.first().ok_or(ParseBoardError::Empty)?.fields.len();
    let height = rows.len();
    let lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
    let place = |row: usize, col: usize| Place { line: lines[row], row: row + 1, cell: col + 1 };

    let mut tiles = Vec::new();
    for (row, Row { fields, .. }) in rows.iter().enumerate() {
        for (col, field) in fields.iter().enumerate() {
            let not_a_tile =
                || ParseBoardError::NotATile { at: place(row, col), text: excerpt(field) };
            tiles.extend(
                read_cell(field).ok_or_else(not_a_tile)?.map(|tile| (Cell { row, col }, tile)),
            );
        }
        if fields.len() != width {
            let (found, expected) = (fields.len(), width);
            return Err(ParseBoardError::Ragged {
                at: place(row, found.min(width)),
                found,
                expected,
            });
        }
    }

    if width == height + 1 && rows.iter().all(|row| row.fields[height].is_empty()) {
        width = height;
        rows.iter_mut().for_each(|row| row.fields.truncate(width));
    }
    let first_blank = |(row, Row { fields, .. }): (usize, &Row)| {
        fields.iter().position(|field| field.is_empty()).map(|col| place(row, col))
    };
    if let Some(at) = rows.iter().enumerate().find_map(first_blank).filter(|_| width != height) {
        return Err(ParseBoardError::Blank { at });
    }

    let size = Size::new(width, height).map_err(|cause| {
        let at = match (Size::MIN_SIDE..=Size::MAX_SIDE).contains(&width) {
            true => place((height - 1).min(Size::MAX_SIDE), 0),
            false => place(0, width.min(Size::MAX_SIDE)),
        };
        ParseBoardError::Size { at, cause }
    })?;
    let mut board = Board::empty(size);
    tiles.into_iter().for_each(|(at, tile)| board.put(at, Some(tile)));
    Ok(board)
}

/// Prints a grid with one row per line and `.` for an empty cell. `{:#}` prints one line with `/`
/// between the rows. Both forms can be parsed back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = self.max_tile().map_or(1, |tile| tile.value().ilog10() as usize + 1);
        let (width, new_row) = if f.alternate() { (0, " / ") } else { (widest, "\n") };
        for cell in self.size().cells() {
            match cell {
                Cell { row: 0, col: 0 } => {}
                Cell { col: 0, .. } => f.write_str(new_row)?,
                _ => f.write_str(" ")?,
            }
            match self.get(cell) {
                Some(tile) => write!(f, "{tile:>width$}")?,
                None => write!(f, "{:>width$}", '.')?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self:#})")
    }
}
