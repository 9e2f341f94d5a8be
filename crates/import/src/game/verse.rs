//! 2048verse's text replay: `ROWSxCOLS-MODE_`, and then three base-128 digits for each spawn.

use engine::{Cell, Direction, Game, Size, Spawn, Tile};

use super::{GameError, record};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// `None` for text that does not begin as a replay does.
pub fn read(text: &str) -> Option<Result<Game, GameError>> {
    read_chars(text.chars())
}

pub fn read_bytes(bytes: &[u8]) -> Option<Result<Game, GameError>> {
    let as_latin_1 = read_chars(bytes.iter().copied().map(char::from))?;
    let as_utf_8 = str::from_utf8(bytes).ok().filter(|text| !text.is_ascii()).and_then(read);
    Some(match (as_latin_1, as_utf_8) {
        (Ok(_), Some(Ok(_))) => Err(GameError::TwoEncodings),
        (Err(_), Some(read)) | (read, _) => read,
    })
}

fn read_chars(chars: impl Iterator<Item = char>) -> Option<Result<Game, GameError>> {
    // What a mail, an editor or a spreadsheet adds. None of it is a digit.
    let mut chars = chars.filter(|&c| !c.is_ascii_whitespace() && !"\"',;".contains(c));
    let header: String = chars.by_ref().take(16).take_while(|&c| c != '_').collect();
    let (sides, mode) = header.split_once('-')?;
    let (rows, columns) = sides.split_once('x')?;
    let size = Size::new(columns.parse().ok()?, rows.parse().ok()?);
    let is_header = header.len() < 16 && mode.chars().all(|c| c.is_ascii_alphanumeric());
    is_header.then(|| play(size?, chars))
}

fn play(size: Size, mut chars: impl Iterator<Item = char>) -> Result<Game, GameError> {
    let mut opening_tile = || Ok(read_record(&mut chars, 0)?.ok_or(GameError::CutOff(0))?.1);
    let opening: Result<Vec<_>, GameError> = (0..2).map(|_| opening_tile()).collect();
    let mut game = record::open(size, false, &opening?)?;
    while let Some((direction, spawn)) = read_record(&mut chars, game.move_count() + 1)? {
        record::play(&mut game, direction, spawn)?;
    }
    Ok(game)
}

/// `None` at the end. From its lowest bit, a record has 2 bits of direction, 2 of the new tile,
/// 3 of its column and 3 of its row. The rest is the time that the move took.
fn read_record(
    chars: &mut impl Iterator<Item = char>,
    number: u64,
) -> Result<Option<(Direction, Spawn)>, GameError> {
    let mut bits = 0;
    for place in 0..3 {
        bits = match chars.next() {
            Some(c) => bits << 7 | digit(c).ok_or(GameError::Character { number, character: c })?,
            None if place == 0 => return Ok(None),
            None => return Err(GameError::CutOff(number)),
        };
    }
    let tile = *[Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).ok_or(GameError::NotAMove(number))?;
    let at = Cell { row: bits >> 7 & 7, col: bits >> 4 & 7 };
    Ok(Some((DIRECTIONS[bits & 3], Spawn::new(at, tile))))
}

fn digit(c: char) -> Option<usize> {
    let (first, its_value) = match c {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => (c, 126),
        '¾' => (c, 127),
        _ => return None,
    };
    Some(c as usize - first as usize + its_value)
}
