//! What all pages share: the way back and a title above their blocks, and buttons below.

use app::protocol::{ButtonGroups, PageView, StatusLine, Target, wrap_rows};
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
    let (u, side, groups) = (cx.unit, cx.button_height(), ButtonGroups::of(&page.buttons));
    let mut body = centred(screen.shrink2(vec2(16.0, 12.0) * u), vec2(940.0, 900.0) * u);
    let mut top = body.cut_top(side);
    body.cut_top(6.0 * u);
    if let Some(index) = groups.back {
        let has_focus = page.focus == index;
        cx.button(top.cut_left(side), &page.buttons[index], Target::Button(index), has_focus);
        top.cut_left(12.0 * u);
    }
    // The status takes the title's place, so that nothing moves for it.
    match status {
        Some(status) => cx.status(top, status, 13.5),
        None => title(cx, top, page),
    }
    footer(cx, &mut body, page, &groups);
    columns::draw(cx, body, page, scroll);
}

fn title(cx: &mut DrawCtx<'_>, mut area: Rect, page: &PageView<'_>) {
    let mut lines = [area; 2];
    if page.note.is_some() || page.badge.is_some() {
        lines = [area.cut_top(0.6 * area.height()), area];
    }
    cx.label_fitted(lines[0], Align::Min, page.title, cx.bold(21.0));
    cx.badge(&mut lines[1], page.badge);
    if let Some(note) = &page.note {
        cx.label_fitted(lines[1], Align::Min, note, cx.muted(13.5));
    }
}

/// Cuts its rows off the bottom of `body`. They depend on no label, so they stay as they are.
fn footer(cx: &mut DrawCtx<'_>, body: &mut Rect, page: &PageView<'_>, groups: &ButtonGroups) {
    let (u, gap) = (cx.unit, buttons::GAP * cx.unit);
    let icons = groups.primary.len().saturating_sub(1);
    let primary = cx.button_span(icons) + gap + if icons == 0 { 150.0 } else { 90.0 } * u;
    let secondary = groups.secondary.chunks(1).map(|group| (group, 96.0 * u));
    let (indices, widths): (Vec<_>, Vec<_>) = [(&groups.moves[..], cx.button_span(4))]
        .into_iter()
        .chain(secondary)
        .chain([(&groups.primary[..], primary)])
        .filter(|(group, _)| !group.is_empty())
        .unzip();
    for row in wrap_rows(&widths, gap, body.width()).into_iter().rev() {
        let wanted: f32 = row.iter().map(|(_, width)| width).sum();
        let line = body.cut_bottom(cx.button_height());
        let mut line = centred(line, vec2(2.0 * wanted + 160.0 * u, f32::INFINITY));
        let scale = (line.width() - gap * (row.len() - 1) as f32) / wanted;
        for (index, width) in row {
            let row = (&page.buttons[..], indices[index]);
            cx.button_row(line.cut_left(scale * width), row, Some(page.focus), Target::Button);
            line.cut_left(gap);
        }
        body.cut_bottom(gap);
    }
}
