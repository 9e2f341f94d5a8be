//! Boards side by side, with their captions.

use app::protocol::{Boards, Figure};
use eframe::egui::{Align, Rect, Vec2, vec2};
use engine::Direction;

use crate::draw::board;
use crate::draw::context::DrawCtx;
use crate::draw::layout::{RectCut, centred, columns};

/// Any smaller, and the tiles could not be read.
pub const MIN_HEIGHT: f32 = 152.0;
/// The height of a caption.
const LABEL: f32 = 24.0;
const GUTTER: f32 = 12.0;
/// Above and below, for the ring of a cursor.
const MARGIN: f32 = 2.0;

/// The margins above and below a board.
fn labels(cx: &DrawCtx<'_>, boards: &Boards) -> [f32; 2] {
    [if boards.has_captions() { LABEL } else { MARGIN } * cx.unit, MARGIN * cx.unit]
}

/// The size of each of `count` boards side by side, in each of so many rows.
fn fitted(cx: &DrawCtx<'_>, boards: &Boards, available: Vec2, count: usize, rows: f32) -> Vec2 {
    let labels: f32 = labels(cx, boards).iter().sum();
    let each = (available.x - GUTTER * cx.unit * (count - 1) as f32) / count as f32;
    board::size_within(boards.size(), vec2(each, available.y / rows - labels))
}

/// The size of each board, and how many go in a first row of their own. Of three, the first goes
/// above the others where that makes them larger.
fn arrange(cx: &DrawCtx<'_>, boards: &Boards, available: Vec2) -> (Vec2, usize) {
    let fitted = |count, rows| fitted(cx, boards, available, count, rows);
    let (one_row, two_rows) = (fitted(boards.slots, 1.0), fitted(2, 2.0));
    match (boards.slots == 3 && two_rows.x > one_row.x, boards.figures.len()) {
        (true, 2) => (fitted(2, 1.0), 0),
        (true, 3) => (two_rows, 1),
        _ => (one_row, 0),
    }
}

pub fn height(cx: &DrawCtx<'_>, boards: &Boards, offer: Vec2) -> f32 {
    let (size, above) = arrange(cx, boards, offer);
    (size.y + labels(cx, boards).iter().sum::<f32>()) * (1 + above) as f32
}

pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, boards: &Boards) {
    let (u, labels) = (cx.unit, labels(cx, boards));
    // Two boards that were given the height of two rows are as wide as they can be.
    let (mut size, above) = arrange(cx, boards, area.size());
    if above == 0 {
        size = fitted(cx, boards, area.size(), boards.figures.len(), 1.0);
    }
    let (first, second) = boards.figures.split_at(above);
    for figures in [first, second].into_iter().filter(|figures| !figures.is_empty()) {
        let strip = area.cut_top(size.y + labels[0] + labels[1]);
        let width = (size.x.max(100.0 * u) + GUTTER * u) * figures.len() as f32 - GUTTER * u;
        let rects = columns(centred(strip, vec2(width, strip.height())), figures.len(), GUTTER * u);
        for (rect, figure) in rects.zip(figures) {
            let drawn = draw_figure(cx, rect, labels, figure);
            if boards.is_clickable {
                board::register_cells(cx, drawn, boards.size());
            }
        }
    }
}

/// Returns the board's rectangle.
fn draw_figure(
    cx: &mut DrawCtx<'_>,
    mut area: Rect,
    [above, below]: [f32; 2],
    figure: &Figure,
) -> Rect {
    let mut top = area.cut_top(above);
    area.cut_bottom(below);
    // On a small board the arrows would hide tiles, and the captions say the same.
    let is_small = board::size_within(figure.board.size(), area.size()).x <= 180.0;
    let arrows = if is_small { &[] } else { figure.arrows.as_slice() };
    // The Up arrow reaches into the middle of the caption's row.
    if arrows.iter().any(|&(direction, _)| direction == Direction::Up) {
        top.set_width(0.45 * top.width());
    }
    if let Some((text, tone)) = &figure.caption {
        let font = cx.bold(13.0).coloured(cx.colours.tone(*tone));
        cx.label_fitted(top, Align::Center, text, font);
    }
    let drawn = board::draw(cx, area, &figure.board);
    figure.marks.iter().for_each(|&mark| board::mark(cx, drawn, figure.board.size(), mark));
    for &(direction, tone) in arrows {
        board::draw_arrow(cx, drawn, direction, cx.colours.tone(tone));
    }
    drawn
}
