//! Tiles to choose from, each with its key.

use app::protocol::{Event, Target};
use engine::Tile;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::draw::painter::{Painter, after, centred, row};

/// A key, and its tile.
const SWATCH: u16 = 9;

fn across(width: u16) -> u16 {
    (width / SWATCH).clamp(1, 8)
}

pub fn height(tiles: &[(Option<Tile>, char)], width: u16) -> u16 {
    (tiles.len() as u16).div_ceil(across(width))
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, tiles: &[(Option<Tile>, char)]) {
    let across = across(area.width);
    let area = centred(area, across * SWATCH, area.height);
    for (index, &(tile, key)) in (0..).zip(tiles) {
        let swatch =
            Rect { width: SWATCH - 1, ..after(row(area, index / across), index % across * SWATCH) };
        let face = painter.left(swatch, &format!("{key} "), painter.accent());
        let paint = tile.map(|tile| painter.palette.tile(tile));
        painter.fill(face, paint.map_or(painter.palette.empty, |paint| paint.fill));
        let style = paint.map_or(painter.muted(), |paint| Style::new().fg(paint.ink).bold());
        painter.centre(face, &tile.map_or("·".into(), |tile| tile.to_string()), style);
        painter.on_click(swatch, Event::Click(Target::Row(index.into())));
    }
}
