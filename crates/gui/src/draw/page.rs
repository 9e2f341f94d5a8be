//! What all pages share: a title above their blocks, and buttons below.

use app::protocol::{PageView, StatusLine, Target};
use eframe::egui::{Align, Rect, vec2};

use super::context::DrawCtx;
use super::layout::{RectCut, centred};
use super::{buttons, columns};

/// `scroll` is in points, from the keyboard.
pub fn draw(
    cx: &mut DrawCtx<'_>,
    screen: Rect,
    page: &PageView<'_>,
    status: Option<&StatusLine>,
    scroll: f32,
) {
    // Scale the page down if its buttons would leave little space for the rest.
    let rows = cx.button_rows(&page.buttons, screen.width() - 32.0 * cx.unit).len();
    let is_crowded = cx.button_span(rows) > 0.24 * screen.height();
    let unit = if is_crowded && !cx.is_touch { 0.66 } else { cx.unit };
    let cx = &mut DrawCtx { unit, ..cx.reborrow() };
    let u = cx.unit;
    let mut body = centred(screen.shrink2(vec2(16.0, 12.0) * u), vec2(940.0, 900.0) * u);
    let mut top = body.cut_top(40.0 * u);
    body.cut_top(6.0 * u);
    let font = cx.fitted(page.title, cx.bold(26.0), 0.8 * top.width());
    let title = cx.label(top, Align::Min, page.title, font);
    top.cut_left(title.width() + 12.0 * u);
    // Touch targets cannot shrink, so they lose their padding instead.
    let roomy = cx.button_rows(&page.buttons, body.width());
    let tight = cx.tight_rows(&page.buttons, body.width());
    let rows = match cx.is_touch && tight.len() < roomy.len() {
        true => tight.iter().map(|row| cx.justify(row, body.width())).collect(),
        false => roomy,
    };
    let mut footer = body.cut_bottom(cx.button_span(rows.len()) + (buttons::GAP + 4.0) * u);

    cx.badge(&mut top, page.badge);
    if let Some(note) = &page.note {
        cx.label_fitted(top, Align::Max, note, cx.muted(15.0));
    }
    if let Some(status) = status {
        cx.status(body.cut_bottom(38.0 * u), status, 13.5);
    }
    columns::draw(cx, body, page, scroll);
    footer.cut_top(4.0 * u);
    for row in &rows {
        footer.cut_top(buttons::GAP * u);
        let line = footer.cut_top(cx.button_height());
        cx.button_row(line, &page.buttons, row, Some(page.focus), Target::Button);
    }
}
