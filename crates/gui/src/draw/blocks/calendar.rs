//! A month of daily games, each day in the colour of its top tile.

use app::chars::tile_label;
use app::protocol::{CalendarView, DayView, Event, Target};
use eframe::egui::{Align, Rect, StrokeKind, vec2};

use crate::draw::pen::{Pen, colour};
use crate::draw::space::{Cut, centred, columns};

const WEEKDAYS: f32 = 24.0;
/// The most width of a day.
const DAY: f32 = 72.0;
const GAP: f32 = 4.0;

fn weeks(view: &CalendarView) -> f32 {
    (view.first_weekday + view.days.len()).div_ceil(7) as f32
}

/// At its most it has room for six weeks, so that every month has the same height.
pub fn wishes(pen: &Pen<'_>, view: &CalendarView, width: f32) -> [f32; 2] {
    let (u, least) = (pen.unit, pen.target(22.0) + GAP * pen.unit);
    [weeks(view) * least, 6.0 * (width / 7.0).min(DAY * u)].map(|days| WEEKDAYS * u + days)
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, view: &CalendarView) {
    let u = pen.unit;
    let mut month = centred(area, vec2(7.0 * DAY * u, area.height()));
    for (place, name) in columns(month.cut_top(WEEKDAYS * u), 7, 0.0).zip(view.weekdays) {
        pen.write(place, Align::Center, name, pen.muted(12.5));
    }
    let pitch = month.size() / vec2(7.0, weeks(view));
    for (index, shown) in view.days.iter().enumerate() {
        let at = view.first_weekday + index;
        let place =
            Rect::from_min_size(month.min + pitch * vec2((at % 7) as f32, (at / 7) as f32), pitch);
        if index == view.selected {
            pen.reveal(place, index as u64);
        }
        day(pen, place.shrink(GAP * u / 2.0), shown, index, index == view.selected);
    }
}

fn day(pen: &mut Pen<'_>, mut area: Rect, day: &DayView, index: usize, is_selected: bool) {
    let (u, colours, number) = (pen.unit, pen.colours, (index + 1).to_string());
    let (fill, ink) = match day.tile.map(|tile| pen.theme.tile(tile)) {
        Some(fill) => (colour(fill), colour(pen.theme.text_on(fill))),
        None if day.can_be_played => (colours.surface, colours.text),
        None => (colours.background, colours.muted),
    };
    let name = day.tile.map_or(number.clone(), |tile| pen.text.fact(&number, tile));
    pen.pressable(area, &name, fill, Event::Click(Target::Row(index)));
    if is_selected || day.is_today {
        let stroke = if is_selected { (3.0 * u, colours.accent) } else { (1.5 * u, colours.muted) };
        pen.painter().rect_stroke(area, 10.0 * u, stroke, StrokeKind::Inside);
    }
    area = area.shrink(3.0 * u);
    if let Some(tile) = day.tile {
        let (label, place) = (tile_label(tile, 5), area.cut_bottom(0.55 * area.height()));
        pen.write(
            place,
            Align::Center,
            &label,
            pen.fitted(&label, pen.bold(15.0).coloured(ink), place.width()),
        );
    }
    pen.write(
        area,
        Align::Center,
        &number,
        pen.plain(if day.tile.is_some() { 11.5 } else { 15.0 }).coloured(ink),
    );
}
