//! Each kind of block: the rows that it would like, and how it is drawn in those that it gets.

mod boards;
mod calendar;
mod chart;
mod list;
mod palette;
mod table;
mod tabs;

use app::protocol::{Block, Event, Target, Text, TextStyle};
use app::text::Fact;
use ratatui::layout::{Rect, Size};

use super::board::Scale;
use super::painter::{Painter, centred, facts_width, wrap};

/// Where a block is to go.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: u16,
    pub is_side: bool,
    /// Whether the page is only to be read.
    pub is_document: bool,
    /// If not, words and facts give up rows so that the rest fits.
    pub can_scroll: bool,
}

/// The rows that it must have, those that it wants, and the most that it has a use for.
pub fn wishes(block: &Block<'_>, room: Room) -> [u16; 3] {
    match block {
        Block::Text(Text { words, style }) => {
            let rows = if words.is_empty() { 0 } else { wrap(words, room.width).len() as u16 };
            let reserved = if style.is_centred() { style.reserved_lines() } else { 0 };
            [if room.can_scroll { rows } else { rows.min(1) }, rows.max(reserved), 0]
        }
        Block::Facts(facts) | Block::Totals(facts) => {
            let is_one_line = !room.is_document && facts_width(facts) <= room.width;
            let rows = if is_one_line { 1 } else { facts.len() as u16 };
            if room.can_scroll { [rows; 3] } else { [1, 1, rows] }
        }
        Block::Boards(boards) => boards::wishes(boards, room.can_scroll),
        Block::Chart(_) if room.is_document => [chart::USUAL; 3],
        Block::Chart(_) => [0, chart::USUAL, chart::USUAL + 3 * u16::from(room.is_side)],
        Block::Table(table) => [table::height(table, room.width); 3],
        Block::List(_) => [4, 4, u16::MAX],
        Block::Tabs(tabs) => [1, if room.is_side { tabs.tabs.len() as u16 + 2 } else { 1 }, 0],
        Block::Progress(_) | Block::Track { .. } => [1; 3],
        Block::Calendar(_) => [calendar::WEEKS, calendar::WEEKS + 1, 2 * calendar::WEEKS + 2],
        Block::Palette(tiles) => [palette::height(tiles, room.width); 3],
    }
}

/// How many of the rows that it is offered it can use.
pub fn used(block: &Block<'_>, width: u16, offer: u16) -> u16 {
    match block {
        Block::Boards(boards) => boards::height(boards, width, offer),
        Block::Chart(_) if offer < chart::LEAST => 0,
        Block::Calendar(_) if offer <= 2 * calendar::WEEKS => offer.min(calendar::WEEKS + 1),
        _ => offer,
    }
}

/// The least room in which it can be drawn at all, and the width that shows all of it.
pub fn least(block: &Block<'_>) -> (Size, u16) {
    match block {
        Block::Boards(all) => {
            let scale = Scale::smallest(all.size());
            (Size::new(scale.width(), scale.height()), boards::full_width(all))
        }
        Block::Calendar(_) => (calendar::LEAST, calendar::LEAST.width),
        _ => (Size::new(0, 2), 0),
    }
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, block: &Block<'_>) {
    match block {
        _ if area.is_empty() => {}
        Block::Text(block) => text(painter, area, block),
        Block::Facts(all) | Block::Totals(all) => facts(painter, area, all),
        Block::Boards(all) => boards::draw(painter, area, all),
        Block::Chart(view) => chart::draw(painter, area, view),
        Block::Table(view) => table::draw(painter, area, view),
        Block::List(view) => list::draw(painter, area, view),
        Block::Tabs(view) => tabs::draw(painter, area, view),
        Block::Progress(done) => {
            painter.bar(centred(area, 30, 1), *done, painter.palette.accent.fill);
        }
        &Block::Track { position, length } => {
            track(painter, centred(area, 48, 1), position, length);
        }
        Block::Calendar(view) => calendar::draw(painter, area, view),
        Block::Palette(tiles) => palette::draw(painter, area, tiles),
    }
}

fn text(painter: &mut Painter<'_>, area: Rect, Text { words, style }: &Text) {
    let ink = painter.toned(style.tone());
    let ink = if matches!(style, TextStyle::Heading(_)) { ink.bold() } else { ink };
    for (line, words) in area.rows().zip(wrap(words, area.width)) {
        match style.is_centred() {
            true => painter.centre(line, &words, ink),
            false => _ = painter.left(line, &words, ink),
        }
    }
}

/// One to a row if there are rows enough, and else along the first.
fn facts(painter: &mut Painter<'_>, area: Rect, facts: &[Fact]) {
    if usize::from(area.height) < facts.len().max(2) {
        return painter.centred_facts(area, facts);
    }
    area.rows().zip(facts).for_each(|(line, fact)| painter.fact(line, fact));
}

fn track(painter: &mut Painter<'_>, track: Rect, position: u64, length: u64) {
    let last = u64::from(track.width - 1);
    let reached = (position * last).checked_div(length).unwrap_or(last);
    for (step, cell) in (0..).zip(track.columns()) {
        match step <= reached {
            true => painter.left(cell, "━", painter.accent()),
            false => painter.left(cell, "─", painter.muted()),
        };
        painter.on_click(cell, Event::Click(Target::Seek((step * length).div_ceil(last))));
    }
}
