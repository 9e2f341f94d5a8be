//! A slider over the moves of a game.

use app::protocol::{Event, Target};
use eframe::egui::{Rect, Role, Sense, WidgetInfo, vec2};

use crate::draw::context::DrawCtx;
use crate::draw::layout::centred;

pub fn height(cx: &DrawCtx<'_>) -> f32 {
    cx.touch_size(34.0)
}

pub fn draw(cx: &mut DrawCtx<'_>, area: Rect, position: u64, length: u64) {
    let area = centred(area, vec2(480.0 * cx.unit, area.height()));
    let line = centred(area, vec2(area.width() - 16.0 * cx.unit, 6.0 * cx.unit));
    let done = if length == 0 { 1.0 } else { position as f32 / length as f32 };
    cx.bar(line, done, cx.colours.accent);
    cx.painter().circle_filled(line.lerp_inside([done, 0.5]), 8.0 * cx.unit, cx.colours.accent);
    let response = cx.sense(area, "track", Sense::CLICK | Sense::DRAG);
    let label = cx.language.moves();
    response.widget_info(|| WidgetInfo {
        value: Some(position as f64),
        ..WidgetInfo::labeled(Role::Slider, true, label)
    });
    if let Some(at) = response.interact_pointer_pos() {
        let done = f64::from((at.x - line.left()) / line.width());
        cx.send(Event::Click(Target::Seek((done * length as f64).round() as u64)));
    }
}
