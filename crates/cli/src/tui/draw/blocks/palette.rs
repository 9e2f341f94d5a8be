//! Tiles to choose from, each with its key.

use app::protocol::{Piece, Target};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::draw::painter::{Painter, after, centred, row};

/// The width of a key and its tile.
const SWATCH: u16 = 9;

fn columns(width: u16) -> u16 {
    (width / SWATCH).clamp(1, 8)
}

pub fn height(tiles: &[(Piece, char)], width: u16) -> u16 {
    (tiles.len() as u16).div_ceil(columns(width))
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, tiles: &[(Piece, char)]) {
    let columns = columns(area.width);
    let area = centred(area, columns * SWATCH, area.height);
    for (index, &(piece, key)) in (0..).zip(tiles) {
        let rest = after(row(area, index / columns), index % columns * SWATCH);
        let swatch = Rect { width: SWATCH - 1, ..rest };
        let tile_area = painter.left(swatch, &format!("{key} "), painter.accent());
        let (paint, label) = match piece {
            Piece::Tile(tile) => (Some(painter.palette.tile(tile)), tile.to_string()),
            Piece::Empty => (None, "·".into()),
            Piece::Wall => (None, "####".into()),
        };
        painter.fill(tile_area, paint.map_or(painter.palette.empty, |paint| paint.fill));
        let style = paint.map_or(painter.muted(), |paint| Style::new().fg(paint.ink).bold());
        painter.centre(tile_area, &label, style);
        painter.on_click(swatch, Target::Row(index.into()));
    }
}
