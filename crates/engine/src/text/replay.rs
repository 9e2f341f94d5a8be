//! A replay as one line. docs/reference/formats.md gives the layout.

use std::{fmt, str::FromStr};

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{MAX_MOVES_TEXT_LEN, ParseRulesError};
use crate::spawn::PackedSpawn;
use crate::{Board, Replay, Rules, Size, Tile};

// In formats 1 and 2, the first byte holds the size in its low six bits, and these.
const CHAIN: u8 = 1 << 6;
const HAS_START: u8 = 1 << 7;

/// Why text is not a [`Replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseReplayError {
    /// The text is longer than [`Replay::MAX_TEXT_LEN`].
    #[error("the replay is longer than the limit of 64 MiB")]
    TooLong,
    /// The text does not start with a replay's prefix, such as `r1.`.
    #[error("this is not a replay: a replay begins with `r1.`, `r2.` or `r3.`")]
    NotAReplay,
    /// The replay is in a format from a later release.
    #[error("the replay is in format {0}, which needs a newer release")]
    NewerFormat(u32),
    /// The text contains a character that is not valid in a replay.
    #[error("the replay holds {0:?}, but has only letters, digits, `-` and `_` after its dot")]
    Character(char),
    /// The checksum does not match.
    #[error("the replay is cut off or altered: copy all of it again")]
    Damaged,
    /// The checksum matches, but the data is not a valid game.
    #[error("the replay does not describe a valid game")]
    Invalid,
}

impl Replay {
    /// The longest text that can be parsed as a replay: 64 MiB, about 200 million moves.
    pub const MAX_TEXT_LEN: usize = MAX_MOVES_TEXT_LEN;

    /// The earliest format that can hold it.
    fn format(&self) -> u32 {
        if self.rules.has_mode() { 3 } else { 1 + u32::from(!self.given.is_empty()) }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = write_head(self.rules, self.start.is_some());
        write_varint(self.seed, &mut bytes);
        bytes.extend(self.start.iter().flat_map(Board::exponents));
        write_varint(self.len as u64, &mut bytes);
        bytes.extend(&self.packed);
        bytes.extend(&self.given);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());

        let mut text = format!("r{}.", self.format());
        URL_SAFE_NO_PAD.encode_string(&bytes, &mut text);
        f.write_str(&text)
    }
}

/// Reads what `Display` writes. Line breaks, spaces and quotes anywhere in it are ignored.
impl FromStr for Replay {
    type Err = ParseReplayError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > Self::MAX_TEXT_LEN {
            return Err(ParseReplayError::TooLong);
        }
        let mut chars = text.chars().map(super::normalize_char).filter(|c| !c.is_whitespace());
        let head: String = chars.by_ref().take(8).collect();
        let (tag, rest) = head.split_once('.').ok_or(ParseReplayError::NotAReplay)?;
        let format = match (tag, tag.strip_prefix('r').and_then(|number| number.parse().ok())) {
            ("r1" | "r2" | "r3", Some(format)) => format,
            (_, Some(format @ 4..)) => return Err(ParseReplayError::NewerFormat(format)),
            _ => return Err(ParseReplayError::NotAReplay),
        };
        let bytes = decode_base64(&rest.chars().chain(chars).collect::<String>())?;
        match bytes.split_last_chunk() {
            Some((body, check))
                if !body.is_empty() && crc32fast::hash(body).to_le_bytes() == *check =>
            {
                let head = if format == 3 { read_text_head(body)? } else { read_head(body) };
                let replay = head.and_then(read_body).filter(|it| it.format() == format);
                replay.ok_or(ParseReplayError::Invalid)
            }
            _ => Err(ParseReplayError::Damaged),
        }
    }
}

fn decode_base64(digits: &str) -> Result<Vec<u8>, ParseReplayError> {
    URL_SAFE_NO_PAD.decode(digits).map_err(|_| {
        // The crate's error names a byte, not a character, and not always the first wrong one.
        let stray = digits.chars().find(|&c| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
        stray.map_or(ParseReplayError::Damaged, ParseReplayError::Character)
    })
}

/// The rules, whether there is a starting board, and the bytes that follow.
type Head<'a> = (Rules, bool, &'a [u8]);

fn write_head(rules: Rules, has_start: bool) -> Vec<u8> {
    if rules.has_mode() {
        return format!("{rules}\0{}", char::from(u8::from(has_start))).into_bytes();
    }
    let sides = ((rules.size().width() - 1) | (rules.size().height() - 1) << 3) as u8;
    let flags = (CHAIN * u8::from(rules.chain())) | (HAS_START * u8::from(has_start));
    vec![sides | flags, rules.four_percent() as u8, rules.custom_target().map_or(0, Tile::exponent)]
}

fn read_text_head(body: &[u8]) -> Result<Option<Head<'_>>, ParseReplayError> {
    let (text, rest) = body.split_at(body.iter().take_while(|&&byte| byte != 0).count());
    match (String::from_utf8_lossy(text).parse(), rest) {
        (Err(ParseRulesError::UnknownOption(_)), _) => Err(ParseReplayError::NewerFormat(3)),
        (Ok(rules), [0, start @ (0 | 1), rest @ ..]) => Ok(Some((rules, *start == 1, rest))),
        _ => Ok(None),
    }
}

fn read_head(body: &[u8]) -> Option<Head<'_>> {
    let (&[first, four_percent, target], rest) = body.split_first_chunk()?;
    let size = Size::new(usize::from(first & 7) + 1, usize::from(first >> 3 & 7) + 1).ok()?;
    let rules = Rules::default().with_size(size).with_chain(first & CHAIN != 0);
    let mut rules = rules.with_four_percent(four_percent.into()).ok()?;
    if target != 0 {
        rules = rules.with_target(Tile::from_exponent(target).ok()?.value()).ok()?;
    }
    Some((rules, first & HAS_START != 0, rest))
}

fn read_body((rules, has_start, mut rest): Head<'_>) -> Option<Replay> {
    let (size, seed) = (rules.size(), read_varint(&mut rest)?);
    let mut start = None;
    if has_start {
        let board = Board::from_exponents(size, rest.split_off(..size.area())?).ok()?;
        board.max_tile().filter(|_| rules.for_board(&board) == rules)?;
        start = Some(board);
    }
    let len = usize::try_from(read_varint(&mut rest)?).ok()?;
    let (packed, given) = rest.split_at_checked(len.div_ceil(4))?;
    let is_spawn = |&byte: &u8| {
        PackedSpawn::from_byte(byte).map_or(byte == PackedSpawn::DRAWN, |it| it.tile <= Tile::FOUR)
    };
    let whole = (len % 4 == 0 || packed.last()? >> (len % 4 * 2) == 0)
        && given.len() <= len
        && given.last() != Some(&PackedSpawn::DRAWN)
        && given.iter().all(is_spawn)
        && (!rules.evil() || (given.len() == len && !given.contains(&PackedSpawn::DRAWN)));
    whole.then(|| Replay { rules, seed, start, packed: packed.into(), len, given: given.into() })
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
fn write_varint(mut value: u64, bytes: &mut Vec<u8>) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn read_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0u128;
    for shift in (0..64).step_by(7) {
        let &byte = bytes.split_off_first()?;
        value |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return value.try_into().ok();
        }
    }
    None
}
