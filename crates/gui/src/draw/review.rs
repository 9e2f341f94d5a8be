//! A review: its key moments, the whole game's chart, and one move's lesson.

use app::protocol::{Event, MomentView, ReviewView, Target};
use eframe::egui::{Align, Rect, Sense, StrokeKind, Vec2, vec2};

use super::page::is_wide;
use super::pen::{Font, Pen};
use super::space::{Cut, centred};
use super::{board, chart, lesson};

const MOMENTS: f32 = 44.0;
const GAP: f32 = 4.0;

/// The moments never scroll out of view. `by_keys` scrolls the rest.
pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &ReviewView<'_>, by_keys: Vec2) {
    let (u, is_wide) = (pen.unit, is_wide(pen, area));
    let widths: Vec<_> = view.moments.iter().map(|moment| least_width(pen, moment)).collect();
    let least = widths.iter().map(|width| width + GAP * u).sum();
    let mut side = if is_wide { area.cut_right((0.38 * area.width()).max(least)) } else { area };
    if !view.moments.is_empty() {
        moments(pen, side.cut_top(pen.target(MOMENTS)), view, &widths);
        side.cut_top(6.0 * u);
    }
    if is_wide {
        area.cut_right(24.0 * u);
        lesson::draw_alone(pen, area, &view.lesson);
    }
    pen.scrolled(side, "review", |pen, sheet| {
        pen.ui.scroll_with_delta(by_keys);
        let height =
            if is_wide { 170.0 * u } else { (0.25 * side.height()).clamp(96.0 * u, 170.0 * u) };
        outlook(pen, sheet.cut_top(height), view);
        if !is_wide {
            lesson::draw(pen, sheet, side.height() - height, &view.lesson);
        }
        summary(pen, sheet, view);
    });
}

/// Room for its grade in the smallest letters, and for a finger.
fn least_width(pen: &Pen<'_>, moment: &MomentView) -> f32 {
    (pen.width(moment.label, Font { size: 10.0, ..pen.plain(0.0) }) + 4.0).max(pen.target(0.0))
}

/// `widths` are the least that each may have.
fn moments(pen: &mut Pen<'_>, area: Rect, view: &ReviewView<'_>, widths: &[f32]) {
    let (u, text, colours, count) = (pen.unit, pen.text, pen.colours, view.moments.len());
    let mut area = centred(area, vec2(130.0 * u * count as f32, area.height()));
    let spare = (area.width() + GAP * u - widths.iter().sum::<f32>()) / count as f32 - GAP * u;
    for (width, &MomentView { number, label, grade, reason }) in widths.iter().zip(&view.moments) {
        let place = area.cut_left(width + spare);
        area.cut_left(GAP * u);
        let name = text.fact(text.move_number(number), label);
        let response =
            pen.pressable(place, &name, colours.surface, Event::Click(Target::Seek(number)));
        if number == view.number {
            pen.painter().rect_stroke(place, 10.0 * u, (2.0, colours.accent), StrokeKind::Inside);
            pen.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        reason.into_iter().for_each(|reason| pen.tooltip(&response, reason));
        let mut lines = place.shrink2(vec2(1.0, 4.0 * u));
        let title = if count > 3 { number.to_string() } else { text.move_number(number) };
        for (line, words, font) in [
            (lines.cut_top(0.55 * lines.height()), &title[..], pen.bold(15.0)),
            (lines, label, pen.plain(12.0).coloured(colours.graded(Some(grade)))),
        ] {
            pen.write(line, Align::Center, words, pen.fitted(words, font, line.width()));
        }
    }
}

fn outlook(pen: &mut Pen<'_>, area: Rect, view: &ReviewView<'_>) {
    let (u, colours, chart) = (pen.unit, pen.colours, view.chart);
    let heights = chart.heights((area.width() / (2.0 * u)) as usize);
    let plot = chart::draw(pen, area, &heights, &view.scale);
    pen.write(
        plot.with_min_y(plot.bottom() - 16.0 * u),
        Align::Min,
        view.chart_title,
        pen.muted(11.0),
    );
    // The largest come first, and a smaller one that would touch them goes.
    let mut free = f32::INFINITY;
    for &(number, tile) in chart.big_tiles().iter().rev() {
        let top = chart::point(plot, chart.place_of(number + 1), 1.0);
        let place = Rect::from_center_size(top - vec2(0.0, 4.0 * u), vec2(30.0, 17.0) * u.max(0.9));
        if place.right() < free {
            pen.painter().vline(top.x, plot.y_range(), (1.0, colours.muted.gamma_multiply(0.25)));
            board::draw_tile(pen, place, tile, 1.0);
            free = place.left();
        }
    }
    let at = |number| chart::point(plot, chart.place_of(number), chart.height_at(number));
    pen.painter().vline(at(view.number).x, plot.y_range().expand(4.0 * u), (1.5, colours.text));
    for moment in &view.moments {
        pen.painter().circle(at(moment.number), 4.0 * u, colours.warning, (1.5, colours.surface));
    }
    // A mouse may be drawn along it. A finger's drag is left to scroll the page.
    let response = pen.sense(area, "outlook", Sense::CLICK);
    let (is_touched, origin, held) = pen.ui.input(|input| {
        (input.has_touch_screen(), input.pointer.press_origin(), input.pointer.latest_pos())
    });
    let is_drawn =
        !is_touched && response.contains_pointer() && origin.is_some_and(|at| area.contains(at));
    if let Some(pointer) = held.filter(|_| response.clicked() || is_drawn) {
        let near = view.moments.iter().find(|it| at(it.number).distance(pointer) < 12.0 * u);
        let under = chart.move_at((pointer.x - plot.left()) / plot.width());
        pen.send(Event::Click(Target::Seek(near.map_or(under, |moment| moment.number))));
    }
}

fn summary(pen: &mut Pen<'_>, sheet: &mut Rect, view: &ReviewView<'_>) {
    let u = pen.unit;
    if !view.summary.is_empty() {
        sheet.cut_top(10.0 * u);
        pen.paragraph(sheet, Align::Center, &view.summary, pen.bold(14.0));
    }
    pen.figures(sheet.cut_top(58.0 * u), &view.grades, 17.0);
    for note in &view.notes {
        pen.paragraph(sheet, Align::Min, note, pen.muted(12.5));
        sheet.cut_top(6.0 * u);
    }
}
