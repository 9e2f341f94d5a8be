//! The card that a finished game ends on.

use std::sync::Arc;

use app::protocol::{Banner, PlayView, ResultCard};
use eframe::egui::{Align, Galley, Rect, vec2};

use super::buttons::GAP;
use super::context::DrawCtx;
use super::layout::{RectCut, columns};
use super::{board, tools};

const PADDING: f32 = 14.0;
/// The side of the top tile, beside the score.
const TILE: f32 = 60.0;

fn lay_out_remark(cx: &DrawCtx<'_>, text: &str, width: f32) -> Arc<Galley> {
    cx.lay_out(text, cx.plain(14.5), width, usize::MAX, Align::Min)
}

/// The height in points of a card that is at least `width` wide.
pub fn height(cx: &DrawCtx<'_>, card: &ResultCard, width: f32) -> f32 {
    let (u, width) = (cx.unit, width - 2.0 * PADDING * cx.unit);
    let remark =
        card.remark.as_ref().map_or(0.0, |it| lay_out_remark(cx, it, width).size().y + GAP * u);
    (2.0 * PADDING + TILE + 2.0 * GAP) * u + 2.0 * cx.button_height() + remark
}

pub fn draw(
    cx: &mut DrawCtx<'_>,
    frame: Rect,
    play: &PlayView,
    banner: &Banner,
    card: &ResultCard,
) {
    let (u, side) = (cx.unit, cx.button_height());
    cx.card(frame);
    let mut area = frame.shrink(PADDING * u);
    let (mut top, bottom) = (area.cut_top(side), area.cut_bottom(side));
    let (icons, labelled): (Vec<_>, Vec<_>) =
        play.tools.iter().enumerate().partition(|(_, tool)| tool.icon.is_some());
    for (rect, (index, tool)) in columns(bottom, labelled.len(), GAP * u).zip(labelled) {
        tools::draw_tool(cx, rect, index, tool, index == banner.focus);
    }
    for (index, tool) in icons.into_iter().rev() {
        tools::draw_tool(cx, top.cut_right(side), index, tool, index == banner.focus);
        top.cut_right(GAP * u);
    }
    cx.label_fitted(top, Align::Min, banner.title, cx.bold(24.0));
    area.cut_top(0.5 * GAP * u);
    summary(cx, area.cut_top(TILE * u), play, banner, card);
    if let Some(remark) = &card.remark {
        cx.paragraph(area, lay_out_remark(cx, remark, area.width()));
    }
}

fn summary(
    cx: &mut DrawCtx<'_>,
    mut area: Rect,
    play: &PlayView,
    banner: &Banner,
    card: &ResultCard,
) {
    let (u, language) = (cx.unit, cx.language);
    let tile = area.cut_left(TILE * u);
    board::draw_tile(cx, tile, card.top_tile, 1.0);
    cx.describe(tile, || language.fact(language.top_tile(), card.top_tile));
    area.cut_left(12.0 * u);
    let mut line = area.cut_top(0.62 * area.height());
    cx.describe(line, || language.fact(play.score.label, &play.score.value));
    let font = cx.fitted(&play.score.value, cx.bold(34.0), 0.6 * line.width());
    line.cut_left(cx.write(line, Align::Min, &play.score.value, font).width() + 10.0 * u);
    if let Some(note) = &banner.note {
        let font = cx.bold(16.0).coloured(cx.colours.accent);
        cx.label_fitted(line.translate(vec2(0.0, 5.0 * u)), Align::Min, note, font);
    }
    cx.label_fitted(area, Align::Min, &card.rank, cx.muted(14.5));
}
