//! What all pages share: a title above, and buttons below.

use app::protocol::{PageContent, PageView, StatusLine, Target};
use eframe::egui::{Align, Rect, vec2};

use super::pen::Pen;
use super::space::{Cut, centred};
use super::{buttons, calendar, editor, games, lesson, review, sheet, stats, watch};

/// From this width, in units, a page has two columns.
const TWO_COLUMNS: f32 = 600.0;

pub fn is_wide(pen: &Pen<'_>, area: Rect) -> bool {
    area.width() >= TWO_COLUMNS * pen.unit
}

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
    let title = pen.label(top, Align::Min, page.title, pen.bold(26.0));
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
        pen.status(body.cut_bottom(38.0 * u), status);
    }
    let by_keys = vec2(0.0, -scroll);
    match &page.content {
        PageContent::Sheet(view) => pen.scrolled(body, page.title, |pen, area| {
            pen.ui.scroll_with_delta(by_keys);
            sheet::draw(pen, area, view);
        }),
        PageContent::Stats(view) => pen.scrolled(body, page.title, |pen, area| {
            pen.ui.scroll_with_delta(by_keys);
            stats::draw(pen, area, view);
        }),
        PageContent::Progress { words, share } => {
            let mut middle = centred(body, vec2(260.0, 46.0) * u);
            pen.bar(middle.cut_bottom(8.0 * u), *share, pen.colours.accent);
            pen.label(middle, Align::Center, words, pen.plain(16.0));
        }
        PageContent::Games(view) => games::draw(pen, body, view),
        PageContent::Calendar(view) => calendar::draw(pen, body, view),
        PageContent::Watch(view) => watch::draw(pen, body, view),
        PageContent::Review(view) => review::draw(pen, body, view, by_keys),
        PageContent::Practice(view) => lesson::draw_alone(pen, body, view),
        PageContent::Editor(view) => editor::draw(pen, body, view),
    }
    footer.cut_top(4.0 * u);
    for row in &rows {
        footer.cut_top(buttons::GAP * u);
        let line = footer.cut_top(pen.button_height());
        match is_tight {
            true => pen.filled_row(line, &page.buttons, row, page.focus, Target::Button),
            false => pen.button_row(line, &page.buttons, row, Some(page.focus), Target::Button),
        }
    }
}
