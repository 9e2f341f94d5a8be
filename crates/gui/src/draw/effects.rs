//! Short animations over the board. Each is drawn from its progress alone.

use std::f32::consts::{PI, TAU};

use app::protocol::{PlayView, RunningEffect, VisualEffect};
use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::board::cell_rect;
use super::context::{DrawCtx, Font, colour};
use super::icons::unit_vector;

const SPARKS: usize = 14;
const CONFETTI: usize = 90;

pub fn progress(play: &PlayView, wanted: VisualEffect) -> Option<f32> {
    play.effects.iter().find(|it| it.effect == wanted).map(|it| it.progress)
}

/// Quickly from 0 to 1, and slowly back.
pub fn pulse(progress: f32) -> f32 {
    (PI * progress.sqrt()).sin()
}

/// How far a blocked move pushes the board, in units.
pub fn nudge_offset(play: &PlayView) -> Vec2 {
    let offset = |it: &RunningEffect| match it.effect {
        VisualEffect::Nudge(direction) => 7.0 * pulse(it.progress) * unit_vector(direction),
        _ => Vec2::ZERO,
    };
    play.effects.iter().map(offset).fold(Vec2::ZERO, |sum, it| sum + it)
}

pub fn draw(cx: &DrawCtx<'_>, screen: Rect, board: Rect, play: &PlayView) {
    let rect = |at| cell_rect(board, play.board.size(), at);
    for &RunningEffect { effect, progress, .. } in &play.effects {
        match effect {
            VisualEffect::Points(at, points) => floating_points(cx, rect(at), points, progress),
            VisualEffect::Burst(at, tile) => {
                burst(cx, rect(at), colour(cx.theme.tile(tile)), progress);
            }
            VisualEffect::Confetti => confetti(cx, screen, progress),
            // These animate things that are drawn elsewhere.
            VisualEffect::Nudge(_) | VisualEffect::NewBest | VisualEffect::Ending => {}
        }
    }
}

fn fade(progress: f32) -> f32 {
    1.0 - progress.powi(3)
}

/// The points rise from the tile's top edge, so that its number stays in view.
fn floating_points(cx: &DrawCtx<'_>, tile: Rect, points: u64, progress: f32) {
    let opacity = (8.0 * progress).min(fade(progress));
    let ink = cx.colours.background.gamma_multiply(opacity);
    let font =
        Font { size: (0.2 * tile.height()).max(12.0), bold: true, colour: Color32::PLACEHOLDER };
    let text = cx.lay_out(&format!("+{points}"), font, f32::INFINITY, 1, Align::Min);
    let centre = tile.center_top() + vec2(0.0, tile.height() * (0.12 - 0.4 * cubic_out(progress)));
    let pill = Rect::from_center_size(centre, text.size() + vec2(0.8, 0.15) * font.size);
    cx.painter().rect_filled(pill, font.size, cx.colours.text.gamma_multiply(0.85 * opacity));
    cx.painter().galley(centre - text.size() / 2.0, text, ink);
}

fn burst(cx: &DrawCtx<'_>, tile: Rect, fill: Color32, progress: f32) {
    let (side, out, fill) =
        (tile.height(), cubic_out(progress), fill.gamma_multiply(fade(progress)));
    let ring = Stroke::new(0.1 * side * (1.0 - out), fill);
    let (area, radius) = (tile.expand(0.35 * side * out), (0.1 + 0.3 * out) * side);
    cx.painter().rect_stroke(area, radius, ring, StrokeKind::Outside);
    for spark in 0..SPARKS {
        let direction = Vec2::angled(TAU * spark as f32 / SPARKS as f32);
        let at =
            tile.center() + direction * side * (0.55 + (0.5 + 0.5 * pseudo_random(spark, 0)) * out);
        let rim = Stroke::new(1.5, cx.colours.background.gamma_multiply(fade(progress)));
        cx.painter().circle(at, 0.075 * side * (1.0 - 0.7 * progress), fill, rim);
    }
}

/// Confetti in the tiles' colours, thrown up from the screen's two lower corners.
fn confetti(cx: &DrawCtx<'_>, screen: Rect, progress: f32) {
    let shades = cx.theme.tile_colours();
    for piece in 0..CONFETTI {
        let [across, up, spin, delay] = [0, 1, 2, 3].map(|kind| pseudo_random(piece, kind));
        let time = ((progress - 0.12 * delay) / 0.88).max(0.0);
        let thrown = 1.0 - (1.0 - time.min(1.0)).powi(6);
        let x = 0.85 * across * thrown + 0.015 * (14.0 * time + TAU * spin).sin();
        let y = 1.03 - (0.55 + 0.6 * up) * thrown + 0.75 * time.powi(2);
        let centre = screen.lerp_inside(vec2(if piece % 2 == 0 { x } else { 1.0 - x }, y));
        let along = Vec2::angled(TAU * spin + 16.0 * (spin - 0.5) * time) * 6.0 * cx.unit;
        // It turns over as it falls.
        let side = along.rot90() * 0.6 * (20.0 * time + TAU * up).cos().abs().max(0.2);
        let corners = [along + side, side - along, -along - side, along - side];
        let fill = colour(shades[3 + piece % 11]).gamma_multiply(1.0 - progress.powi(6));
        let corners = corners.map(|corner| centre + corner);
        cx.painter().add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
    }
}

/// From 0 to 1. It looks random, and is the same in every frame.
fn pseudo_random(index: usize, kind: usize) -> f32 {
    (index as f32 * [0.618_034, 0.414_214, 0.732_051, 0.302_776][kind] + 0.5).fract()
}
