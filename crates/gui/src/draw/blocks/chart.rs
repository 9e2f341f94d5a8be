//! A chart on a panel, with its scale at the left.

use app::protocol::{ChartView, Event, Series, Target};
use eframe::egui::{Align, Mesh, Pos2, Rect, Sense, Shape, Stroke, pos2, vec2};

use crate::draw::board;
use crate::draw::context::DrawCtx;
use crate::draw::layout::RectCut;

pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, view: &ChartView) {
    let (u, font) = (cx.unit, cx.muted(11.0));
    // A chart beside a board has no space for a heading, so its title goes under it.
    if view.cursor.is_none() {
        cx.heading(&mut area, view.title);
    }
    area = area.shrink2(vec2(0.0, 2.0 * u));
    cx.panel(area, cx.colours.surface);
    let mut plot = area.shrink2(vec2(12.0, 16.0) * u);
    if view.cursor.is_some() {
        let title = plot.cut_bottom(10.0 * u).translate(vec2(0.0, 8.0 * u));
        cx.write_fitted(title, Align::Center, view.title, font);
    }
    let labels =
        plot.cut_left(view.y_ticks.iter().map(|it| cx.width(&it.1, font)).fold(0.0, f32::max));
    plot.cut_left(10.0 * u);
    for (height, label) in &view.y_ticks {
        let y = point(plot, 0.0, *height).y;
        cx.write(Rect::from_x_y_ranges(labels.x_range(), y..=y), Align::Max, label, font);
        cx.painter().hline(plot.x_range(), y, (1.0, font.colour.gamma_multiply(0.25)));
    }
    match &view.series {
        Series::Lines(curves) => {
            for (curve, tone) in curves {
                let points = curve.iter().map(|&(x, y)| point(plot, x, y));
                cx.painter().line(points.collect(), (2.0 * u, cx.colours.tone(*tone)));
            }
        }
        series => area_series(cx, plot, &series.heights((area.width() / (2.0 * u)) as usize)),
    }
    tiles(cx, plot, view);
    if let Some(x) = view.cursor {
        let x = point(plot, x, 0.0).x;
        cx.painter().vline(x, plot.y_range().expand(4.0 * u), (1.5, cx.colours.text));
    }
    for mark in &view.marks {
        let (at, colours) = (point(plot, mark.x, mark.y), cx.colours);
        cx.painter().circle(at, 4.0 * u, colours.warning, (1.5, colours.surface));
    }
    if view.moves.is_some() {
        handle_clicks(cx, area, plot, view);
    }
}

fn point(plot: Rect, x: f32, y: f32) -> Pos2 {
    plot.lerp_inside([x, 1.0 - y])
}

fn area_series(cx: &DrawCtx<'_>, plot: Rect, heights: &[f32]) {
    let (u, accent) = (cx.unit, cx.colours.accent);
    let x = |index: usize| {
        if heights.len() > 1 { index as f32 / (heights.len() - 1) as f32 } else { 0.5 }
    };
    let points: Vec<_> = heights.iter().enumerate().map(|(i, &y)| point(plot, x(i), y)).collect();
    let mut shade = Mesh::default();
    for (index, at) in (0..).step_by(2).zip(&points) {
        let opacity = 0.04 + 0.26 * (plot.bottom() - at.y) / plot.height();
        shade.colored_vertex(*at, accent.gamma_multiply(opacity));
        shade.colored_vertex(pos2(at.x, plot.bottom()), accent.gamma_multiply(0.04));
        if index > 0 {
            shade.add_triangle(index - 2, index - 1, index);
            shade.add_triangle(index - 1, index, index + 1);
        }
    }
    cx.painter().add(shade);
    // Segment by segment, since the joins of a jagged path grow spikes.
    let stroke = Stroke::new(1.8 * u, accent);
    cx.painter()
        .extend(points.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], stroke)));
    let dot = if points.len() as f32 * 12.0 * u < plot.width() { 3.2 * u } else { 0.9 * u };
    cx.painter().extend(points.iter().map(|&at| Shape::circle_filled(at, dot, accent)));
}

/// Tiles are placed largest first, skipping any that would overlap.
fn tiles(cx: &DrawCtx<'_>, plot: Rect, view: &ChartView) {
    let (u, mut free) = (cx.unit, f32::INFINITY);
    for &(x, tile) in view.tiles.iter().rev() {
        let top = point(plot, x, 1.0);
        let rect = Rect::from_center_size(top - vec2(0.0, 4.0 * u), vec2(30.0, 17.0) * u.max(0.9));
        if rect.right() < free {
            let stroke = (1.0, cx.colours.muted.gamma_multiply(0.25));
            cx.painter().vline(top.x, plot.y_range(), stroke);
            board::draw_tile(cx, rect, tile, 1.0);
            free = rect.left();
        }
    }
}

/// A mouse can drag along the chart. A finger's drag scrolls the page instead.
fn handle_clicks(cx: &mut DrawCtx<'_>, area: Rect, plot: Rect, view: &ChartView) {
    let response = cx.sense(area, view.title, Sense::CLICK);
    let (is_touched, origin, latest) = cx.ui.input(|input| {
        (input.has_touch_screen(), input.pointer.press_origin(), input.pointer.latest_pos())
    });
    let is_dragging =
        !is_touched && response.contains_pointer() && origin.is_some_and(|at| area.contains(at));
    let Some(pointer) = latest.filter(|_| response.clicked() || is_dragging) else { return };
    let is_near = |at: Pos2| at.distance(pointer) < 12.0 * cx.unit;
    let near = view.marks.iter().find(|mark| is_near(point(plot, mark.x, mark.y)));
    let under = view.move_at((pointer.x - plot.left()) / plot.width());
    if let Some(number) = near.map(|mark| mark.number).or(under) {
        cx.send(Event::Click(Target::Seek(number)));
    }
}
