//! The ways to write one cell.

use crate::{Board, Tile};

pub const WALL: &str = "#";

/// What people put around a tile to keep the columns straight where spaces would collapse.
const PADDING: [char; 4] = ['_', '.', '·', '~'];

/// Whether a word is a cell in a board's text.
///
/// A tile is written like `16384`, `16k`, `16384.0` or `__16384`. An empty cell is `0`, `.`, `-`,
/// `_`, `None`, `null`, `NaN`, padding alone, or nothing. A wall is `#`.
pub fn is_cell(word: &str) -> bool {
    parse(word).is_some()
}

/// The cell's exponent, as [`Board::from_exponents`] takes it.
pub fn parse(field: &str) -> Option<u8> {
    let field = field.trim_matches(PADDING);
    if ["", "-", "none", "null", "nan"].iter().any(|mark| mark.eq_ignore_ascii_case(field)) {
        return Some(0);
    }
    match parse_whole_number(field) {
        Some(0) => Some(0),
        Some(value) => Tile::new(value).ok().map(Tile::exponent),
        None if field == WALL => Some(Board::WALL),
        None => parse_short_tile(field).map(Tile::exponent),
    }
}

/// Like [`is_cell`], for text in which a `#` is more likely to begin a comment.
pub fn is_tile_or_empty(word: &str) -> bool {
    word != WALL && is_cell(word)
}

/// The tile that a word like `1,024` or `1.024` stands for. Those groups of digits are never all
/// tiles themselves, so it cannot be a list of cells.
pub fn parse_grouped(word: &str) -> Option<Tile> {
    let (first, rest) = word.split_once([',', '.'])?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split([',', '.']).all(|group| group.len() == 3);
    Tile::new(is_grouped.then(|| word.replace([',', '.'], ""))?.parse().ok()?).ok()
}

/// Spreadsheets and numpy also write `2.0` and `2.048e+03`.
fn parse_whole_number(field: &str) -> Option<u64> {
    let number: f64 = field.parse().ok()?;
    (field.starts_with(|c: char| c.is_ascii_digit()) && number.fract() == 0.0)
        .then_some(number as u64)
}

/// A tile in units of 1024 or of 1000: both `64k` and `65k` are 65536.
fn parse_short_tile(field: &str) -> Option<Tile> {
    let (digits, unit) = field.split_at_checked(field.len().checked_sub(1)?)?;
    let power = 1 + "kmgt".find(&unit.to_ascii_lowercase())? as u32;
    let count: u64 = digits.parse().ok()?;
    let tiles = (0..10).filter_map(|more| Tile::from_exponent((10 * power + more) as u8).ok());
    let units = [1024_u64, 1000].map(|unit| unit.pow(power));
    tiles.into_iter().find(|tile| units.map(|unit| tile.value() / unit).contains(&count))
}
