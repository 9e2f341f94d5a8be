//! A list, and beside or above it the preview of the chosen row.

use app::play::BoardView;
use app::protocol::{Event, List, ListRow, Target};
use app::text::Fact;
use eframe::egui::{Align, Rect, vec2};
use engine::Board;

use crate::draw::board;
use crate::draw::columns::is_wide;
use crate::draw::context::DrawCtx;
use crate::draw::layout::{RectCut, centred};

const ROW: f32 = 38.0;
/// The height of the preview above a narrow list.
const COMPACT_PREVIEW: f32 = 92.0;
const FACTS: f32 = 52.0;

pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, view: &List<'_>) {
    let u = cx.unit;
    if is_wide(cx, area) {
        preview(cx, area.cut_right(0.44 * area.width()), &view.preview);
        area.cut_right(24.0 * u);
    } else if area.height() > 420.0 * u {
        compact_preview(cx, area.cut_top(COMPACT_PREVIEW * u), &view.preview);
        area.cut_top(6.0 * u);
    }
    let pitch = cx.touch_size(ROW - 2.0) + 2.0 * u;
    cx.scroll_area(area, "list", |cx, rest| {
        let list = rest.cut_top(view.count as f32 * pitch);
        let rect = |index: usize| {
            let corner = list.min + vec2(0.0, index as f32 * pitch);
            Rect::from_min_size(corner, vec2(list.width(), pitch))
        };
        cx.scroll_into_view(rect(view.selected), view.selected as u64);
        // There may be thousands of rows, so only the visible ones are formatted.
        let first = ((area.top() - list.top()) / pitch) as usize;
        for index in (first..view.count).take_while(|&index| rect(index).top() < area.bottom()) {
            if let Some(row) = view.row(index) {
                let area = rect(index).shrink2(vec2(0.0, u));
                draw_row(cx, area, &row, index, index == view.selected);
            }
        }
    });
}

fn draw_row(cx: &mut DrawCtx<'_>, area: Rect, row: &ListRow, index: usize, is_selected: bool) {
    let (u, name, details) = (cx.unit, row.spoken(cx.language), row.details.join(" · "));
    let fill = if is_selected { cx.colours.surface } else { cx.colours.background };
    let response = cx.clickable(area, &name, fill, Event::Click(Target::Row(index)));
    if is_selected {
        cx.mark_selected(area, &response);
    }
    if response.double_clicked() {
        cx.send(Event::Click(Target::Button(0)));
    }
    let mut rest = area.shrink2(vec2(5.0, 2.0) * u);
    if let Some((score, top)) = row.game {
        board::draw_tile(cx, centred(rest.cut_left(48.0 * u), vec2(48.0, 27.0) * u), top, 1.0);
        let line = rest.shrink2(vec2(8.0 * u, 0.0));
        let written = cx.write(line, Align::Max, &cx.language.number(score), cx.bold(16.0));
        rest.cut_right(written.width() + 8.0 * u);
    }
    rest = rest.shrink2(vec2(8.0 * u, 0.0));
    let share = if details.is_empty() { 1.0 } else { 0.54 };
    cx.write(rest.cut_top(share * rest.height()), Align::Min, &row.title, cx.plain(14.0));
    cx.write(rest, Align::Min, &details, cx.muted(11.5));
}

/// A small board, with its facts beside it.
fn compact_preview(cx: &mut DrawCtx<'_>, mut area: Rect, (position, facts): &(Board, Vec<Fact>)) {
    let height = area.height();
    board::draw(cx, area.cut_left(1.2 * height), &BoardView::from(position));
    for pair in facts.chunks(2) {
        cx.facts(area.cut_top(height / 2.0), pair, 13.0);
    }
}

fn preview(cx: &mut DrawCtx<'_>, area: Rect, (position, facts): &(Board, Vec<Fact>)) {
    let row = FACTS * cx.unit;
    let size = board::size_within(position.size(), area.size() - vec2(0.0, 2.0 * row));
    let mut rest = centred(area, vec2(area.width(), size.y + 2.0 * row));
    board::draw(cx, rest.cut_top(size.y), &BoardView::from(position));
    rest.cut_top(0.2 * row);
    for pair in facts.chunks(2) {
        cx.facts(centred(rest.cut_top(0.9 * row), vec2(380.0 * cx.unit, row)), pair, 14.0);
    }
}
