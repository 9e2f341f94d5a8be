//! A table, in two columns if it is long and there is room.

use app::protocol::{Entry, Table};
use eframe::egui::{Align, Rect, vec2};

use crate::draw::board;
use crate::draw::pen::{Font, HEADING, Pen, colour};
use crate::draw::space::{Cut, centred, columns};

const HEADS: f32 = 18.0;
const ROW: f32 = 30.0;
const GAP: f32 = 12.0;
const TILE: f32 = 56.0;
/// The least width of each half of a long table.
const HALF: f32 = 300.0;

pub fn height(pen: &Pen<'_>, table: &Table, width: f32) -> f32 {
    let rows = table.rows.len().div_ceil(halves(pen, table, width)) as f32;
    let above = if table.title.is_some() { HEADING } else { 0.0 };
    (GAP + above + if table.has_heads() { HEADS } else { 0.0 } + rows * ROW) * pen.unit
}

fn halves(pen: &Pen<'_>, table: &Table, width: f32) -> usize {
    1 + usize::from(table.rows.len() >= Table::LONG && width >= 2.0 * HALF * pen.unit)
}

fn words<'a>(pen: &Pen<'_>, entry: &'a Entry) -> Option<(&'a str, Font)> {
    match entry {
        Entry::Words(words) => Some((words, pen.plain(14.5))),
        Entry::Number(words) => Some((words, pen.bold(14.5))),
        Entry::Note(words) => Some((words, pen.muted(13.0))),
        Entry::Tile(_) | Entry::Bar(..) | Entry::Keys(_) => None,
    }
}

/// What is left over goes to the bars, or with none, to the last column.
fn widths(pen: &Pen<'_>, table: &Table, room: f32) -> Vec<f32> {
    let natural = |entry: &Entry| match (words(pen, entry), entry) {
        (Some((words, font)), _) => pen.width(words, font),
        (None, Entry::Tile(_)) => TILE * pen.unit,
        (None, _) => 0.0,
    };
    let head = |index: usize| pen.width(table.heads[index], pen.muted(12.0));
    let all = 0..table.heads.len();
    let mut widths: Vec<_> = all
        .clone()
        .map(|index| table.column(index).map(natural).fold(head(index), f32::max))
        .collect();
    let mut elastic: Vec<_> =
        all.filter(|&index| matches!(table.rows[0][index], Entry::Bar(..))).collect();
    if elastic.is_empty() {
        elastic.push(widths.len() - 1);
    }
    let spare = room - widths.iter().sum::<f32>() - GAP * pen.unit * (widths.len() - 1) as f32;
    elastic.iter().for_each(|&index| widths[index] += spare / elastic.len() as f32);
    widths
}

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, table: &Table) {
    let (u, text, count) = (pen.unit, pen.text, halves(pen, table, area.width()));
    area.cut_top(GAP * u);
    table.title.into_iter().for_each(|title| pen.heading(&mut area, title));
    let halves = table.rows.chunks(table.rows.len().div_ceil(count));
    for (mut half, rows) in columns(area, count, 48.0 * u).zip(halves) {
        let widths = widths(pen, table, half.width());
        let cells = |mut line: Rect| {
            widths
                .iter()
                .map(move |&width| (line.cut_left(width.max(0.0)), line.cut_left(GAP * u)).0)
        };
        if table.has_heads() {
            for (cell, head) in cells(half.cut_top(HEADS * u)).zip(&table.heads) {
                pen.write(cell, Align::Min, head, pen.muted(12.0));
            }
        }
        for row in rows {
            let line = half.cut_top(ROW * u).shrink2(vec2(0.0, 2.5 * u));
            pen.describe(line, || table.spoken_row(row, text));
            for (index, (cell, entry)) in cells(line).zip(row).enumerate() {
                draw_entry(
                    pen,
                    cell,
                    entry,
                    if index + 1 == row.len() { Align::Max } else { Align::Min },
                );
            }
        }
    }
}

fn draw_entry(pen: &Pen<'_>, mut cell: Rect, entry: &Entry, align: Align) {
    let u = pen.unit;
    match entry {
        &Entry::Tile(tile) => board::draw_tile(pen, cell.cut_left(TILE * u), tile, 1.0),
        &Entry::Bar(length, tile) if cell.width() > GAP * u => {
            let fill = tile.map_or(pen.colours.accent, |tile| colour(pen.theme.tile(tile)));
            pen.bar(centred(cell, vec2(cell.width(), 9.0 * u)), length, fill);
        }
        // From the right, as many of the first as fit.
        Entry::Keys(keys) => {
            let (font, mut room) = (pen.bold(12.0), cell.width() + 5.0 * u);
            let caps =
                keys.iter().map(|key| (key, (pen.width(key, font) + 14.0 * u).max(24.0 * u)));
            let fitting = caps.take_while(|(_, width)| {
                room -= width + 5.0 * u;
                room >= 0.0
            });
            for (key, width) in fitting.collect::<Vec<_>>().into_iter().rev() {
                let cap = cell.cut_right(width);
                pen.painter().rect_filled(cap, 6.0 * u, pen.colours.surface);
                pen.write(cap, Align::Center, key, font);
                cell.cut_right(5.0 * u);
            }
        }
        _ => words(pen, entry)
            .into_iter()
            .for_each(|(words, font)| _ = pen.write(cell, align, words, font)),
    }
}
