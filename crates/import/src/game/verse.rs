//! 2048verse's text replay: `ROWSxCOLS-MODE_`, and then three base-128 digits for each spawn.

use engine::{Cell, Direction, Game, Size, SizeError, Spawn, Tile};

use super::verse_end::{self, Token, Trailer};
use super::{GameError, playback};

/// `None` for text with no replay in it. Words before and after one are ignored.
pub fn read(text: &str) -> Option<Result<Game, GameError>> {
    // A title may be the name of the file, which begins as its replay does.
    let mut valid =
        headers(text).filter(|it| it.size.is_ok_and(|size| has_valid_opening(size, it.digits)));
    let Some(first) = valid.next() else {
        let damaged = headers(text).next().filter(|it| is_blank(&text[..it.start]))?;
        return Some(damaged.size.map_err(Into::into).and_then(|size| play(size, damaged.digits)));
    };
    let size = first.size.ok()?;
    Some(match valid.next() {
        None => play(size, first.digits),
        Some(second) => play(size, &text[text.len() - first.digits.len()..second.start])
            .and_then(|game| Err(GameError::MoreFollows(game.move_count()))),
    })
}

pub fn read_bytes(bytes: &[u8]) -> Option<Result<Game, GameError>> {
    // No replay has a zero byte, and UTF-16 and most binary files do.
    if bytes.iter().take(16).any(|&byte| byte == 0) {
        return None;
    }
    let as_latin_1 = read(&bytes.iter().copied().map(char::from).collect::<String>());
    let as_utf_8 = str::from_utf8(bytes).ok().filter(|text| !text.is_ascii()).and_then(read);
    match (as_latin_1, as_utf_8) {
        (Some(Ok(one)), Some(Ok(other))) if one != other => Some(Err(GameError::TwoEncodings)),
        (None | Some(Err(_)), Some(read)) | (Some(read), _) => Some(read),
        (None, None) => None,
    }
}

struct Header<'a> {
    /// Where it begins in the text, in bytes.
    start: usize,
    size: Result<Size, SizeError>,
    /// All the text after it.
    digits: &'a str,
}

/// Each `ROWSxCOLS-MODE_` that begins a word.
fn headers(text: &str) -> impl Iterator<Item = Header<'_>> {
    text.match_indices('_').filter_map(|(end, _)| {
        // With those of a path and of base64, so that the middle of neither is taken for a header.
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./\\".contains(byte);
        let length = text[..end].bytes().rev().take(16).take_while(is_in_word).count();
        let (sides, mode) = text[end - length..end].split_once('-')?;
        let (rows, columns) = sides.split_once('x')?;
        let size = Size::new(columns.parse().ok()?, rows.parse().ok()?);
        let is_header = length < 16 && mode.chars().all(|c| c.is_ascii_alphanumeric());
        is_header.then(|| Header { start: end - length, size, digits: &text[end + 1..] })
    })
}

fn is_blank(text: &str) -> bool {
    digits(text).all(|c| c == '\u{feff}')
}

fn digits(text: &str) -> impl Iterator<Item = char> {
    verse_end::tokens(text).flat_map(Token::chars)
}

fn has_valid_opening(size: Size, text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(64)];
    read_opening(size, &mut digits(start)).is_ok()
}

fn read_opening(size: Size, chars: &mut impl Iterator<Item = char>) -> Result<Game, GameError> {
    let mut opening_tile = || Ok(read_record(chars, 0)?.ok_or(GameError::CutOff(0))?.1);
    let opening: Result<Vec<_>, GameError> = (0..2).map(|_| opening_tile()).collect();
    playback::start(size, &opening?)
}

fn play(size: Size, text: &str) -> Result<Game, GameError> {
    let (game, outcome) = play_while_legal(size, digits(text))?;
    let legal = 3 * (game.move_count() as usize + 2);
    let (game, outcome) = match verse_end::find_trailer(text, legal, game.is_over()) {
        Trailer::Absent => (game, outcome),
        Trailer::Words(start) => play_while_legal(size, digits(text).take(start))?,
        Trailer::Ambiguous(start) => return Err(GameError::MoreFollows(start as u64 / 3 - 2)),
    };
    outcome.map(|()| game)
}

/// The game up to the first error, and that error. The outer error is one in the opening.
fn play_while_legal(
    size: Size,
    mut chars: impl Iterator<Item = char>,
) -> Result<(Game, Result<(), GameError>), GameError> {
    let mut game = read_opening(size, &mut chars)?;
    let mut play_all = || {
        while let Some((direction, spawn)) = read_record(&mut chars, game.move_count() + 1)? {
            playback::play(&mut game, direction, spawn)?;
        }
        Ok(())
    };
    let outcome = play_all();
    Ok((game, outcome))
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
    Ok(Some((Direction::ALL[bits & 3], Spawn::new(at, tile))))
}

pub fn digit(c: char) -> Option<usize> {
    let (first, first_value) = match c {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => (c, 126),
        '¾' => (c, 127),
        _ => return None,
    };
    Some(c as usize - first as usize + first_value)
}
