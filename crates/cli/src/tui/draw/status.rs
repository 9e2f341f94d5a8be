//! The status line, which may hold a path that the player has to be able to read.

use app::protocol::StatusLine;
use ratatui::layout::Rect;

use super::painter::{Painter, wrap};

/// The number of rows that the status wants.
pub fn height(status: Option<&StatusLine>, width: u16) -> u16 {
    status.map_or(0, |status| wrap(&status.text, width).len().min(3) as u16)
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, status: Option<&StatusLine>) {
    let Some(StatusLine { text, is_warning }) = status else { return };
    let style = if *is_warning { painter.warning() } else { painter.plain() };
    let (wide, narrow) = (wrap(text, area.width), wrap(text, area.width.saturating_sub(4).max(1)));
    // Leave a margin, unless that takes another row.
    let mut lines = if narrow.len() == wide.len() { narrow } else { wide };
    // The last row gets all the remaining text, so that it ends in an ellipsis.
    let rest = lines.split_off(lines.len().min(usize::from(area.height).saturating_sub(1)));
    lines.push(rest.join(" "));
    area.rows().zip(&lines).for_each(|(row, line)| painter.centre(row, line, style));
}
