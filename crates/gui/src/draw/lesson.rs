//! A move beside the best one: their boards, and what there is to say.

use app::play::BoardView;
use app::protocol::{LessonBoard, LessonView};
use eframe::egui::{Align, Rect, Vec2, vec2};

use super::board;
use super::pen::Pen;
use super::space::{Cut, centred, columns};

const TITLE: f32 = 28.0;
const CAPTION: f32 = 24.0;
const LINE: f32 = 24.0;
const GUTTER: f32 = 12.0;
/// What the words take, at a guess.
const WORDS: f32 = 76.0;
/// What the title and the boards keep, so that the tiles can be read.
const LEAST: f32 = 180.0;

/// As a whole page. A low one has the words beside the boards.
pub fn draw_alone(pen: &mut Pen<'_>, mut area: Rect, view: &LessonView) {
    if area.aspect_ratio() < 2.8 {
        return pen.scrolled(area, "lesson", |pen, sheet| draw(pen, sheet, area.height(), view));
    }
    pen.scrolled(area.cut_right(0.34 * area.width()), "words", |pen, sheet| {
        sheet.cut_top((TITLE + CAPTION) * pen.unit);
        words(pen, sheet, view);
    });
    area.cut_right(GUTTER * pen.unit);
    let height = area.height();
    boards(pen, &mut area, height, view);
}

/// Cuts what it needs off the top of `sheet`, and tries to need no more than `height`.
pub fn draw(pen: &mut Pen<'_>, sheet: &mut Rect, height: f32, view: &LessonView) {
    boards(pen, sheet, (height - WORDS * pen.unit).max(LEAST * pen.unit), view);
    words(pen, sheet, view);
}

fn boards(pen: &mut Pen<'_>, sheet: &mut Rect, height: f32, view: &LessonView) {
    let (u, colours) = (pen.unit, pen.colours);
    let colour = view.grade.map_or(colours.text, |grade| colours.graded(Some(grade)));
    pen.label(
        sheet.cut_top(TITLE * u),
        Align::Center,
        &view.title,
        pen.bold(17.0).coloured(colour),
    );

    let size = view.boards[0].board.size();
    let (width, room) = (sheet.width(), height - TITLE * u);
    let fitted = |across: usize, rows: f32| {
        let each = (width - GUTTER * u * (across - 1) as f32) / across as f32;
        board::size_within(size, vec2(each, room / rows - (CAPTION + LINE) * u))
    };
    // In one row, or the position above the two others where that makes them larger.
    let (in_one, in_two) = (fitted(if view.grade.is_some() { 3 } else { 1 }, 1.0), fitted(2, 2.0));
    let (size, split) = match (in_two.x > in_one.x, view.boards.len()) {
        (true, 2) => (fitted(2, 1.0), 0),
        (true, 3) => (in_two, 1),
        _ => (in_one, 0),
    };
    let (first, second) = view.boards.split_at(split);
    for boards in [first, second].into_iter().filter(|boards| !boards.is_empty()) {
        row(pen, sheet, size, boards);
    }
}

fn words(pen: &mut Pen<'_>, sheet: &mut Rect, view: &LessonView) {
    pen.paragraph(sheet, Align::Center, &view.words, pen.plain(14.5));
    if let Some(key) = view.key {
        sheet.cut_top(3.0 * pen.unit);
        pen.paragraph(sheet, Align::Center, key, pen.muted(12.0));
    }
}

fn row(pen: &mut Pen<'_>, sheet: &mut Rect, size: Vec2, boards: &[LessonBoard]) {
    let (u, colours, count) = (pen.unit, pen.colours, boards.len());
    let strip = sheet.cut_top(size.y + (CAPTION + LINE) * u);
    let width = (size.x.max(100.0 * u) + GUTTER * u) * count as f32 - GUTTER * u;
    for (mut place, shown) in
        columns(centred(strip, vec2(width, strip.height())), count, GUTTER * u).zip(boards)
    {
        let font = pen
            .bold(13.0)
            .coloured(shown.grade.map_or(colours.muted, |it| colours.graded(Some(it))));
        pen.label(
            place.cut_top(CAPTION * u),
            Align::Center,
            &shown.caption,
            pen.fitted(&shown.caption, font, place.width()),
        );
        pen.label(
            place.cut_bottom(LINE * u),
            Align::Center,
            &shown.line,
            pen.fitted(&shown.line, pen.muted(13.0), place.width()),
        );
        let area = board::draw_and_describe(pen, place, &BoardView::from(&shown.board));
        shown.marks.iter().for_each(|&mark| board::mark(pen, area, shown.board.size(), mark));
        // On a small board they would hide tiles, and the captions say the same.
        for &(direction, grade) in shown.arrows.iter().filter(|_| size.x > 180.0) {
            board::point(pen, area, direction, colours.graded(Some(grade)));
        }
    }
}
