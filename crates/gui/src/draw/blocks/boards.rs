//! Boards side by side, with their captions.

use app::protocol::{Boards, Figure};
use eframe::egui::{Align, Rect, Vec2, vec2};
use engine::Direction;

use crate::draw::board;
use crate::draw::pen::Pen;
use crate::draw::space::{Cut, centred, columns};

/// What they keep, so that the tiles can be read.
pub const LEAST: f32 = 152.0;
/// The height of a caption.
const LABEL: f32 = 24.0;
const GUTTER: f32 = 12.0;
/// Above and below, for the ring of a cursor.
const MARGIN: f32 = 2.0;

/// The room above and below a board.
fn labels(pen: &Pen<'_>, boards: &Boards) -> [f32; 2] {
    [if boards.has_captions() { LABEL } else { MARGIN } * pen.unit, MARGIN * pen.unit]
}

/// The size of each board, and how many go in a first row of their own. Of three, the first goes
/// above the others where that makes them larger.
fn arrange(pen: &Pen<'_>, boards: &Boards, room: Vec2) -> (Vec2, usize) {
    let labels: f32 = labels(pen, boards).iter().sum();
    let fitted = |across: usize, rows: f32| {
        let each = (room.x - GUTTER * pen.unit * (across - 1) as f32) / across as f32;
        board::size_within(boards.size(), vec2(each, room.y / rows - labels))
    };
    let (in_one, in_two) = (fitted(boards.places, 1.0), fitted(2, 2.0));
    match (boards.places == 3 && in_two.x > in_one.x, boards.figures.len()) {
        (true, 2) => (fitted(2, 1.0), 0),
        (true, 3) => (in_two, 1),
        _ => (in_one, 0),
    }
}

pub fn height(pen: &Pen<'_>, boards: &Boards, offer: Vec2) -> f32 {
    let (size, above) = arrange(pen, boards, offer);
    (size.y + labels(pen, boards).iter().sum::<f32>()) * (1 + above) as f32
}

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, boards: &Boards) {
    let (u, labels) = (pen.unit, labels(pen, boards));
    // Two boards that were given the room of two rows are as wide as they can be.
    let (size, above) = match arrange(pen, boards, area.size()) {
        (_, 0) => {
            let count = boards.figures.len() as f32;
            let each = (area.width() - GUTTER * u * (count - 1.0)) / count;
            (
                board::size_within(
                    boards.size(),
                    vec2(each, area.height() - labels[0] - labels[1]),
                ),
                0,
            )
        }
        in_two => in_two,
    };
    let (first, second) = boards.figures.split_at(above);
    for figures in [first, second].into_iter().filter(|figures| !figures.is_empty()) {
        let strip = area.cut_top(size.y + labels[0] + labels[1]);
        let width = (size.x.max(100.0 * u) + GUTTER * u) * figures.len() as f32 - GUTTER * u;
        let places =
            columns(centred(strip, vec2(width, strip.height())), figures.len(), GUTTER * u);
        for (place, figure) in places.zip(figures) {
            let drawn = one(pen, place, labels, figure);
            if boards.takes_clicks {
                board::take_clicks(pen, drawn, boards.size());
            }
        }
    }
}

/// Returns where the board went.
fn one(pen: &mut Pen<'_>, mut area: Rect, [above, below]: [f32; 2], figure: &Figure) -> Rect {
    let mut top = area.cut_top(above);
    area.cut_bottom(below);
    // On a small board they would hide tiles, and the captions say the same.
    let is_small = board::size_within(figure.board.size(), area.size()).x <= 180.0;
    let arrows = if is_small { &[] } else { figure.arrows.as_slice() };
    // That arrow reaches into the middle of the caption's row.
    if arrows.iter().any(|&(direction, _)| direction == Direction::Up) {
        top.set_width(0.45 * top.width());
    }
    if let Some((words, tone)) = &figure.caption {
        let font = pen.bold(13.0).coloured(pen.colours.toned(*tone));
        pen.label(top, Align::Center, words, pen.fitted(words, font, top.width()));
    }
    let drawn = board::draw_and_describe(pen, area, &figure.board);
    figure.marks.iter().for_each(|&mark| board::mark(pen, drawn, figure.board.size(), mark));
    for &(direction, tone) in arrows {
        board::point(pen, drawn, direction, pen.colours.toned(tone));
    }
    drawn
}
