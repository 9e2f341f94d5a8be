//! A month of daily games, each day in the colour of its top tile.

use app::chars::tile_label;
use app::protocol::{CalendarView, DayView, Event, Target};
use eframe::egui::{Align, Rect, StrokeKind, vec2};

use super::pen::{Pen, colour};
use super::space::{Cut, centred, columns};

const FACTS: f32 = 66.0;
const WEEKDAYS: f32 = 24.0;
const WORDS: f32 = 56.0;
const GAP: f32 = 4.0;

pub fn draw(pen: &mut Pen<'_>, area: Rect, view: &CalendarView) {
    let u = pen.unit;
    let weeks = (view.first_weekday + view.days.len()).div_ceil(7) as f32;
    let (mut figures, mut month, mut words);
    if area.aspect_ratio() > 1.5 {
        month = centred(area, vec2(area.width(), (WEEKDAYS + 72.0 * weeks) * u));
        words = centred(
            month.cut_right(0.4 * area.width()),
            vec2(0.36 * area.width(), (FACTS + WORDS + 12.0) * u),
        );
        figures = words.cut_top(FACTS * u);
    } else {
        let side = (area.width() / 7.0).min(72.0 * u);
        month = centred(
            area,
            vec2(7.0 * side, (FACTS + WEEKDAYS + WORDS + 8.0) * u + 6.0 * side * 1.1),
        );
        (figures, words) = (month.cut_top(FACTS * u), month.cut_bottom(WORDS * u));
        month.cut_top(8.0 * u);
    }
    for (place, fact) in
        columns(figures.cut_top(FACTS * u), view.facts.len(), 8.0 * u).zip(&view.facts)
    {
        pen.panel(place, pen.colours.surface);
        pen.figure(place, fact, 22.0);
    }
    words.cut_top(10.0 * u);
    pen.paragraph(&mut words, Align::Center, &view.words, pen.plain(14.5));

    for (place, name) in columns(month.cut_top(WEEKDAYS * u), 7, 0.0).zip(view.weekdays) {
        pen.write(place, Align::Center, name, pen.muted(12.5));
    }
    let least = pen.target(0.0) + GAP * u;
    let pitch = vec2(month.width() / 7.0, ((month.height() - 1.0) / weeks).max(least));
    pen.scrolled(month, "month", |pen, sheet| {
        let corner = sheet.cut_top(weeks * pitch.y).min;
        for (index, shown) in view.days.iter().enumerate() {
            let at = view.first_weekday + index;
            let place =
                Rect::from_min_size(corner + pitch * vec2((at % 7) as f32, (at / 7) as f32), pitch);
            if index == view.selected {
                pen.reveal(place, index as u64);
            }
            day(pen, place.shrink(GAP * u / 2.0), shown, index, index == view.selected);
        }
    });
}

fn day(pen: &mut Pen<'_>, mut area: Rect, day: &DayView, index: usize, is_selected: bool) {
    let (u, colours, number) = (pen.unit, pen.colours, (index + 1).to_string());
    let (fill, ink) = match day.tile.map(|tile| pen.theme.tile(tile)) {
        Some(fill) => (colour(fill), colour(pen.theme.ink(fill))),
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
