//! A board as one word, with a hex exponent for each cell.

use engine::{Board, ParseBoardError, Size};

use super::{BoardError, Line, table};

/// `None` unless the last line is a code, with nothing but a title above it.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let (&(line, code), above) = lines.split_last()?;
    if !above.iter().all(|(_, line)| line.contains(char::is_alphabetic)) {
        return None;
    }
    let read = read_word(code)?;
    // A list of codes, since a code with a letter in it would pass for a title.
    let begins_with_like = |text| {
        words(text).next().is_some_and(|word| word.len() == code.len() && as_code(word).is_some())
    };
    Some(match above.iter().any(|(_, text)| begins_with_like(text)) {
        true => Err(ParseBoardError::SeveralBoards { line }.into()),
        false => read,
    })
}

/// A code at either end of a line, with a label beside it or below it. `None` if there is none, or
/// if the text has rows of cells, since a title of those may hold a date or a seed.
pub fn read_labelled(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let mut codes = Vec::new();
    for &(line, text) in lines {
        let mut words: Vec<_> = words(text).collect();
        let mut found = Vec::new();
        for from_end in [false, true] {
            let index = if from_end { words.len().saturating_sub(1) } else { 0 };
            if let Some(code) = words.get(index).and_then(|word| as_code(word)) {
                found.push((line, code));
                words.remove(index);
            }
        }
        let cells = words.iter().filter(|word| table::is_cell(word) && **word != "-").count();
        if 2 * cells > words.len() {
            return None;
        }
        codes.extend(found);
    }
    let mut codes = codes.into_iter();
    Some(match (codes.next()?, codes.next()) {
        ((_, only), None) => only,
        (_, Some((line, _))) => Err(ParseBoardError::SeveralBoards { line }.into()),
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| c.is_whitespace() || ",;:=\"'()<>`*，：（）“”。".contains(c);
    let words = text.split(is_break).map(|word| word.trim_end_matches(['.', '!', '?']));
    words.filter(|word| !word.is_empty())
}

/// Among other words a code must have a digit, or any word of 16 letters would be one.
fn as_code(word: &str) -> Option<Result<Board, BoardError>> {
    let is_base_36 = word.len() == 16 && word.chars().all(|c| c.is_digit(18));
    let base_36 = || word.parse().ok().filter(|_| is_base_36).map(Ok);
    read_word(word).or_else(base_36).filter(|_| word.contains(|c: char| c.is_ascii_digit()))
}

fn read_word(code: &str) -> Option<Result<Board, BoardError>> {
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
