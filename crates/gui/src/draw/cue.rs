//! The move that a newcomer is shown: a finger that swipes, or an arrow key that goes down.

use app::protocol::Cue;
use eframe::egui::emath::easing::cubic_in_out;
use eframe::egui::{Rect, Vec2, remap_clamp, vec2};
use engine::Direction::{Down, Left, Right, Up};

use super::flourishes::there_and_back;
use super::icons::{Icon, heading};
use super::pen::Pen;

/// It lands, crosses the board, and lifts.
pub fn finger(pen: &Pen<'_>, board: Rect, Cue { direction, progress, .. }: Cue) {
    let progress = progress.unwrap_or(0.6);
    let opacity =
        remap_clamp(progress, 0.0..=0.12, 0.0..=1.0) - remap_clamp(progress, 0.7..=0.88, 0.0..=1.0);
    let (way, radius) = (heading(direction) * board.size(), 22.0 * pen.unit);
    let from = board.center() - 0.27 * way;
    let at = from + 0.54 * way * cubic_in_out(remap_clamp(progress, 0.12..=0.7, 0.0..=1.0));
    let (fill, ink) = (pen.colours.accent, pen.colours.on_accent.gamma_multiply(opacity));
    let trail = Rect::from_two_pos(from, at).expand(0.6 * radius);
    pen.painter().rect_filled(trail, radius, fill.gamma_multiply(0.25 * opacity));
    pen.painter().circle_filled(at, radius, fill.gamma_multiply(opacity));
    Icon::Arrow(direction).draw(pen.painter(), at, radius, ink);
}

pub fn keys(pen: &Pen<'_>, area: Rect, cue: Cue) {
    let pitch = area.height() / 2.0;
    let pressed = cue.progress.map_or(1.0, there_and_back);
    for (direction, x, y) in
        [(Up, 0.0, -0.4), (Left, -1.0, 0.6), (Down, 0.0, 0.6), (Right, 1.0, 0.6)]
    {
        let depth = if direction == cue.direction { pressed } else { 0.0 };
        let centre = area.center() + vec2(x, y) * pitch;
        let fill = pen.colours.surface.lerp_to_gamma(pen.colours.accent, depth);
        let ink = if depth > 0.5 { pen.colours.on_accent } else { pen.colours.text };
        pen.painter().rect_filled(
            Rect::from_center_size(centre, Vec2::splat(0.9 * pitch)),
            0.2 * pitch,
            fill,
        );
        Icon::Arrow(direction).draw(pen.painter(), centre, 0.5 * pitch, ink);
    }
}
