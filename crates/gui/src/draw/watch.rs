//! A replay: its board, and a track to seek along.

use app::protocol::WatchView;
use app::protocol::{Event, Target};
use eframe::egui::{Rect, Role, Sense, WidgetInfo, vec2};

use super::pen::Pen;
use super::space::{Cut, centred};
use super::{board, chart};

const TRACK: f32 = 34.0;
const FACTS: f32 = 46.0;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &WatchView) {
    let (u, controls) = (pen.unit, (TRACK + FACTS) * pen.unit);
    let mut rest = if area.aspect_ratio() > 2.0 {
        let side = area.cut_right(0.5 * area.width());
        board::draw_and_describe(pen, area, &view.board);
        centred(side, vec2(side.width(), controls))
    } else {
        let size = board::size_within(view.board.size(), area.size() - vec2(0.0, controls));
        let mut all = centred(area, vec2(size.x.max(320.0 * u), size.y + controls));
        board::draw_and_describe(pen, all.cut_top(size.y), &view.board);
        all
    };
    track(pen, rest.cut_top(TRACK * u), view);
    pen.figures(rest, &view.facts, 17.0);
}

fn track(pen: &mut Pen<'_>, area: Rect, view: &WatchView) {
    let line = centred(area, vec2(area.width() - 16.0 * pen.unit, 6.0 * pen.unit));
    let share = if view.length == 0 { 1.0 } else { view.position as f32 / view.length as f32 };
    pen.bar(line, share, pen.colours.accent);
    pen.painter().circle_filled(chart::point(line, share, 0.5), 8.0 * pen.unit, pen.colours.accent);
    let response = pen.sense(area, "track", Sense::CLICK | Sense::DRAG);
    let label = pen.text.moves();
    response.widget_info(|| WidgetInfo {
        value: Some(view.position as f64),
        ..WidgetInfo::labeled(Role::Slider, true, label)
    });
    if let Some(at) = response.interact_pointer_pos() {
        let share = f64::from((at.x - line.left()) / line.width());
        pen.send(Event::Click(Target::Seek((share * view.length as f64).round() as u64)));
    }
}
