//! Each kind of block: the height that it would like, and how it is drawn in what it gets.

mod boards;
mod calendar;
mod chart;
mod list;
mod palette;
mod table;
mod tabs;
mod track;

use std::sync::Arc;

use app::protocol::{Block, Text, TextStyle};
use app::text::Fact;
use eframe::egui::{Align, Galley, Rect, Vec2, vec2};

use super::pen::{Font, Pen};
use super::space::{Cut, centred, columns};

const FACTS: f32 = 50.0;
/// A row of totals, and the gap under it.
const TOTALS: f32 = 74.0;
/// The least width of one of them.
const TOTAL: f32 = 100.0;

/// In points, the height that it must have and the most that it has a use for. `room` is that of
/// its column, and `is_crowded` whether there are boards in that.
pub fn wishes(pen: &Pen<'_>, block: &Block<'_>, room: Vec2, is_crowded: bool) -> [f32; 2] {
    let u = pen.unit;
    let height = match block {
        Block::Text(text) => text_height(pen, text, room.x),
        Block::Facts(_) => FACTS * u,
        Block::Totals(facts) => {
            facts.len().div_ceil(totals_across(pen, facts, room.x)) as f32 * TOTALS * u
        }
        Block::Boards(_) => return [boards::LEAST * u, f32::INFINITY],
        Block::Chart(_) if is_crowded => (0.25 * room.y).clamp(96.0 * u, 170.0 * u),
        Block::Chart(chart) if chart.cursor.is_some() => return [84.0 * u, 180.0 * u],
        Block::Chart(chart) if chart.moves.is_some() => return [124.0 * u, 260.0 * u],
        Block::Chart(_) => 210.0 * u,
        Block::Table(table) => table::height(pen, table, room.x),
        Block::List(_) => return [0.0, f32::INFINITY],
        Block::Tabs(_) => tabs::height(pen),
        Block::Progress(_) => 20.0 * u,
        Block::Track { .. } => track::height(pen),
        Block::Calendar(month) => return calendar::wishes(pen, month, room.x),
        Block::Palette(_) => palette::height(pen, room.x),
    };
    [height; 2]
}

/// How much of the height that it is offered it can use.
pub fn used(pen: &Pen<'_>, block: &Block<'_>, offer: Vec2) -> f32 {
    match block {
        Block::Boards(all) => boards::height(pen, all, offer),
        _ => offer.y,
    }
}

/// In points, what a side column must have for it.
pub fn least_width(pen: &Pen<'_>, block: &Block<'_>) -> f32 {
    match block {
        Block::Tabs(all) => tabs::least_width(pen, all),
        Block::Palette(_) => palette::least_width(pen),
        _ => 0.0,
    }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, block: &Block<'_>) {
    match block {
        Block::Text(block) => text(pen, area, block),
        Block::Facts(facts) => {
            pen.figures(centred(area, vec2(480.0 * pen.unit, area.height())), facts, 17.0);
        }
        Block::Totals(facts) => totals(pen, area, facts),
        Block::Boards(all) => boards::draw(pen, area, all),
        Block::Chart(view) => chart::draw(pen, area, view),
        Block::Table(view) => table::draw(pen, area, view),
        Block::List(view) => list::draw(pen, area, view),
        Block::Tabs(view) => tabs::draw(pen, area, view),
        Block::Progress(done) => {
            pen.bar(centred(area, vec2(260.0, 8.0) * pen.unit), *done, pen.colours.accent);
        }
        &Block::Track { position, length } => track::draw(pen, area, position, length),
        Block::Calendar(view) => calendar::draw(pen, area, view),
        Block::Palette(tiles) => palette::draw(pen, area, tiles),
    }
}

/// With the gap above it, in units.
fn font(pen: &Pen<'_>, style: TextStyle) -> (Font, f32) {
    let (font, gap) = match style {
        TextStyle::Heading(_) => (pen.bold(17.0), 7.0),
        TextStyle::Caption => (pen.plain(14.5), 4.0),
        TextStyle::Legend => (pen.plain(12.5), 3.0),
        TextStyle::Paragraph => (pen.plain(15.0), 9.0),
        TextStyle::Note => (pen.plain(12.5), 6.0),
    };
    (font.coloured(pen.colours.toned(style.tone())), gap)
}

fn align(style: TextStyle) -> Align {
    if style.is_centred() { Align::Center } else { Align::Min }
}

fn lay_out(pen: &Pen<'_>, words: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    pen.lay_out(words, font(pen, style).0, width, usize::MAX, align(style))
}

fn text_height(pen: &Pen<'_>, Text { words, style }: &Text, width: f32) -> f32 {
    let reserved = "\n".repeat(usize::from(style.reserved_lines()) - 1);
    let [height, least] = [words, &reserved].map(|it| lay_out(pen, it, *style, width).size().y);
    let is_nothing = words.is_empty() && !style.is_centred();
    if is_nothing { 0.0 } else { height.max(least) + font(pen, *style).1 * pen.unit }
}

fn text(pen: &mut Pen<'_>, mut area: Rect, Text { words, style }: &Text) {
    let (font, gap) = font(pen, *style);
    area.cut_top(gap * pen.unit);
    if !words.is_empty() {
        pen.paragraph(&mut area, align(*style), words, font);
    }
}

/// All of them, or else three.
fn totals_across(pen: &Pen<'_>, facts: &[Fact], width: f32) -> usize {
    if facts.len() as f32 * TOTAL * pen.unit <= width { facts.len() } else { 3 }
}

fn totals(pen: &mut Pen<'_>, area: Rect, facts: &[Fact]) {
    let (u, across) = (pen.unit, totals_across(pen, facts, area.width()));
    let mut area = centred(area, vec2(170.0 * u * across as f32, area.height()));
    for facts in facts.chunks(across) {
        let row = area.cut_top(TOTALS * u).shrink2(vec2(0.0, 4.0 * u));
        for (place, fact) in columns(row, facts.len(), 8.0 * u).zip(facts) {
            pen.panel(place, pen.colours.surface);
            pen.figure(place, fact, 22.0);
        }
    }
}
