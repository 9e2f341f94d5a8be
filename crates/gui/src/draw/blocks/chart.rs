//! A chart on a panel, with its scale at the left.

use app::protocol::{ChartView, Event, Series, Target};
use eframe::egui::{Align, Mesh, Pos2, Rect, Sense, Shape, Stroke, pos2, vec2};

use crate::draw::board;
use crate::draw::pen::Pen;
use crate::draw::space::Cut;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &ChartView) {
    let (u, font) = (pen.unit, pen.muted(11.0));
    // One that goes with a board has no room for a heading, and is named in a corner.
    if view.cursor.is_none() {
        pen.heading(&mut area, view.title);
    }
    area = area.shrink2(vec2(0.0, 2.0 * u));
    pen.panel(area, pen.colours.surface);
    let mut plot = area.shrink2(vec2(12.0, 16.0) * u);
    let labels =
        plot.cut_left(view.scale.iter().map(|it| pen.width(&it.1, font)).fold(0.0, f32::max));
    plot.cut_left(10.0 * u);
    for (height, label) in &view.scale {
        let y = point(plot, 0.0, *height).y;
        pen.write(Rect::from_x_y_ranges(labels.x_range(), y..=y), Align::Max, label, font);
        pen.painter().hline(plot.x_range(), y, (1.0, font.colour.gamma_multiply(0.25)));
    }
    match &view.series {
        Series::Lines(curves) => {
            for (curve, tone) in curves {
                let points = curve.iter().map(|&(across, up)| point(plot, across, up));
                pen.painter().line(points.collect(), (2.0 * u, pen.colours.toned(*tone)));
            }
        }
        series => shaded(pen, plot, &series.heights((area.width() / (2.0 * u)) as usize)),
    }
    tiles(pen, plot, view);
    if let Some(across) = view.cursor {
        // Out of the way of scores, which rise from the left.
        let align = if matches!(view.series, Series::Lines(_)) { Align::Max } else { Align::Min };
        pen.write(plot.with_min_y(plot.bottom() - 16.0 * u), align, view.title, font);
        let x = point(plot, across, 0.0).x;
        pen.painter().vline(x, plot.y_range().expand(4.0 * u), (1.5, pen.colours.text));
    }
    for mark in &view.marks {
        let (at, colours) = (point(plot, mark.across, mark.up), pen.colours);
        pen.painter().circle(at, 4.0 * u, colours.warning, (1.5, colours.surface));
    }
    if view.moves.is_some() {
        take_clicks(pen, area, plot, view);
    }
}

fn point(plot: Rect, across: f32, up: f32) -> Pos2 {
    plot.lerp_inside([across, 1.0 - up])
}

fn shaded(pen: &Pen<'_>, plot: Rect, heights: &[f32]) {
    let (u, accent) = (pen.unit, pen.colours.accent);
    let across = |index: usize| {
        if heights.len() > 1 { index as f32 / (heights.len() - 1) as f32 } else { 0.5 }
    };
    let points: Vec<_> =
        heights.iter().enumerate().map(|(i, &up)| point(plot, across(i), up)).collect();
    let mut shade = Mesh::default();
    for (index, at) in (0..).step_by(2).zip(&points) {
        shade.colored_vertex(
            *at,
            accent.gamma_multiply(0.04 + 0.26 * (plot.bottom() - at.y) / plot.height()),
        );
        shade.colored_vertex(pos2(at.x, plot.bottom()), accent.gamma_multiply(0.04));
        if index > 0 {
            shade.add_triangle(index - 2, index - 1, index);
            shade.add_triangle(index - 1, index, index + 1);
        }
    }
    pen.painter().add(shade);
    // Segment by segment, since the joins of a jagged path grow spikes.
    let stroke = Stroke::new(1.8 * u, accent);
    pen.painter()
        .extend(points.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], stroke)));
    let dot = if points.len() as f32 * 12.0 * u < plot.width() { 3.2 * u } else { 0.9 * u };
    pen.painter().extend(points.iter().map(|&at| Shape::circle_filled(at, dot, accent)));
}

/// The largest come first, and a smaller one that would touch them goes.
fn tiles(pen: &Pen<'_>, plot: Rect, view: &ChartView) {
    let (u, mut free) = (pen.unit, f32::INFINITY);
    for &(across, tile) in view.tiles.iter().rev() {
        let top = point(plot, across, 1.0);
        let place = Rect::from_center_size(top - vec2(0.0, 4.0 * u), vec2(30.0, 17.0) * u.max(0.9));
        if place.right() < free {
            pen.painter().vline(
                top.x,
                plot.y_range(),
                (1.0, pen.colours.muted.gamma_multiply(0.25)),
            );
            board::draw_tile(pen, place, tile, 1.0);
            free = place.left();
        }
    }
}

/// A mouse may be drawn along it. A finger's drag is left to scroll the page.
fn take_clicks(pen: &mut Pen<'_>, area: Rect, plot: Rect, view: &ChartView) {
    let response = pen.sense(area, view.title, Sense::CLICK);
    let (is_touched, origin, held) = pen.ui.input(|input| {
        (input.has_touch_screen(), input.pointer.press_origin(), input.pointer.latest_pos())
    });
    let is_drawn =
        !is_touched && response.contains_pointer() && origin.is_some_and(|at| area.contains(at));
    let Some(pointer) = held.filter(|_| response.clicked() || is_drawn) else { return };
    let is_near = |at: Pos2| at.distance(pointer) < 12.0 * pen.unit;
    let near = view.marks.iter().find(|mark| is_near(point(plot, mark.across, mark.up)));
    let under = view.move_at((pointer.x - plot.left()) / plot.width());
    if let Some(number) = near.map(|mark| mark.number).or(under) {
        pen.send(Event::Click(Target::Seek(number)));
    }
}
