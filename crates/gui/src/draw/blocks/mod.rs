//! The height of each kind of block, and how it is drawn.

mod boards;
mod calendar;
mod chart;
mod list;
mod palette;
mod slider;
mod table;
mod tabs;

use std::sync::Arc;

use app::protocol::{Block, Text, TextStyle};
use app::text::Fact;
use eframe::egui::{Align, Galley, Rect, Vec2, vec2};

use super::context::{DrawCtx, Font};
use super::layout::{RectCut, centred, columns};

const FACTS: f32 = 50.0;
/// A row of totals, and the gap under it.
const TOTALS: f32 = 74.0;
const MIN_TOTAL_WIDTH: f32 = 100.0;

/// A block's minimum and maximum height in points, in a column of the size `available`.
pub fn height_hints(
    cx: &DrawCtx<'_>,
    block: &Block<'_>,
    available: Vec2,
    has_boards: bool,
) -> [f32; 2] {
    let u = cx.unit;
    let height = match block {
        Block::Text(text) => text_height(cx, text, available.x),
        Block::Facts(_) => FACTS * u,
        Block::Totals(facts) => {
            facts.len().div_ceil(totals_per_row(cx, facts, available.x)) as f32 * TOTALS * u
        }
        Block::Boards(_) => return [boards::MIN_HEIGHT * u, f32::INFINITY],
        Block::Chart(_) if has_boards => (0.25 * available.y).clamp(96.0 * u, 170.0 * u),
        Block::Chart(chart) if chart.cursor.is_some() => return [84.0 * u, 180.0 * u],
        Block::Chart(chart) if chart.moves.is_some() => return [124.0 * u, 260.0 * u],
        Block::Chart(_) => 210.0 * u,
        Block::Table(table) => table::height(cx, table, available.x),
        Block::List(_) => return [0.0, f32::INFINITY],
        Block::Tabs(_) => tabs::height(cx),
        Block::Progress(_) => 20.0 * u,
        Block::Slider { .. } => slider::height(cx),
        Block::Calendar(month) => return calendar::height_hints(cx, month, available.x),
        Block::Palette(_) => palette::height(cx, available.x),
    };
    [height; 2]
}

/// How much of the offered height a block can use.
pub fn usable_height(cx: &DrawCtx<'_>, block: &Block<'_>, offer: Vec2) -> f32 {
    if let Block::Boards(all) = block { boards::height(cx, all, offer) } else { offer.y }
}

/// The width in points that a side column needs for a block.
pub fn min_width(cx: &DrawCtx<'_>, block: &Block<'_>) -> f32 {
    match block {
        Block::Tabs(all) => tabs::min_width(cx, all),
        Block::Palette(_) => palette::min_width(cx),
        _ => 0.0,
    }
}

pub fn draw(cx: &mut DrawCtx<'_>, area: Rect, block: &Block<'_>) {
    match block {
        Block::Text(block) => draw_text(cx, area, block),
        Block::Facts(facts) => {
            cx.facts(centred(area, vec2(480.0 * cx.unit, area.height())), facts, 17.0);
        }
        Block::Totals(facts) => totals(cx, area, facts),
        Block::Boards(all) => boards::draw(cx, area, all),
        Block::Chart(view) => chart::draw(cx, area, view),
        Block::Table(view) => table::draw(cx, area, view),
        Block::List(view) => list::draw(cx, area, view),
        Block::Tabs(view) => tabs::draw(cx, area, view),
        Block::Progress(done) => {
            cx.bar(centred(area, vec2(260.0, 8.0) * cx.unit), *done, cx.colours.accent);
        }
        &Block::Slider { position, length } => slider::draw(cx, area, position, length),
        Block::Calendar(view) => calendar::draw(cx, area, view),
        Block::Palette(tiles) => palette::draw(cx, area, tiles),
    }
}

/// The font of a style, and the gap above it in units.
fn font(cx: &DrawCtx<'_>, style: TextStyle) -> (Font, f32) {
    let (font, gap) = match style {
        TextStyle::Heading(_) => (cx.bold(17.0), 7.0),
        TextStyle::Caption => (cx.plain(14.5), 4.0),
        TextStyle::Legend => (cx.plain(12.5), 3.0),
        TextStyle::Paragraph => (cx.plain(15.0), 9.0),
        TextStyle::Note => (cx.plain(12.5), 6.0),
    };
    (font.coloured(cx.colours.tone(style.tone())), gap)
}

fn lay_out(cx: &DrawCtx<'_>, text: &str, style: TextStyle, width: f32) -> Arc<Galley> {
    let align = if style.is_centred() { Align::Center } else { Align::Min };
    cx.lay_out(text, font(cx, style).0, width, usize::MAX, align)
}

fn text_height(cx: &DrawCtx<'_>, Text { text, style }: &Text, width: f32) -> f32 {
    let reserved = "\n".repeat(usize::from(style.reserved_lines()) - 1);
    let [height, min] = [text, &reserved].map(|it| lay_out(cx, it, *style, width).size().y);
    let is_hidden = text.is_empty() && !style.is_centred();
    if is_hidden { 0.0 } else { height.max(min) + font(cx, *style).1 * cx.unit }
}

fn draw_text(cx: &mut DrawCtx<'_>, mut area: Rect, Text { text, style }: &Text) {
    area.cut_top(font(cx, *style).1 * cx.unit);
    if !text.is_empty() {
        let galley = lay_out(cx, text, *style, area.width());
        cx.paragraph(area.cut_top(galley.size().y), galley);
    }
}

/// All of them if they fit, and otherwise three.
fn totals_per_row(cx: &DrawCtx<'_>, facts: &[Fact], width: f32) -> usize {
    if facts.len() as f32 * MIN_TOTAL_WIDTH * cx.unit <= width { facts.len() } else { 3 }
}

fn totals(cx: &mut DrawCtx<'_>, area: Rect, facts: &[Fact]) {
    let (u, per_row) = (cx.unit, totals_per_row(cx, facts, area.width()));
    let mut area = centred(area, vec2(170.0 * u * per_row as f32, area.height()));
    for facts in facts.chunks(per_row) {
        let row = area.cut_top(TOTALS * u).shrink2(vec2(0.0, 4.0 * u));
        for (rect, fact) in columns(row, facts.len(), 8.0 * u).zip(facts) {
            cx.panel(rect, cx.colours.surface);
            cx.fact(rect, fact, 22.0);
        }
    }
}
