//! A move beside the best one: their boards, and what there is to say.

use app::play::BoardView;
use app::protocol::{LessonBoard, LessonView};
use ratatui::layout::Rect;

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row, wrap};

const GUTTER: u16 = 3;
/// The words get at least so many rows, so that the boards keep their size from move to move.
const WORDS: u16 = 3;

/// `area` has room for one board at its smallest, and two lines.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &LessonView) {
    let size = view.boards[0].board.size();
    let least = Scale::smallest(size);
    let words = wrap(&view.words, area.width.min(100));
    let style = view.grade.map_or(painter.strong(), |grade| painter.graded(Some(grade)).bold());
    painter.centre(area, &view.title, style);

    let fitting = ((area.width + GUTTER) / (least.width() + GUTTER)).max(1);
    let boards = &view.boards[view.boards.len().saturating_sub(fitting.into())..];
    // A move that needs no better one beside it leaves that place empty.
    let places = if view.grade.is_some() { fitting.min(3) } else { 1 };
    let spare = area.height - 2 - least.height();
    let labels = if view.grade.is_some() { spare.min(2) } else { 0 };
    let room = area.height.saturating_sub(2 + labels + WORDS.max(words.len() as u16));
    let scale = Scale::to_fit(size, (area.width + GUTTER) / places - GUTTER, room).unwrap_or(least);
    let (count, height) = (boards.len() as u16, scale.height() + labels);
    let pitch = (scale.width().max(14) + GUTTER).min((area.width + GUTTER) / count);
    let all = centred(Rect { height, ..below(area, 1) }, pitch * count - GUTTER, height);
    for (index, shown) in (0..).zip(boards) {
        one(painter, Rect { width: pitch - GUTTER, ..after(all, index * pitch) }, scale, shown);
    }

    let rest = below(area, 1 + height);
    rest.rows().zip(&words).for_each(|(line, words)| painter.centre(line, words, painter.plain()));
    let key = row(rest, words.len() as u16);
    view.key.into_iter().for_each(|words| painter.centre(key, words, painter.muted()));
}

/// With its caption and its line, as far as there are rows for them.
fn one(painter: &mut Painter<'_>, area: Rect, scale: Scale, shown: &LessonBoard) {
    let caption = u16::from(area.height > scale.height());
    let style = shown.grade.map_or(painter.muted(), |grade| painter.graded(Some(grade)));
    painter.centre(Rect { height: caption, ..area }, &shown.caption, style);
    let place = centred(
        Rect { height: scale.height(), ..below(area, caption) },
        scale.width(),
        scale.height(),
    );
    board::draw(painter, place, scale, &BoardView::from(&shown.board));
    shown.marks.iter().for_each(|&mark| board::mark(painter, place, scale, mark));
    // The edge has one colour, so it shows only the move to make.
    let best = shown.arrows.iter().filter(|(_, grade)| !grade.is_error());
    best.for_each(|&(direction, _)| board::point(painter, place, direction));
    painter.centre(below(area, caption + scale.height()), &shown.line, painter.muted());
}
