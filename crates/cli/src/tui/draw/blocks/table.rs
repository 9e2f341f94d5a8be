//! A table, in two columns if it is long and there is room.

use app::protocol::{Entry, Table};
use ratatui::layout::Rect;

use crate::tui::draw::painter::{Painter, after, below, row, width};

const GAP: u16 = 2;
const MIN_PART_WIDTH: u16 = 38;

pub fn height(table: &Table, max_width: u16) -> u16 {
    header_rows(table) + (table.rows.len() as u16).div_ceil(split_count(table, max_width))
}

fn header_rows(table: &Table) -> u16 {
    u16::from(table.title.is_some()) + u16::from(table.has_headers())
}

fn split_count(table: &Table, max_width: u16) -> u16 {
    table.split_count(max_width >= 2 * MIN_PART_WIDTH) as u16
}

fn entry_text(entry: &Entry) -> String {
    entry.to_text("  ").unwrap_or_default()
}

/// Each column's width, with the gap after it. Bars share the rest, if that is enough to see.
fn widths(table: &Table, max_width: u16) -> Vec<u16> {
    let is_bar = |index: &usize| table.is_bar_column(*index);
    let needed = |index| {
        let entries = table.column(index).map(|entry| width(&entry_text(entry)));
        entries.max().unwrap_or(0).max(width(table.headers[index])) + GAP
    };
    let columns = 0..table.headers.len();
    let fixed: u16 = columns.clone().filter(|index| !is_bar(index)).map(needed).sum();
    let bars = columns.clone().filter(is_bar).count() as u16;
    let bar = (max_width + GAP).saturating_sub(fixed).checked_div(bars).filter(|&it| it > 2 * GAP);
    columns.map(|index| if is_bar(&index) { bar.unwrap_or(0) } else { needed(index) }).collect()
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, table: &Table) {
    painter.left(area, table.title.unwrap_or_default(), painter.strong());
    let (header, part_width) = (header_rows(table), area.width / split_count(table, area.width));
    let widths = widths(table, part_width);
    let cells = |line: Rect| {
        widths.iter().scan(line, |rest, &width| {
            let cell = Rect { width: width.saturating_sub(GAP).min(rest.width), ..*rest };
            *rest = after(*rest, width);
            Some(cell)
        })
    };
    if table.has_headers() {
        let names = cells(row(area, header - 1)).zip(&table.headers);
        for ((cell, name), entry) in names.zip(&table.rows[0]) {
            match entry {
                Entry::Number(_) | Entry::Tile(_) => painter.right(cell, name, painter.muted()),
                _ => _ = painter.left(cell, name, painter.muted()),
            }
        }
    }
    let (body, rows) = (below(area, header), height(table, area.width) - header);
    for (index, entries) in (0..).zip(&table.rows) {
        let line = after(row(body, index % rows), index / rows * part_width);
        let line = Rect { width: part_width.min(line.width), ..line };
        cells(line).zip(entries).for_each(|(cell, entry)| draw_entry(painter, cell, entry));
    }
}

fn draw_entry(painter: &mut Painter<'_>, cell: Rect, entry: &Entry) {
    let mut text = entry_text(entry);
    // Drop whole words from the end, such as the time after a date or the last of several keys.
    while let Some((start, _)) =
        text.trim_end().rsplit_once(' ').filter(|_| width(&text) > cell.width)
        && matches!(entry, Entry::Note(_) | Entry::Keys(_))
    {
        text.truncate(start.trim_end().len());
    }
    match *entry {
        Entry::Text(_) => _ = painter.left(cell, &text, painter.plain()),
        Entry::Keys(_) => _ = painter.left(cell, &text, painter.accent()),
        Entry::Note(_) => painter.right(cell, &text, painter.muted()),
        Entry::Number(_) => painter.right(cell, &text, painter.strong()),
        Entry::Tile(_) => painter.right(cell, &text, painter.plain()),
        Entry::Bar(length, tile) if length > 0.0 => {
            let palette = painter.palette;
            painter.bar(cell, length, tile.map_or(palette.accent, |it| palette.tile(it)).fill);
        }
        Entry::Bar(..) => {}
    }
}
