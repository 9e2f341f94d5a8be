//! A board as one word, with an exponent for each cell.

use engine::{Board, Size};

use super::{Reading, either, has_row, second_board, words};

/// `None` unless the text has a code alone on a line, or at one end of a line and no rows.
pub fn read(lines: &[String]) -> Option<Reading> {
    let words: Vec<_> =
        lines.iter().map(|it| words(it.trim_end_matches(['.', '!', '"']))).collect();
    let alone = words.iter().position(|it| it.len() == 1 && parse_code(it[0]).is_some());
    if let Some(row) = lines.iter().position(|line| has_row(line)) {
        return alone.map(|line| second_board(line.max(row)));
    }
    // A label may hold a word of hex letters, or a date or a seed that looks like a code.
    let is_label = |word: &str| {
        !word.contains(char::is_numeric) || alone.is_some_and(|it| words[it][0].len() != word.len())
    };
    let mut codes = words.iter().enumerate().flat_map(|(line, words)| {
        let codes = words.iter().filter(|word| words.len() == 1 || !is_label(word));
        codes.filter_map(move |word| Some((line, word, parse_code(word)?)))
    });
    let (line, word, board) = codes.next()?;
    let is_at_end = [words[line].first(), words[line].last()].contains(&Some(word));
    codes.next().map(|(line, ..)| second_board(line)).or(is_at_end.then_some(board))
}

fn parse_code(word: &str) -> Option<Reading> {
    let code = word.to_ascii_lowercase();
    if let Some(hex) = code.strip_prefix("0x") {
        // Some programs keep the first cell in the lowest digit, and others in the highest.
        let highest_first = digits(&format!("{:0>16}", hex.trim_end_matches(['u', 'l'])))?;
        let lowest_first: Vec<_> = highest_first.iter().rev().copied().collect();
        return Some(either(Ok(classic(&lowest_first)?), Ok(classic(&highest_first)?)));
    }
    if let Some(inside) = code.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return tdl(inside).map(Ok);
    }
    let link = code.split_once("2048verse.com/p/");
    // Tiles above 2^17 are rare enough that a word with later letters is more likely a name.
    let base_36 = || code.parse().ok().filter(|_| code.chars().all(|c| c.is_digit(18)));
    verse(link.map_or(&code, |(_, code)| code.trim_end_matches('/'))).or_else(base_36).map(Ok)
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
