//! Tables with bars between their cells or around their rows, from Markdown and from terminals.

use engine::{Board, ParseBoardError};

use super::table::{self, Row};
use super::{BoardError, Line, has_word, is_square, padding};

pub const BARS: [char; 5] = ['|', '│', '┃', '║', '｜'];

/// `None` for text with no such row.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let ruled: Vec<_> =
        lines.iter().copied().filter(|(_, text)| text.contains(BARS) || is_rule(text)).collect();
    // An editor may have put an empty line after each.
    let usual_gap = ruled.windows(2).map(|pair| pair[1].0 - pair[0].0).min()?;
    let is_one_table = |above: &Line<'_>, below: &Line<'_>| {
        below.0 - above.0 == usual_gap && !(is_rule(above.1) && is_rule(below.1))
    };
    // A box of scores has words on every row.
    let has_cells = |(_, text): &Line<'_>| !is_rule(text) && !has_word(text);
    let mut tables = ruled.chunk_by(is_one_table).filter(|table| table.iter().any(has_cells));
    let first = tables.next()?;
    Some(match tables.next() {
        Some(second) => Err(ParseBoardError::SeveralBoards { line: second[0].0 }.into()),
        None => read_with_floors(first),
    })
}

/// A line like `|____|____|` is a row of empty cells, or the floor under a row of boxes.
fn read_with_floors(lines: &[Line<'_>]) -> Result<Board, BoardError> {
    let is_floor =
        |text: &str| text.contains("__") && text.chars().all(|c| c == '_' || BARS.contains(&c));
    let boxes: Vec<_> = lines.split_inclusive(|(_, text)| is_floor(text)).collect();
    let has_floors = boxes.len() > 1
        && boxes.iter().all(|lines| {
            let (floor, above) = (lines[lines.len() - 1].1, &lines[..lines.len() - 1]);
            (is_floor(floor) && lines.len() == boxes[0].len())
                && (!above.is_empty() && above.iter().all(|(_, text)| !text.contains('_')))
        });
    let as_rows = read_table(lines);
    if !has_floors {
        return as_rows;
    }
    let inside = boxes.iter().map(|lines| &lines[..lines.len() - 1]);
    let rows = tall_rows(inside).unwrap_or_default();
    match (table::build(&rows), as_rows) {
        (Ok(boxed), Ok(other)) if !is_square(&boxed) => BoardError::either(boxed, other),
        (Ok(boxed), _) => Ok(boxed),
        (Err(_), as_rows) => as_rows,
    }
}

/// A row for each box, if all are equally tall and none has cells on more than one of its lines.
fn tall_rows<'a>(boxes: impl Iterator<Item = &'a [Line<'a>]> + Clone) -> Option<Vec<Row>> {
    let height = boxes.clone().next()?.len();
    let only_row = |lines: &[Line<'_>]| {
        let mut filled =
            lines.iter().map(row).filter(|it| it.fields.iter().any(|it| !it.is_empty()));
        let first = filled.next().unwrap_or_else(|| row(&lines[0]));
        (lines.len() == height && filled.next().is_none()).then_some(first)
    };
    boxes.map(only_row).collect()
}

fn read_table(lines: &[Line<'_>]) -> Result<Board, BoardError> {
    let between_rules = lines.iter().filter(|(_, text)| !is_rule(text));
    let mut rows: Vec<_> = between_rules.clone().map(row).collect();
    if rows.iter().all(|row| row.fields.len() == 1) {
        return without_inner_bars(between_rules);
    }
    let boxes = lines.split(|(_, text)| is_rule(text)).filter(|lines| !lines.is_empty());
    if let Some(tall) = tall_rows(boxes).filter(|tall| (2..rows.len()).contains(&tall.len())) {
        return Ok(table::build(&tall)?);
    }
    let rules: Vec<_> = (0..lines.len()).filter(|&index| is_rule(lines[index].1)).collect();
    // Markdown's rule may be written just as a row of empty cells is.
    let has_spaced_rule = rules.is_empty()
        && rows.len() == rows[0].fields.len() + 1
        && rows[1].fields.iter().all(|field| field == "-");
    if has_spaced_rule {
        rows.remove(1);
    }
    if rules == [1] { markdown(rows) } else { Ok(table::build(&rows)?) }
}

/// The row above the rule may be tiles, labels, or blank for want of labels.
fn markdown(mut rows: Vec<Row>) -> Result<Board, BoardError> {
    let (header, width) = (rows[0].fields.clone(), rows[0].fields.len());
    if header.iter().all(String::is_empty) && rows.len() != width {
        let without = table::build(&rows[1..]);
        return match (table::build(&rows), without) {
            (Ok(with), Ok(without)) if rows.len() != width + 1 => BoardError::either(without, with),
            (Ok(with), Err(_)) => Ok(with),
            (_, without) => Ok(without?),
        };
    }
    let after_corner = &header[usize::from(header[0].is_empty())..];
    if are_labels(after_corner.iter()) {
        rows.remove(0);
        if are_labels(rows.iter().map(|row| &row.fields[0])) {
            rows.iter_mut().for_each(|row| _ = row.fields.remove(0));
        }
    }
    Ok(table::build(&rows)?)
}

/// Names, or a count from 0 or 1.
pub fn are_labels<'a>(fields: impl Iterator<Item = &'a String> + Clone) -> bool {
    let counts_from = |first: usize| fields.clone().zip(first..).all(|(it, n)| it.parse() == Ok(n));
    fields.clone().nth(1).is_some()
        && (counts_from(0)
            || counts_from(1)
            || fields.clone().all(|field| field.starts_with(char::is_alphabetic)))
}

/// TDL2048 prints exponents in cells 4 wide, and values in cells 6 wide.
fn without_inner_bars<'a>(
    lines: impl Iterator<Item = &'a Line<'a>> + Clone,
) -> Result<Board, BoardError> {
    let inside = |text: &'a str| text.trim_matches(BARS);
    let rows: Vec<_> = lines
        .clone()
        .map(|&(line, text)| Row::new(line, inside(text).split_whitespace()))
        .collect();
    let is_wide =
        lines.zip(&rows).all(|((_, text), row)| inside(text).len() == 6 * row.fields.len());
    match (table::build(&rows), table::build_from_exponents(&rows).filter(|_| !is_wide)) {
        (Ok(values), Some(exponents)) => BoardError::either(values, exponents),
        (Err(_), Some(exponents)) => Ok(exponents),
        (values, None) => Ok(values?),
    }
}

fn row(&(line, text): &Line<'_>) -> Row {
    let text = text.strip_prefix(BARS).unwrap_or(text);
    let text = text.strip_suffix(BARS).unwrap_or(text);
    // `> 2 <` marks the newest tile, and `**2**` is bold.
    let is_decoration = |c: char| c.is_whitespace() || "<>*`".contains(c);
    let fields = text.split(BARS).map(|field| field.trim_matches(is_decoration));
    Row::new(line, fields.map(padding::trimmed))
}

/// A lone `-` between spaces is an empty cell.
fn is_rule(text: &str) -> bool {
    let is_stroke =
        |c: char| "-=+:".contains(c) || (('─'..='╿').contains(&c) && !BARS.contains(&c));
    text.chars().all(|c| is_stroke(c) || c == ' ' || BARS.contains(&c))
        && text.split(' ').any(|part| part.contains(is_stroke) && part.chars().nth(1).is_some())
}
