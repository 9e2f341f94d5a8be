//! A board as one word, with a hex exponent for each cell.

use engine::{Board, Size};

use super::{BoardError, Line};

/// `None` unless the last line is a code, with nothing but a title above it.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let (&(_, code), above) = lines.split_last()?;
    if !above.iter().all(|(_, line)| line.contains(char::is_alphabetic)) {
        return None;
    }
    let code = code.to_ascii_lowercase();
    if let Some(hex) = code.strip_prefix("0x") {
        // Some programs keep the first cell in the lowest digit, and others in the highest.
        let highest_first = digits(&format!("{:0>16}", hex.trim_end_matches(['u', 'l'])))?;
        let lowest_first: Vec<_> = highest_first.iter().rev().copied().collect();
        return Some(BoardError::either(classic(&lowest_first)?, classic(&highest_first)?));
    }
    if let Some(inside) = code.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return tdl(inside).map(Ok);
    }
    let link = code.split_once("2048verse.com/p/");
    verse(link.map_or(&code, |(_, code)| code.trim_end_matches('/'))).map(Ok)
}

/// TDL2048's: the first cell is the lowest digit, and after a `|`, bit `i` adds 16 to cell `i`.
fn tdl(code: &str) -> Option<Board> {
    let (low, high) = code.split_once('|').unwrap_or((code, "0000"));
    let high = u16::from_str_radix(high, 16).ok().filter(|_| high.len() == 4)?;
    let cells = digits(low)?.into_iter().rev().zip(0..);
    let add_high = |(low, cell)| Some(low + 16 * (high.checked_shr(cell)? & 1) as u8);
    classic(&cells.map(add_high).collect::<Option<Vec<_>>>()?)
}

/// 2048verse's: the first cell first, and the length tells the size.
fn verse(code: &str) -> Option<Board> {
    let (width, height) = match code.len() {
        8 => (4, 2),
        9 => (3, 3),
        12 => (4, 3),
        _ => (4, 4),
    };
    Board::from_exponents(Size::new(width, height).ok()?, &digits(code)?).ok()
}

fn classic(exponents: &[u8]) -> Option<Board> {
    Board::from_exponents(Size::CLASSIC, exponents).ok()
}

fn digits(hex: &str) -> Option<Vec<u8>> {
    hex.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect()
}
