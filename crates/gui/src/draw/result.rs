//! The card that a finished game ends on.

use std::sync::Arc;

use app::protocol::{Banner, PlayView, ResultCard, Role, Target};
use eframe::egui::{Align, Galley, Rect, vec2};

use super::board;
use super::buttons::GAP;
use super::context::DrawCtx;
use super::layout::RectCut;

const PADDING: f32 = 14.0;
/// The side of the top tile, beside the score.
const TILE: f32 = 56.0;

fn lay_out_remarks(cx: &DrawCtx<'_>, card: &ResultCard, width: f32) -> Arc<Galley> {
    cx.lay_out(&card.remarks, cx.plain(14.0), width, usize::MAX, Align::Min)
}

/// The height in points of a card that is at least `width` wide.
pub fn height(cx: &DrawCtx<'_>, card: &ResultCard, width: f32) -> f32 {
    let remarks = lay_out_remarks(cx, card, width - 2.0 * PADDING * cx.unit).size().y;
    (2.0 * PADDING + TILE + 2.0 * GAP) * cx.unit + cx.button_height() + remarks
}

pub fn draw(
    cx: &mut DrawCtx<'_>,
    frame: Rect,
    play: &PlayView,
    banner: &Banner,
    card: &ResultCard,
) {
    let (u, side, language) = (cx.unit, cx.button_height(), cx.language);
    cx.card(frame);
    let mut area = frame.shrink(PADDING * u);
    let (mut top, bottom) = (area.cut_top(TILE * u), area.cut_bottom(side));
    let (close, others): (Vec<_>, Vec<_>) =
        (0..banner.buttons.len()).partition(|&index| banner.buttons[index].role == Role::Back);
    for (rect, row) in [(top.cut_right(side).cut_top(side), close), (bottom, others)] {
        cx.button_row(rect, (&banner.buttons, &row), Some(banner.focus), Target::Button);
    }
    let tile = top.cut_left(TILE * u);
    board::draw_tile(cx, tile, card.top_tile, 1.0);
    cx.describe(tile, || language.fact(language.top_tile(), card.top_tile));
    top = top.shrink2(vec2(10.0 * u, 0.0));
    cx.label_fitted(top.cut_top(0.42 * top.height()), Align::Min, banner.title, cx.bold(18.0));
    cx.describe(top, || language.fact(play.score.label, &play.score.value));
    let font = cx.fitted(&play.score.value, cx.bold(28.0), 0.6 * top.width());
    top.cut_left(cx.write(top, Align::Min, &play.score.value, font).width() + 8.0 * u);
    if let Some(note) = &banner.note {
        let font = cx.bold(15.0).coloured(cx.colours.accent);
        cx.label_fitted(top.translate(vec2(0.0, 3.0 * u)), Align::Min, note, font);
    }
    cx.paragraph(area, lay_out_remarks(cx, card, area.width()));
}
