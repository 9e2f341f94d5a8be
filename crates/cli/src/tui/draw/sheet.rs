use app::protocol::SheetView;
use ratatui::layout::Rect;

use super::painter::{Painter, after, row, width, wrap};

/// Returns the rows that it used.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &SheetView) -> u16 {
    let mut y = 1;
    for paragraph in &view.paragraphs {
        for line in wrap(paragraph, area.width) {
            painter.left(row(area, y), &line, painter.plain());
            y += 1;
        }
    }
    let labels = view.rows.iter().map(|row| width(row.label)).max().unwrap_or(0) + 2;
    let columns = (area.width / 38).clamp(1, 2);
    let (height, across) = ((view.rows.len() as u16).div_ceil(columns), area.width / columns);
    for (index, entry) in (0..).zip(&view.rows) {
        let line = after(row(area, y + 1 + index % height), index / height * across);
        let line = Rect { width: across - 1, ..line };
        painter.left(line, entry.label, painter.plain());
        painter.left(after(line, labels), &entry.values.join("  "), painter.accent());
    }
    y + 1 + height
}
