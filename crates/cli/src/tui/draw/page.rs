//! What all pages share: a title above their blocks, and buttons below.

use app::protocol::{PageView, StatusLine, Target};
use ratatui::layout::{Margin, Rect, Size};

use super::painter::{Painter, after, below, button_rows, centred, row};
use super::{blocks, columns, status};

/// Fails with the minimum size, if `area` is too small.
pub fn draw(
    painter: &mut Painter<'_>,
    area: Rect,
    page: &PageView<'_>,
    status: Option<&StatusLine>,
) -> Result<(), Size> {
    let inner = centred(area.inner(Margin::new(1, 0)), 110, area.height);
    let buttons = button_rows(&page.buttons, inner.width, 2);
    let footer = below(inner, inner.height - buttons.len() as u16);
    let spacing = u16::from(area.height >= 30);
    let title = row(inner, spacing);
    let body = below(Rect { height: footer.y - inner.y - spacing, ..inner }, 1 + 2 * spacing);
    let beside_title = after(painter.left(title, page.title, painter.accent()), 2);
    let beside_title = painter.badge(beside_title, page.badge);
    let note =
        painter.left(beside_title, page.note.as_deref().unwrap_or_default(), painter.muted());
    let min = min_size(page);
    let Some(spare) = body.height.checked_sub(min.height).filter(|_| body.width >= min.width)
    else {
        return Err(Size::new(min.width + 2, min.height + area.height - body.height));
    };
    let status_rows = status::height(status, inner.width).min(spare);
    let under = below(body, body.height - status_rows);
    let body = Rect { height: body.height - status_rows, ..body };
    if columns::draw(painter, body, page) {
        let keys = if page.is_document() { "↑↓" } else { "PageDown" };
        painter.right(note, &format!("{keys} {}", painter.language.scroll()), painter.muted());
    }
    // If the board leaves no row for the status, it replaces the title.
    let place = if status.is_some() && under.is_empty() { title } else { under };
    painter.fill(place, painter.palette.background);
    status::draw(painter, place, status);
    for (area, buttons) in footer.rows().zip(&buttons) {
        painter.buttons(area, buttons, Some(page.focus), painter.palette.surface, Target::Button);
    }
    Ok(())
}

/// What a page needs between its title and its buttons: its largest block, and two lines.
fn min_size(page: &PageView<'_>) -> Size {
    let sizes = page.blocks().map(|block| blocks::min_size(block).0);
    let largest = sizes.max_by_key(|size| size.height).unwrap_or_default();
    Size::new(largest.width, largest.height + 2)
}
