//! A line over a shaded area, with a scale at its left.

use eframe::egui::{Align, Mesh, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::pen::Pen;
use super::space::Cut;

/// `shares` are from 0 to 1, and `scale` labels some of those heights. Returns the area of the plot.
pub fn draw(pen: &mut Pen<'_>, area: Rect, shares: &[f32], scale: &[(f32, String)]) -> Rect {
    let (u, font, accent) = (pen.unit, pen.muted(11.0), pen.colours.accent);
    pen.panel(area, pen.colours.surface);
    let mut plot = area.shrink2(vec2(12.0, 16.0) * u);
    let labels = plot.cut_left(scale.iter().map(|it| pen.width(&it.1, font)).fold(0.0, f32::max));
    plot.cut_left(10.0 * u);
    for (share, label) in scale {
        let y = point(plot, 0.0, *share).y;
        pen.write(Rect::from_x_y_ranges(labels.x_range(), y..=y), Align::Max, label, font);
        pen.painter().hline(plot.x_range(), y, (1.0, font.colour.gamma_multiply(0.25)));
    }
    let across = |index: usize| {
        if shares.len() > 1 { index as f32 / (shares.len() - 1) as f32 } else { 0.5 }
    };
    let points: Vec<_> =
        shares.iter().enumerate().map(|(i, &share)| point(plot, across(i), share)).collect();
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
    plot
}

pub fn point(plot: Rect, across: f32, up: f32) -> Pos2 {
    plot.lerp_inside([across, 1.0 - up])
}
