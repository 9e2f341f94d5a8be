//! The move that a newcomer is shown: a finger that swipes, or an arrow key that goes down.

use app::protocol::{Icon, TutorialCue};
use eframe::egui::emath::easing::cubic_in_out;
use eframe::egui::{Rect, Vec2, remap_clamp, vec2};
use engine::Direction::{Down, Left, Right, Up};

use super::context::DrawCtx;
use super::effects::pulse;
use super::icons::unit_vector;

/// A finger that lands, crosses the board, and lifts.
pub fn finger(cx: &DrawCtx<'_>, board: Rect, TutorialCue { direction, progress, .. }: TutorialCue) {
    let progress = progress.unwrap_or(0.6);
    let opacity =
        remap_clamp(progress, 0.0..=0.12, 0.0..=1.0) - remap_clamp(progress, 0.7..=0.88, 0.0..=1.0);
    let (travel, radius) = (unit_vector(direction) * board.size(), 22.0 * cx.unit);
    let from = board.center() - 0.27 * travel;
    let at = from + 0.54 * travel * cubic_in_out(remap_clamp(progress, 0.12..=0.7, 0.0..=1.0));
    let (fill, ink) = (cx.colours.accent, cx.colours.on_accent.gamma_multiply(opacity));
    let trail = Rect::from_two_pos(from, at).expand(0.6 * radius);
    cx.painter().rect_filled(trail, radius, fill.gamma_multiply(0.25 * opacity));
    cx.painter().circle_filled(at, radius, fill.gamma_multiply(opacity));
    cx.turned_icon(Icon::ARROW, direction, at, radius, ink);
}

pub fn keys(cx: &DrawCtx<'_>, area: Rect, cue: TutorialCue) {
    let pitch = area.height() / 2.0;
    let pressed = cue.progress.map_or(1.0, pulse);
    for (direction, x, y) in
        [(Up, 0.0, -0.4), (Left, -1.0, 0.6), (Down, 0.0, 0.6), (Right, 1.0, 0.6)]
    {
        let depth = if direction == cue.direction { pressed } else { 0.0 };
        let centre = area.center() + vec2(x, y) * pitch;
        let fill = cx.colours.surface.lerp_to_gamma(cx.colours.accent, depth);
        let ink = if depth > 0.5 { cx.colours.on_accent } else { cx.colours.text };
        let key = Rect::from_center_size(centre, Vec2::splat(0.9 * pitch));
        cx.painter().rect_filled(key, 0.2 * pitch, fill);
        cx.turned_icon(Icon::ARROW, direction, centre, 0.5 * pitch, ink);
    }
}
