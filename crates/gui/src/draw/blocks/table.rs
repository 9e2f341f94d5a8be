//! A table, in two columns if it is long and the screen is wide.

use app::protocol::{Entry, Table};
use eframe::egui::{Align, Rect, vec2};

use crate::draw::board;
use crate::draw::context::{DrawCtx, Font, HEADING, colour};
use crate::draw::layout::{RectCut, centred, columns};

const HEADER: f32 = 18.0;
const ROW: f32 = 30.0;
const GAP: f32 = 12.0;
const TILE: f32 = 56.0;
const MIN_PART_WIDTH: f32 = 300.0;

pub fn height(cx: &DrawCtx<'_>, table: &Table, width: f32) -> f32 {
    let rows = table.rows.len().div_ceil(split_count(cx, table, width)) as f32;
    let above = if table.title.is_some() { HEADING } else { 0.0 };
    (GAP + above + if table.has_headers() { HEADER } else { 0.0 } + rows * ROW) * cx.unit
}

fn split_count(cx: &DrawCtx<'_>, table: &Table, width: f32) -> usize {
    table.split_count(width >= 2.0 * MIN_PART_WIDTH * cx.unit)
}

fn text_and_font<'a>(cx: &DrawCtx<'_>, entry: &'a Entry) -> Option<(&'a str, Font)> {
    match entry {
        Entry::Text(text) => Some((text, cx.plain(14.5))),
        Entry::Number(text) => Some((text, cx.bold(14.5))),
        Entry::Note(text) => Some((text, cx.muted(13.0))),
        Entry::Tile(_) | Entry::Bar(..) | Entry::Keys(_) => None,
    }
}

/// Spare width goes to the bars, or to the last column if there are none.
fn widths(cx: &DrawCtx<'_>, table: &Table, available: f32) -> Vec<f32> {
    let natural = |entry: &Entry| match (text_and_font(cx, entry), entry) {
        (Some((text, font)), _) => cx.width(text, font),
        (None, Entry::Tile(_)) => TILE * cx.unit,
        (None, _) => 0.0,
    };
    let header = |index: usize| cx.width(table.headers[index], cx.muted(12.0));
    let width = |index| table.column(index).map(natural).fold(header(index), f32::max);
    let all = 0..table.headers.len();
    let mut widths: Vec<_> = all.clone().map(width).collect();
    let mut flexible: Vec<_> = all.filter(|&index| table.is_bar_column(index)).collect();
    if flexible.is_empty() {
        flexible.push(widths.len() - 1);
    }
    let spare = available - widths.iter().sum::<f32>() - GAP * cx.unit * (widths.len() - 1) as f32;
    flexible.iter().for_each(|&index| widths[index] += spare / flexible.len() as f32);
    widths
}

pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, table: &Table) {
    let (u, language, count) = (cx.unit, cx.language, split_count(cx, table, area.width()));
    area.cut_top(GAP * u);
    table.title.into_iter().for_each(|title| cx.heading(&mut area, title));
    let parts = table.rows.chunks(table.rows.len().div_ceil(count));
    for (mut part, rows) in columns(area, count, 48.0 * u).zip(parts) {
        let widths = widths(cx, table, part.width());
        let cells = |mut line: Rect| {
            let cut = move |width: &f32| (line.cut_left(width.max(0.0)), line.cut_left(GAP * u)).0;
            widths.iter().map(cut)
        };
        if table.has_headers() {
            for (cell, header) in cells(part.cut_top(HEADER * u)).zip(&table.headers) {
                cx.write(cell, Align::Min, header, cx.muted(12.0));
            }
        }
        for row in rows {
            let line = part.cut_top(ROW * u).shrink2(vec2(0.0, 2.5 * u));
            cx.describe(line, || table.spoken_row(row, language));
            for (index, (cell, entry)) in cells(line).zip(row).enumerate() {
                let align = if index + 1 == row.len() { Align::Max } else { Align::Min };
                draw_entry(cx, cell, entry, align);
            }
        }
    }
}

fn draw_entry(cx: &DrawCtx<'_>, mut cell: Rect, entry: &Entry, align: Align) {
    let u = cx.unit;
    match entry {
        &Entry::Tile(tile) => board::draw_tile(cx, cell.cut_left(TILE * u), tile, 1.0),
        &Entry::Bar(length, tile) if cell.width() > GAP * u => {
            let fill = tile.map_or(cx.colours.accent, |tile| colour(cx.theme.tile(tile)));
            cx.bar(centred(cell, vec2(cell.width(), 9.0 * u)), length, fill);
        }
        // As many of the first keys as fit, aligned to the right.
        Entry::Keys(keys) => {
            let (font, mut available) = (cx.bold(12.0), cell.width() + 5.0 * u);
            let caps = keys.iter().map(|key| (key, (cx.width(key, font) + 14.0 * u).max(24.0 * u)));
            let fitting = caps.take_while(|(_, width)| {
                available -= width + 5.0 * u;
                available >= 0.0
            });
            for (key, width) in fitting.collect::<Vec<_>>().into_iter().rev() {
                let cap = cell.cut_right(width);
                cx.painter().rect_filled(cap, 6.0 * u, cx.colours.surface);
                cx.write(cap, Align::Center, key, font);
                cell.cut_right(5.0 * u);
            }
        }
        _ => {
            let Some((text, font)) = text_and_font(cx, entry) else { return };
            cx.write(cell, align, text, font);
        }
    }
}
