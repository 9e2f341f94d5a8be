//! The height of each kind of block, and how it is drawn.

mod boards;
mod calendar;
mod chart;
mod list;
mod palette;
mod table;
mod tabs;

use app::protocol::{Block, Target, Text, TextStyle};
use app::text::Fact;
use ratatui::layout::{Rect, Size};

use super::board::Scale;
use super::painter::{Painter, centred, facts_width, wrap};

/// The space in which a block is laid out.
#[derive(Clone, Copy)]
pub struct Constraints {
    pub width: u16,
    pub is_side: bool,
    /// Whether the page is only to be read.
    pub is_document: bool,
    /// Whether the page scrolls. If not, text and facts lose rows so that the rest fits.
    pub can_scroll: bool,
}

/// A block's minimum, preferred and maximum number of rows.
pub fn height_hints(block: &Block<'_>, limits: Constraints) -> [u16; 3] {
    match block {
        Block::Text(Text { text, style }) => {
            let rows = if text.is_empty() { 0 } else { wrap(text, limits.width).len() as u16 };
            let reserved = if style.is_centred() { style.reserved_lines() } else { 0 };
            [if limits.can_scroll { rows } else { rows.min(1) }, rows.max(reserved), 0]
        }
        Block::Facts(facts) | Block::Totals(facts) => {
            let is_one_line = !limits.is_document && facts_width(facts) <= limits.width;
            let rows = if is_one_line { 1 } else { facts.len() as u16 };
            if limits.can_scroll { [rows; 3] } else { [1, 1, rows] }
        }
        Block::Boards(boards) => boards::height_hints(boards, limits.can_scroll),
        Block::Chart(_) if limits.is_document => [chart::PREFERRED_HEIGHT; 3],
        Block::Chart(_) => {
            [0, chart::PREFERRED_HEIGHT, chart::PREFERRED_HEIGHT + 3 * u16::from(limits.is_side)]
        }
        Block::Table(table) => [table::height(table, limits.width); 3],
        Block::List(_) => [4, 4, u16::MAX],
        Block::Tabs(tabs) => [1, if limits.is_side { tabs.tabs.len() as u16 + 2 } else { 1 }, 0],
        Block::Progress(_) | Block::Slider { .. } => [1; 3],
        Block::Calendar(_) => [calendar::WEEKS, calendar::WEEKS + 1, 2 * calendar::WEEKS + 2],
        Block::Palette(tiles) => [palette::height(tiles, limits.width); 3],
    }
}

/// How many of the offered rows a block can use.
pub fn usable_height(block: &Block<'_>, width: u16, offer: u16) -> u16 {
    match block {
        Block::Boards(boards) => boards::height(boards, width, offer),
        Block::Chart(_) if offer < chart::MIN_HEIGHT => 0,
        Block::Calendar(_) if offer <= 2 * calendar::WEEKS => offer.min(calendar::WEEKS + 1),
        _ => offer,
    }
}

/// The smallest size at which a block can be drawn, and the width that shows all of it.
pub fn min_size(block: &Block<'_>) -> (Size, u16) {
    match block {
        Block::Boards(all) => {
            let scale = Scale::smallest(all.size());
            (Size::new(scale.width(), scale.height()), boards::full_width(all))
        }
        Block::Calendar(_) => (calendar::MIN_SIZE, calendar::MIN_SIZE.width),
        _ => (Size::new(0, 2), 0),
    }
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, block: &Block<'_>) {
    match block {
        _ if area.is_empty() => {}
        Block::Text(block) => draw_text(painter, area, block),
        Block::Facts(all) | Block::Totals(all) => facts(painter, area, all),
        Block::Boards(all) => boards::draw(painter, area, all),
        Block::Chart(view) => chart::draw(painter, area, view),
        Block::Table(view) => table::draw(painter, area, view),
        Block::List(view) => list::draw(painter, area, view),
        Block::Tabs(view) => tabs::draw(painter, area, view),
        Block::Progress(done) => {
            painter.bar(centred(area, 30, 1), *done, painter.palette.accent.fill);
        }
        &Block::Slider { position, length } => {
            slider(painter, centred(area, 48, 1), position, length);
        }
        Block::Calendar(view) => calendar::draw(painter, area, view),
        Block::Palette(tiles) => palette::draw(painter, area, tiles),
    }
}

fn draw_text(painter: &mut Painter<'_>, area: Rect, Text { text, style }: &Text) {
    let paint = painter.tone(style.tone());
    let paint = if matches!(style, TextStyle::Heading(_)) { paint.bold() } else { paint };
    for (line, text) in area.rows().zip(wrap(text, area.width)) {
        match style.is_centred() {
            true => painter.centre(line, &text, paint),
            false => _ = painter.left(line, &text, paint),
        }
    }
}

/// One fact to a row if there are enough rows, and otherwise all on the first.
fn facts(painter: &mut Painter<'_>, area: Rect, facts: &[Fact]) {
    if usize::from(area.height) < facts.len().max(2) {
        return painter.centred_facts(area, facts);
    }
    area.rows().zip(facts).for_each(|(line, fact)| painter.fact(line, fact));
}

fn slider(painter: &mut Painter<'_>, area: Rect, position: u64, length: u64) {
    let last = u64::from(area.width - 1);
    let reached = (position * last).checked_div(length).unwrap_or(last);
    for (step, cell) in (0..).zip(area.columns()) {
        match step <= reached {
            true => painter.left(cell, "━", painter.accent()),
            false => painter.left(cell, "─", painter.muted()),
        };
        painter.on_click(cell, Target::Seek((step * length).div_ceil(last)));
    }
}
