//! Tables with bars between their cells or around their rows, from Markdown and from terminals.

use engine::is_cell;

use super::{
    Reading, are_headings, either, has_row, is_square, parse_lines, second_board, unquoted, words,
};

pub const BARS: [char; 5] = ['|', '│', '┃', '║', '｜'];

/// A line of a table.
#[derive(Clone)]
struct Row {
    /// Where it is in the text, from 0.
    line: usize,
    /// What its bars separate. A rule has none.
    fields: Vec<String>,
}

impl Row {
    /// `None` for a line that is no part of a table.
    fn new(line: usize, text: &str) -> Option<Self> {
        // `> 2 <` marks the newest tile, and `**2**` is bold.
        let is_decoration = |c: char| c.is_whitespace() || "<>*`".contains(c);
        let is_boxed =
            |cell: &str| cell.trim().strip_prefix('[').is_some_and(|it| words(it).len() < 2);
        let text = match text.rsplit_once(']') {
            // `[  2][   ]` is read as `|  2|   |`.
            Some((cells, rest)) if cells.contains(']') && cells.split(']').all(is_boxed) => {
                cells.replace(']', "").replace('[', "|") + "|" + rest
            }
            _ if is_rule(text) => return Some(Self { line, fields: Vec::new() }),
            _ => text.into(),
        };
        let fields = text.split(BARS).map(|field| field.trim_matches(is_decoration).into());
        text.contains(BARS).then(|| Self { line, fields: fields.collect() })
    }

    fn is_rule(&self) -> bool {
        self.fields.is_empty()
    }

    fn is_blank(&self) -> bool {
        self.fields.iter().all(String::is_empty)
    }

    /// `|____|____|` is a row of empty cells, or the floor under a row of boxes.
    fn is_floor(&self) -> bool {
        self.fields.iter().all(|it| it.len() > 1 && it.chars().all(|c| c == '_'))
    }
}

/// `None` for text with no table of cells.
pub fn read(lines: &[String]) -> Option<Reading> {
    let rows = lines.iter().enumerate().filter_map(|(line, text)| Row::new(line, unquoted(text)));
    let rows: Vec<_> = rows.collect();
    // An editor may have put an empty line after each.
    let usual_gap = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min()?;
    let is_one_table = |above: &Row, below: &Row| {
        below.line - above.line == usual_gap && !(above.is_rule() && below.is_rule())
    };
    // A box of scores has a word in every field.
    let is_number =
        |it: &String| it.contains(char::is_numeric) && it.matches(char::is_alphabetic).count() < 2;
    let has_cells = |row: &Row| {
        row.fields.iter().any(is_number)
            || (row.fields.len() > 3 && row.fields.iter().all(|it| is_cell(it)))
    };
    let mut tables = rows.chunk_by(is_one_table).filter(|table| table.iter().any(has_cells));
    let table = tables.next().filter(|table| table.len() > 1)?;
    // The rules of two boxes side by side have a gap between their corners.
    let has_gap =
        |row: &&Row| ["+  ", "┐ "].iter().any(|it| unquoted(&lines[row.line]).contains(it));
    if let Some(second) = tables.next().map(|table| &table[0]).or(table.iter().find(has_gap)) {
        return Some(second_board(second.line));
    }
    let mut around = lines.to_vec();
    rows.iter().for_each(|row| around[row.line].clear());
    around.iter_mut().filter(|line| are_headings(&words(line))).for_each(String::clear);
    // TDL2048 prints exponents in cells 4 wide, and values in cells 6 wide.
    let is_wide =
        |row: &Row| unquoted(&lines[row.line]).len() == 6 * words(&row.fields[1]).len() + 2;
    let is_wide = table.iter().filter(|row| !row.is_rule()).all(is_wide);
    Some(read_table(&without_outer_bars(table), is_wide, &|rows| parse(rows, &around)))
}

/// Without what stands to the left and the right of the table: names of rows, or a score.
fn without_outer_bars(table: &[Row]) -> Vec<Row> {
    let mut table = table.to_vec();
    let names = table.iter().filter_map(|row| row.fields.first()).filter(|it| !it.is_empty());
    let names: Vec<_> = names.collect();
    let has_left = names.is_empty() || are_headings(&names);
    if has_left {
        table.iter_mut().filter(|row| !row.is_rule()).for_each(|row| _ = row.fields.remove(0));
    }
    let is_remark = |it: &String| has_left && it.len() > 2 && !is_cell(it) && !has_row(it);
    if table.iter().filter_map(|row| row.fields.last()).all(|it| it.is_empty() || is_remark(it)) {
        table.iter_mut().filter(|row| row.fields.len() > 1).for_each(|row| _ = row.fields.pop());
    }
    table
}

fn read_table(table: &[Row], is_wide: bool, parse: &dyn Fn(&[Row]) -> Reading) -> Reading {
    let mut rows: Vec<_> = table.iter().filter(|row| !row.is_rule()).cloned().collect();
    let width = rows[0].fields.len();
    if rows.iter().all(|row| row.fields.len() == 1) {
        for row in &mut rows {
            row.fields = row.fields[0].split_whitespace().map(Into::into).collect();
        }
        let powers = as_exponents(&rows).filter(|_| !is_wide);
        return powers.map_or_else(|| parse(&rows), |powers| either(parse(&rows), parse(&powers)));
    }
    // Markdown's rule may be written just as a row of empty cells is.
    let has_spaced_rule = table.len() == width + 1 && table[1].fields == vec!["-"; width];
    if (table[1].is_rule() || has_spaced_rule)
        && !table[0].is_rule()
        && !table[2..].iter().any(Row::is_rule)
    {
        return read_markdown(&table[0], table[2..].into(), parse);
    }
    let has_floors = table[table.len() - 1].is_floor()
        && rows.iter().all(|row| row.is_floor() || !row.fields.concat().contains('_'));
    match (box_rows(table, Row::is_rule), box_rows(&rows, Row::is_floor)) {
        (Some(boxes), _) => parse(&boxes),
        (_, Some(boxes)) if has_floors && parse(&boxes).is_ok_and(|it| is_square(&it)) => {
            parse(&boxes)
        }
        (_, Some(boxes)) if has_floors => either(parse(&boxes), parse(&rows)),
        _ => parse(&rows),
    }
}

/// A row for each box, if all are equally tall and none has cells on more than one of its lines.
fn box_rows(table: &[Row], is_edge: fn(&Row) -> bool) -> Option<Vec<Row>> {
    let boxes = table.split_inclusive(is_edge).skip(is_edge(&table[0]).into());
    let boxes: Vec<_> = boxes.filter_map(|lines| lines.split(is_edge).next()).collect();
    let only_row = |lines: &&[Row]| {
        let mut filled = lines.iter().filter(|row| !row.is_blank());
        let row = filled.next().or(lines.first())?;
        (lines.len() == boxes[0].len() && filled.next().is_none()).then(|| row.clone())
    };
    boxes.iter().map(only_row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}

/// The header may be tiles, headings, or blank for want of headings.
fn read_markdown(header: &Row, mut body: Vec<Row>, parse: &dyn Fn(&[Row]) -> Reading) -> Reading {
    let (width, whole) =
        (header.fields.len(), parse(&[vec![header.clone()], body.clone()].concat()));
    if header.is_blank() && body.len() + 1 != width {
        return if body.len() == width { parse(&body) } else { either(parse(&body), whole) };
    } else if !are_headings(&header.fields[header.fields[0].is_empty().into()..]) {
        return whole;
    } else if are_headings(&body.iter().map(|row| &row.fields[0]).collect::<Vec<_>>()) {
        body.iter_mut().for_each(|row| _ = row.fields.remove(0));
    }
    parse(&body)
}

/// The rows with 2^n for each n. No game reaches 2^32, so a 32 shows that they are tiles.
fn as_exponents(rows: &[Row]) -> Option<Vec<Row>> {
    let mut rows = rows.to_vec();
    for field in rows.iter_mut().flat_map(|row| &mut row.fields).filter(|field| *field != "0") {
        *field = 1_u32.checked_shl(field.parse().ok()?)?.to_string();
    }
    Some(rows)
}

/// The engine reads the rows as a list, each on its own line, so that errors name the right place.
fn parse(rows: &[Row], around: &[String]) -> Reading {
    let word = |field: &String| match &**field {
        "" => "0".into(),
        _ => field.replace(|c: char| c.is_whitespace() || "[]();".contains(c), "_"),
    };
    let mut lines = around.to_vec();
    for (index, row) in rows.iter().enumerate() {
        let open = if index == 0 { "[" } else { "" };
        let close = if index + 1 == rows.len() { "]" } else { "" };
        let fields: Vec<_> = row.fields.iter().map(word).collect();
        lines[row.line] = format!("{open}[{}]{close}", fields.join("\t"));
    }
    parse_lines(&lines)
}

/// A lone `-` between spaces is an empty cell. ` ___ ___` is the roof of a row of boxes.
fn is_rule(text: &str) -> bool {
    let is_stroke =
        |c: char| "-=+:".contains(c) || (('─'..='╿').contains(&c) && !BARS.contains(&c));
    let is_roof = text.contains("__") && text.chars().all(|c| c == '_' || c == ' ');
    let is_long = |part: &str| part.contains(is_stroke) && part.chars().nth(1).is_some();
    let is_drawn = text.chars().all(|c| is_stroke(c) || c == ' ' || BARS.contains(&c));
    is_roof || (is_drawn && text.split(' ').any(is_long))
}
