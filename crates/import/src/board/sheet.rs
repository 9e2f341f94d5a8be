//! Plain rows, with the blank margins or the headings that a spreadsheet or pandas adds.

use super::{Reading, are_headings, either, has_row, is_square, parse_lines, unquoted, words};

pub fn read(lines: &[String]) -> Reading {
    let read = |lines: &[String]| {
        let square = || parse_lines(&without_headings(lines)?).ok().filter(is_square);
        parse_lines(lines).or_else(|error| square().ok_or(error))
    };
    match without_margins(lines) {
        Some(trimmed) => either(read(lines), read(&trimmed)),
        None => read(lines),
    }
}

/// `None` unless the board writes its empty cells as 0. Otherwise its margins are empty cells.
fn without_margins(lines: &[String]) -> Option<Vec<String>> {
    let rows: Vec<_> = lines.iter().filter(|line| has_row(line)).collect();
    let indent = |line: &str| {
        let margin = line.split(|c: char| !c.is_whitespace() && !"\u{feff}\",;".contains(c)).next();
        margin.map(|margin| margin.matches([',', ';', '\t']).count())
    };
    let is_aligned = rows.windows(2).all(|pair| indent(pair[0]) == indent(pair[1]));
    let has_zero = rows.iter().any(|row| words(row).contains(&"0"));
    (is_aligned && has_zero).then(|| lines.iter().map(|line| unquoted(line).into()).collect())
}

/// Without the line that names the columns, and without the names of the rows if they have any.
fn without_headings(lines: &[String]) -> Option<Vec<String>> {
    let first_row = lines.iter().position(|line| has_row(line))?;
    let header = lines[..first_row].iter().rposition(|line| !words(line).is_empty())?;
    let rows: Vec<_> = (first_row..lines.len()).filter(|&index| has_row(&lines[index])).collect();
    let columns = words(&lines[header]);
    are_headings(&columns[columns.len().checked_sub(rows.len())?..]).then_some(())?;
    let names: Option<Vec<_>> =
        rows.iter().map(|&row| words(&lines[row]).first().copied()).collect();
    let mut plain = lines.to_vec();
    plain[header].clear();
    for (&row, name) in rows.iter().zip(names.filter(|it| are_headings(it)).unwrap_or_default()) {
        let cells = lines[row].split_once(name)?.1.trim_start_matches('"');
        plain[row] = cells.strip_prefix([',', ';', '\t']).unwrap_or(cells).into();
    }
    Some(plain)
}
