//! The card that a finished game ends on.

use app::protocol::{Banner, PlayView, ResultCard};
use eframe::egui::{Align, Rect, vec2};

use super::buttons::GAP;
use super::pen::{Font, Pen};
use super::space::{Cut, columns};
use super::{board, tools};

const PADDING: f32 = 14.0;
/// The side of the top tile, beside the score.
const TILE: f32 = 60.0;

fn remark_font(pen: &Pen<'_>) -> Font {
    pen.plain(14.5)
}

/// In points, for a card that is at least `width` across.
pub fn height(pen: &Pen<'_>, card: &ResultCard, width: f32) -> f32 {
    let (u, width) = (pen.unit, width - 2.0 * PADDING * pen.unit);
    let remark = card.remark.as_ref().map_or(0.0, |words| {
        pen.lay_out(words, remark_font(pen), width, usize::MAX, Align::Min).size().y + GAP * u
    });
    (2.0 * PADDING + TILE + 2.0 * GAP) * u + 2.0 * pen.button_height() + remark
}

pub fn draw(pen: &mut Pen<'_>, frame: Rect, play: &PlayView, banner: &Banner, card: &ResultCard) {
    let (u, side) = (pen.unit, pen.button_height());
    pen.card(frame);
    let mut area = frame.shrink(PADDING * u);
    let (mut top, bottom) = (area.cut_top(side), area.cut_bottom(side));
    let (icons, worded): (Vec<_>, Vec<_>) =
        play.tools.iter().enumerate().partition(|(_, tool)| tool.icon.is_some());
    for (place, (index, tool)) in columns(bottom, worded.len(), GAP * u).zip(worded) {
        tools::one(pen, place, index, tool, index == banner.focus);
    }
    for (index, tool) in icons.into_iter().rev() {
        tools::one(pen, top.cut_right(side), index, tool, index == banner.focus);
        top.cut_right(GAP * u);
    }
    pen.label(top, Align::Min, banner.title, pen.fitted(banner.title, pen.bold(24.0), top.width()));
    area.cut_top(0.5 * GAP * u);
    figures(pen, area.cut_top(TILE * u), play, banner, card);
    if let Some(remark) = &card.remark {
        let words = pen.lay_out(remark, remark_font(pen), area.width(), usize::MAX, Align::Min);
        pen.describe(area, || remark.clone());
        pen.place(area, Align::Min, words);
    }
}

fn figures(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView, banner: &Banner, card: &ResultCard) {
    let (u, text) = (pen.unit, pen.text);
    let tile = area.cut_left(TILE * u);
    board::draw_tile(pen, tile, card.top_tile, 1.0);
    pen.describe(tile, || text.fact(text.top_tile(), card.top_tile));
    area.cut_left(12.0 * u);
    let mut line = area.cut_top(0.62 * area.height());
    pen.describe(line, || text.fact(play.score.label, &play.score.value));
    let font = pen.fitted(&play.score.value, pen.bold(34.0), 0.6 * line.width());
    line.cut_left(pen.write(line, Align::Min, &play.score.value, font).width() + 10.0 * u);
    if let Some(note) = &banner.note {
        let font = pen.fitted(note, pen.bold(16.0).coloured(pen.colours.accent), line.width());
        pen.label(line.translate(vec2(0.0, 5.0 * u)), Align::Min, note, font);
    }
    pen.label(area, Align::Min, &card.rank, pen.fitted(&card.rank, pen.muted(14.5), area.width()));
}
