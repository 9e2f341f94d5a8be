//! Words beside and below the rows of a board: captions, names of rows and columns, a signature.
//!
//! A label and a mistyped cell can look alike, and dropping a cell would give another board without
//! a word. So what could be either is dropped only if a square board is left.

use engine::Board;

use super::ruled::{BARS, are_labels};
use super::{BREAKS, BoardError, has_word, is_square, table, unquoted};

/// The board that `read` finds once the labels are gone.
pub fn read(
    lines: &[String],
    read: impl Fn(&[String]) -> Result<Board, BoardError>,
) -> Option<Board> {
    if let Some(lines) = outside_bars(lines) {
        return read(&lines).ok();
    }
    let without_captions = |lines: &[String]| {
        let (rows, is_in_doubt) = rows_alone(lines)?;
        read(&rows).ok().filter(|board| !is_in_doubt || is_square(board))
    };
    without_captions(lines).or_else(|| read(&without_coordinates(lines)?).ok().filter(is_square))
}

/// A ruled board without what stands to the left and right of its outer bars. `None` for text that
/// has no bars.
fn outside_bars(lines: &[String]) -> Option<Vec<String>> {
    fn parts(line: &str) -> Option<[&str; 3]> {
        let line = unquoted(line);
        let (left, rest) = line.split_at(line.find(BARS)?);
        let right = rest.rsplit(BARS).next()?;
        Some([left.trim(), &rest[..rest.len() - right.len()], right.trim()])
    }
    let rows: Vec<_> = lines.iter().filter_map(|line| parts(line)).collect();
    let names: Vec<_> = rows.iter().map(|[left, ..]| (*left).to_owned()).collect();
    let is_named = are_labels(names.iter()) && names[0] != names[1];
    let is_boxed = (is_named || names.iter().all(String::is_empty))
        && rows.iter().all(|[.., right]| right.is_empty() || has_word(right));
    let inside = |line: &String| match parts(line) {
        Some([_, inside, _]) if is_boxed => inside.to_owned(),
        _ => line.clone(),
    };
    (!rows.is_empty()).then(|| lines.iter().map(inside).collect())
}

/// A line of two or more cells, and the text on either side of them.
struct Row<'a> {
    cells: &'a str,
    width: usize,
    labels: [&'a str; 2],
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(BREAKS).filter(|word| !word.is_empty())
}

impl<'a> Row<'a> {
    /// The longest run of cells in a line. A colon ends a label, as in `Row 2: 4 0`.
    fn of(line: &'a str) -> Option<Self> {
        let (mut longest, mut run, mut at) = ((0, 0..0), (0, 0..0), 0);
        for piece in line.split_inclusive(BREAKS) {
            let (word, end) = (piece.trim_end_matches(BREAKS), at + piece.len());
            if piece.ends_with([':', '：']) || !(word.is_empty() || table::is_cell(word)) {
                run = (0, end..end);
            } else {
                run = (run.0 + usize::from(!word.is_empty()), run.1.start..end);
            }
            if run.0 >= longest.0 {
                longest = run.clone();
            }
            at = end;
        }
        let (width, range) = longest;
        let labels = [&line[..range.start], &line[range.end..]];
        // A dash before a label is no empty cell.
        let (cells, width) = match line[range.clone()].strip_suffix(" - ") {
            Some(cells) if !labels[1].is_empty() => (cells, width - 1),
            _ => (&line[range], width),
        };
        (width >= 2).then_some(Self { cells, width, labels })
    }
}

/// The lines with their labels blanked, and whether any of those could have been cells.
fn rows_alone(lines: &[String]) -> Option<(Vec<String>, bool)> {
    let rows: Vec<_> = lines.iter().map(|line| Row::of(line)).collect();
    let (first, last) =
        (rows.iter().position(Option::is_some)?, rows.iter().rposition(Option::is_some)?);
    let width = rows[first].as_ref()?.width;
    let (mut kept, mut is_in_doubt) = (Vec::new(), false);
    for (index, (line, row)) in lines.iter().zip(&rows).enumerate() {
        kept.push(match row {
            Some(Row { cells, labels, .. }) => {
                for label in labels.iter().map(|it| it.trim()).filter(|it| !it.is_empty()) {
                    let is_in_row = label.contains('/') || cells.trim_matches(' ').ends_with('/');
                    (has_colon(label) || (has_word(label) && !is_in_row)).then_some(())?;
                    is_in_doubt |= !has_colon(label)
                        && (words(label).count() < 2 || words(label).any(table::is_cell));
                }
                (*cells).to_owned()
            }
            // The engine knows a title from a mistyped first row.
            None if index < first || words(line).next().is_none() => line.clone(),
            None if index < last => return None,
            None => {
                let is_as_wide = words(line).count() == width && !has_colon(line);
                let is_caption = has_word(line) || !line.contains(|c: char| c.is_alphanumeric());
                (is_caption && !(is_as_wide && words(line).any(table::is_cell))).then_some(())?;
                is_in_doubt |= is_as_wide;
                String::new()
            }
        });
    }
    Some((kept, is_in_doubt))
}

fn has_colon(label: &str) -> bool {
    label.contains([':', '：'])
}

/// A table as pandas prints it: a line that names the columns, and a name before each row.
fn without_coordinates(lines: &[String]) -> Option<Vec<String>> {
    let rows = lines.iter().map(|line| words(line).map(str::to_owned).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let (header, rows) = rows.split_first()?;
    let is_table = are_labels(header.iter())
        && are_labels(rows.iter().map(|row| &row[0]))
        && rows.iter().all(|row| row.len() == header.len() + 1);
    is_table.then(|| rows.iter().map(|row| row[1..].join(" ")).collect())
}
