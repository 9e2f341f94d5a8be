//! A board that is being set up, and the key of each tile.

use app::play::BoardView;
use app::protocol::{EditorView, Event, Target};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row};

/// A key, and its tile.
const SWATCH: u16 = 9;

/// `area` has room for the board at its smallest, and two lines.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &EditorView) {
    let (size, across) = (view.board.size(), (area.width / SWATCH).min(8));
    let rows = (view.palette.len() as u16).div_ceil(across);
    let scale = Scale::to_fit(size, area.width, area.height.saturating_sub(rows + 3));
    let scale = scale.unwrap_or(Scale::smallest(size));
    let all = centred(area, area.width, scale.height() + rows + 2);
    let place = centred(Rect { height: scale.height(), ..all }, scale.width(), scale.height());
    board::draw(painter, place, scale, &BoardView::from(&view.board));
    board::mark(painter, place, scale, view.cursor);
    board::take_clicks(painter, place, scale);

    let rest = below(all, scale.height());
    let palette = centred(rest, across * SWATCH, rest.height);
    for (index, &(tile, key)) in (0..).zip(&view.palette) {
        let swatch = Rect {
            width: SWATCH - 1,
            ..after(row(palette, index / across), index % across * SWATCH)
        };
        let face = painter.left(swatch, &format!("{key} "), painter.accent());
        let paint = tile.map(|tile| painter.palette.tile(tile));
        painter.fill(face, paint.map_or(painter.palette.empty, |paint| paint.fill));
        let style = paint.map_or(painter.muted(), |paint| Style::new().fg(paint.ink).bold());
        painter.centre(face, &tile.map_or("·".into(), |tile| tile.to_string()), style);
        painter.on_click(swatch, Event::Click(Target::Row(index.into())));
    }
    painter.centre(row(rest, rows + 1), &view.help, painter.muted());
}
