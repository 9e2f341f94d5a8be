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
    let filled = (0..lines.len()).map(|line| (line, words(&lines[line])));
    let filled: Vec<_> = filled.filter(|(_, words)| !words.is_empty()).collect();
    let first_row = filled.iter().position(|(line, _)| has_row(&lines[*line]))?;
    let (header, columns) = &filled[first_row.checked_sub(1)?];
    let rows = &filled[first_row..filled.len().min(first_row + columns.len())];
    // The corner may have a name too.
    are_headings(&columns[columns.len() - rows.len()..]).then_some(())?;
    let has_names = are_headings(&rows.iter().map(|(_, words)| words[0]).collect::<Vec<_>>());
    let mut plain = lines.to_vec();
    plain[*header].clear();
    for (line, words) in rows.iter().filter(|_| has_names) {
        let cells = lines[*line].split_once(words[0])?.1.trim_start_matches('"');
        plain[*line] = cells.strip_prefix([',', ';', '\t']).unwrap_or(cells).into();
    }
    Some(plain)
}
