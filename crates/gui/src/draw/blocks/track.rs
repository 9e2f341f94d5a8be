//! A slider over the moves of a game.

use app::protocol::{Event, Target};
use eframe::egui::{Rect, Role, Sense, WidgetInfo, vec2};

use crate::draw::pen::Pen;
use crate::draw::space::centred;

pub fn height(pen: &Pen<'_>) -> f32 {
    pen.target(34.0)
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, position: u64, length: u64) {
    let area = centred(area, vec2(480.0 * pen.unit, area.height()));
    let line = centred(area, vec2(area.width() - 16.0 * pen.unit, 6.0 * pen.unit));
    let done = if length == 0 { 1.0 } else { position as f32 / length as f32 };
    pen.bar(line, done, pen.colours.accent);
    pen.painter().circle_filled(line.lerp_inside([done, 0.5]), 8.0 * pen.unit, pen.colours.accent);
    let response = pen.sense(area, "track", Sense::CLICK | Sense::DRAG);
    let label = pen.text.moves();
    response.widget_info(|| WidgetInfo {
        value: Some(position as f64),
        ..WidgetInfo::labeled(Role::Slider, true, label)
    });
    if let Some(at) = response.interact_pointer_pos() {
        let done = f64::from((at.x - line.left()) / line.width());
        pen.send(Event::Click(Target::Seek((done * length as f64).round() as u64)));
    }
}
