//! A table, in two columns if it is long and there is room.

use app::protocol::{Entry, Table};
use ratatui::layout::Rect;

use crate::tui::draw::painter::{Painter, after, below, row, width};

const GAP: u16 = 2;
/// The least width of each half of a long table.
const HALF: u16 = 38;

pub fn height(table: &Table, room: u16) -> u16 {
    head_rows(table) + (table.rows.len() as u16).div_ceil(halves(table, room))
}

fn head_rows(table: &Table) -> u16 {
    u16::from(table.title.is_some()) + u16::from(table.has_heads())
}

fn halves(table: &Table, room: u16) -> u16 {
    1 + u16::from(table.rows.len() >= Table::LONG && room >= 2 * HALF)
}

fn words(entry: &Entry) -> String {
    match entry {
        Entry::Words(words) | Entry::Number(words) | Entry::Note(words) => words.clone(),
        Entry::Tile(tile) => tile.to_string(),
        Entry::Keys(keys) => keys.join("  "),
        Entry::Bar(..) => String::new(),
    }
}

/// Each with the gap after it. The bars share what the others leave, if that is enough to see.
fn widths(table: &Table, room: u16) -> Vec<u16> {
    let is_bar = |index: &usize| matches!(table.rows[0][*index], Entry::Bar(..));
    let needed = |index| {
        let entries = table.column(index).map(|entry| width(&words(entry)));
        entries.max().unwrap_or(0).max(width(table.heads[index])) + GAP
    };
    let columns = 0..table.heads.len();
    let fixed: u16 = columns.clone().filter(|index| !is_bar(index)).map(needed).sum();
    let bars = columns.clone().filter(is_bar).count() as u16;
    let bar = (room + GAP).saturating_sub(fixed).checked_div(bars).filter(|&it| it > 2 * GAP);
    columns.map(|index| if is_bar(&index) { bar.unwrap_or(0) } else { needed(index) }).collect()
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, table: &Table) {
    painter.left(area, table.title.unwrap_or_default(), painter.strong());
    let (head, across) = (head_rows(table), area.width / halves(table, area.width));
    let widths = widths(table, across);
    let cells = |line: Rect| {
        widths.iter().scan(line, |rest, &width| {
            let cell = Rect { width: width.saturating_sub(GAP).min(rest.width), ..*rest };
            *rest = after(*rest, width);
            Some(cell)
        })
    };
    if table.has_heads() {
        for ((cell, name), entry) in
            cells(row(area, head - 1)).zip(&table.heads).zip(&table.rows[0])
        {
            match entry {
                Entry::Number(_) | Entry::Tile(_) => painter.right(cell, name, painter.muted()),
                _ => _ = painter.left(cell, name, painter.muted()),
            }
        }
    }
    let (body, rows) = (below(area, head), height(table, area.width) - head);
    for (index, entries) in (0..).zip(&table.rows) {
        let line = after(row(body, index % rows), index / rows * across);
        let line = Rect { width: across.min(line.width), ..line };
        cells(line).zip(entries).for_each(|(cell, entry)| draw_entry(painter, cell, entry));
    }
}

fn draw_entry(painter: &mut Painter<'_>, cell: Rect, entry: &Entry) {
    let mut words = words(entry);
    // Such as the time after a date, or the last of several keys.
    while let Some((start, _)) =
        words.trim_end().rsplit_once(' ').filter(|_| width(&words) > cell.width)
        && matches!(entry, Entry::Note(_) | Entry::Keys(_))
    {
        words.truncate(start.trim_end().len());
    }
    match *entry {
        Entry::Words(_) => _ = painter.left(cell, &words, painter.plain()),
        Entry::Keys(_) => _ = painter.left(cell, &words, painter.accent()),
        Entry::Note(_) => painter.right(cell, &words, painter.muted()),
        Entry::Number(_) => painter.right(cell, &words, painter.strong()),
        Entry::Tile(_) => painter.right(cell, &words, painter.plain()),
        Entry::Bar(length, tile) if length > 0.0 => {
            let palette = painter.palette;
            painter.bar(cell, length, tile.map_or(palette.accent, |it| palette.tile(it)).fill);
        }
        Entry::Bar(..) => {}
    }
}
