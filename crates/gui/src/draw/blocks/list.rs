//! A list, and beside or above it the preview of the chosen row.

use app::play::BoardView;
use app::protocol::{Event, List, ListRow, Target};
use app::text::Fact;
use eframe::egui::{Align, Rect, StrokeKind, vec2};
use engine::Board;

use crate::draw::board;
use crate::draw::columns::is_wide;
use crate::draw::pen::Pen;
use crate::draw::space::{Cut, centred};

const ROW: f32 = 38.0;
/// The height of the preview above a narrow list.
const STRIP: f32 = 92.0;
const FACTS: f32 = 52.0;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &List<'_>) {
    let u = pen.unit;
    if is_wide(pen, area) {
        preview(pen, area.cut_right(0.44 * area.width()), &view.preview);
        area.cut_right(24.0 * u);
    } else if area.height() > 420.0 * u {
        strip(pen, area.cut_top(STRIP * u), &view.preview);
        area.cut_top(6.0 * u);
    }
    let pitch = pen.target(ROW - 2.0) + 2.0 * u;
    pen.scrolled(area, "list", |pen, sheet| {
        let list = sheet.cut_top(view.count as f32 * pitch);
        let place = |index: usize| {
            Rect::from_min_size(
                list.min + vec2(0.0, index as f32 * pitch),
                vec2(list.width(), pitch),
            )
        };
        pen.reveal(place(view.selected), view.selected as u64);
        // There may be thousands, so only those in sight are put into words.
        let first = ((area.top() - list.top()) / pitch) as usize;
        for index in (first..view.count).take_while(|&index| place(index).top() < area.bottom()) {
            if let Some(row) = view.row(index) {
                entry(pen, place(index).shrink2(vec2(0.0, u)), &row, index, index == view.selected);
            }
        }
    });
}

fn entry(pen: &mut Pen<'_>, area: Rect, row: &ListRow, index: usize, is_chosen: bool) {
    let (u, name, details) = (pen.unit, row.spoken(pen.text), row.details.join(" · "));
    let fill = if is_chosen { pen.colours.surface } else { pen.colours.background };
    let response = pen.pressable(area, &name, fill, Event::Click(Target::Row(index)));
    if is_chosen {
        pen.painter().rect_stroke(area, 10.0 * u, (2.0, pen.colours.accent), StrokeKind::Inside);
        pen.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
    }
    if response.double_clicked() {
        pen.send(Event::Click(Target::Button(0)));
    }
    let mut rest = area.shrink2(vec2(5.0, 2.0) * u);
    if let Some((score, top)) = row.game {
        board::draw_tile(pen, centred(rest.cut_left(48.0 * u), vec2(48.0, 27.0) * u), top, 1.0);
        let line = rest.shrink2(vec2(8.0 * u, 0.0));
        rest.cut_right(
            pen.write(line, Align::Max, &pen.text.number(score), pen.bold(16.0)).width() + 8.0 * u,
        );
    }
    rest = rest.shrink2(vec2(8.0 * u, 0.0));
    let share = if details.is_empty() { 1.0 } else { 0.54 };
    pen.write(rest.cut_top(share * rest.height()), Align::Min, &row.title, pen.plain(14.0));
    pen.write(rest, Align::Min, &details, pen.muted(11.5));
}

/// A small board, with its figures beside it.
fn strip(pen: &mut Pen<'_>, mut area: Rect, (position, facts): &(Board, Vec<Fact>)) {
    let height = area.height();
    board::draw_and_describe(pen, area.cut_left(1.2 * height), &BoardView::from(position));
    for pair in facts.chunks(2) {
        pen.figures(area.cut_top(height / 2.0), pair, 13.0);
    }
}

fn preview(pen: &mut Pen<'_>, area: Rect, (position, facts): &(Board, Vec<Fact>)) {
    let row = FACTS * pen.unit;
    let size = board::size_within(position.size(), area.size() - vec2(0.0, 2.0 * row));
    let mut rest = centred(area, vec2(area.width(), size.y + 2.0 * row));
    board::draw_and_describe(pen, rest.cut_top(size.y), &BoardView::from(position));
    rest.cut_top(0.2 * row);
    for pair in facts.chunks(2) {
        pen.figures(centred(rest.cut_top(0.9 * row), vec2(380.0 * pen.unit, row)), pair, 14.0);
    }
}
