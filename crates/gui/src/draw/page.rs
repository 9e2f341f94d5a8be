//! What all pages share: a title above their blocks, and buttons below.

use app::protocol::{PageView, StatusLine, Target};
use eframe::egui::{Align, Rect, vec2};

use super::pen::Pen;
use super::space::{Cut, centred};
use super::{buttons, columns};

/// `scroll` is in points, from the keyboard.
pub fn draw(
    pen: &mut Pen<'_>,
    screen: Rect,
    page: &PageView<'_>,
    status: Option<&StatusLine>,
    scroll: f32,
) {
    // Smaller where the buttons would leave the page itself little room.
    let rows = pen.button_rows(&page.buttons, screen.width() - 32.0 * pen.unit).len();
    let is_crowded = pen.button_span(rows) > 0.24 * screen.height();
    let unit = if is_crowded && !pen.is_for_fingers { 0.66 } else { pen.unit };
    let pen = &mut Pen { unit, ..pen.again() };
    let u = pen.unit;
    let mut body = centred(screen.shrink2(vec2(16.0, 12.0) * u), vec2(940.0, 900.0) * u);
    let mut top = body.cut_top(40.0 * u);
    body.cut_top(6.0 * u);
    let title = pen.label(
        top,
        Align::Min,
        page.title,
        pen.fitted(page.title, pen.bold(26.0), 0.8 * top.width()),
    );
    top.cut_left(title.width() + 12.0 * u);
    // A finger's buttons cannot shrink, so they give up the room around their labels.
    let roomy = pen.button_rows(&page.buttons, body.width());
    let tight = (pen.is_for_fingers.then(|| pen.tight_rows(&page.buttons, body.width())))
        .filter(|tight| tight.len() < roomy.len());
    let (is_tight, rows) = (tight.is_some(), tight.unwrap_or(roomy));
    let mut footer = body.cut_bottom(pen.button_span(rows.len()) + (buttons::GAP + 4.0) * u);

    pen.badge(&mut top, page.badge);
    if let Some(note) = &page.note {
        pen.label(top, Align::Max, note, pen.fitted(note, pen.muted(15.0), top.width()));
    }
    if let Some(status) = status {
        pen.status(body.cut_bottom(38.0 * u), status, 13.5);
    }
    columns::draw(pen, body, page, scroll);
    footer.cut_top(4.0 * u);
    for row in &rows {
        footer.cut_top(buttons::GAP * u);
        let line = footer.cut_top(pen.button_height());
        match is_tight {
            true => pen.filled_row(line, &page.buttons, row, Some(page.focus), Target::Button),
            false => pen.button_row(line, &page.buttons, row, Some(page.focus), Target::Button),
        }
    }
}
