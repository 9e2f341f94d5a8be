//! A row of moves to jump to.

use app::protocol::{Event, Tab, Tabs, Target};
use eframe::egui::{Align, Rect, vec2};

use crate::draw::context::{DrawCtx, Font};
use crate::draw::layout::{RectCut, centred};

const HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;

/// Includes the gap under the tabs.
pub fn height(cx: &DrawCtx<'_>) -> f32 {
    cx.touch_size(HEIGHT) + GAP * cx.unit
}

pub fn min_width(cx: &DrawCtx<'_>, view: &Tabs) -> f32 {
    view.tabs.iter().map(|tab| width(cx, tab) + GAP * cx.unit).sum()
}

/// Wide enough for its label in the smallest font, and for a finger.
fn width(cx: &DrawCtx<'_>, tab: &Tab) -> f32 {
    (cx.width(tab.label, Font { size: 10.0, ..cx.plain(0.0) }) + 4.0).max(cx.touch_size(0.0))
}

pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, view: &Tabs) {
    let (u, language, colours, count) = (cx.unit, cx.language, cx.colours, view.tabs.len());
    let mut area =
        centred(area.cut_top(cx.touch_size(HEIGHT)), vec2(130.0 * u * count as f32, f32::INFINITY));
    let spare = (area.width() + GAP * u - min_width(cx, view)) / count as f32;
    for tab @ &Tab { number, label, tone, detail } in &view.tabs {
        let rect = area.cut_left(width(cx, tab) + spare);
        area.cut_left(GAP * u);
        let name = tab.spoken(language);
        let response =
            cx.clickable(rect, &name, colours.surface, Event::Click(Target::Seek(number)));
        if Some(number) == view.selected {
            cx.mark_selected(rect, &response);
        }
        detail.into_iter().for_each(|text| cx.tooltip(&response, text));
        let mut lines = rect.shrink2(vec2(1.0, 4.0 * u));
        let title = if count > 3 { number.to_string() } else { language.move_number(number) };
        let top = lines.cut_top(0.55 * lines.height());
        cx.write_fitted(top, Align::Center, &title, cx.bold(15.0));
        cx.write_fitted(lines, Align::Center, label, cx.plain(12.0).coloured(colours.tone(tone)));
    }
}
