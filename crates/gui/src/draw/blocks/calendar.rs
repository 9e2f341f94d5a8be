//! A month of daily games, each day in the colour of its top tile.

use app::chars::tile_label;
use app::protocol::{CalendarView, DayView, Event, Target};
use eframe::egui::{Align, Rect, StrokeKind, vec2};

use crate::draw::context::{DrawCtx, colour};
use crate::draw::layout::{RectCut, centred, columns};

const WEEKDAYS: f32 = 24.0;
/// The maximum width of a day.
const DAY: f32 = 72.0;
const GAP: f32 = 4.0;

fn weeks(view: &CalendarView) -> f32 {
    (view.first_weekday + view.days.len()).div_ceil(7) as f32
}

/// The maximum height fits six weeks, so that every month has the same height.
pub fn height_hints(cx: &DrawCtx<'_>, view: &CalendarView, width: f32) -> [f32; 2] {
    let (u, min) = (cx.unit, cx.touch_size(22.0) + GAP * cx.unit);
    [weeks(view) * min, 6.0 * (width / 7.0).min(DAY * u)].map(|days| WEEKDAYS * u + days)
}

pub fn draw(cx: &mut DrawCtx<'_>, area: Rect, view: &CalendarView) {
    let u = cx.unit;
    let mut month = centred(area, vec2(7.0 * DAY * u, area.height()));
    for (rect, name) in columns(month.cut_top(WEEKDAYS * u), 7, 0.0).zip(view.weekdays) {
        cx.write(rect, Align::Center, name, cx.muted(12.5));
    }
    let pitch = month.size() / vec2(7.0, weeks(view));
    for (index, shown) in view.days.iter().enumerate() {
        let at = view.first_weekday + index;
        let rect =
            Rect::from_min_size(month.min + pitch * vec2((at % 7) as f32, (at / 7) as f32), pitch);
        if index == view.selected {
            cx.scroll_into_view(rect, index as u64);
        }
        day(cx, rect.shrink(GAP * u / 2.0), shown, index, index == view.selected);
    }
}

fn day(cx: &mut DrawCtx<'_>, mut area: Rect, day: &DayView, index: usize, is_selected: bool) {
    let (u, colours, number) = (cx.unit, cx.colours, (index + 1).to_string());
    let (fill, ink) = match day.tile.map(|tile| cx.theme.tile(tile)) {
        Some(fill) => (colour(fill), colour(cx.theme.text_on(fill))),
        None if day.can_be_played => (colours.surface, colours.text),
        None => (colours.background, colours.muted),
    };
    let name = day.tile.map_or(number.clone(), |tile| cx.language.fact(&number, tile));
    cx.clickable(area, &name, fill, Event::Click(Target::Row(index)));
    if is_selected || day.is_today {
        let stroke = if is_selected { (3.0 * u, colours.accent) } else { (1.5 * u, colours.muted) };
        cx.painter().rect_stroke(area, 10.0 * u, stroke, StrokeKind::Inside);
    }
    area = area.shrink(3.0 * u);
    if let Some(tile) = day.tile {
        let (label, rect) = (tile_label(tile, 5), area.cut_bottom(0.55 * area.height()));
        cx.write_fitted(rect, Align::Center, &label, cx.bold(15.0).coloured(ink));
    }
    let font = cx.plain(if day.tile.is_some() { 11.5 } else { 15.0 });
    cx.write(area, Align::Center, &number, font.coloured(ink));
}
