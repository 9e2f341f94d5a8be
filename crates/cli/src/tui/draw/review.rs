//! A review: one move's lesson, above the key moments and the whole game's chart.

use app::protocol::{Event, MomentView, ReviewView, Target};
use ratatui::layout::Rect;

use super::board::Scale;
use super::painter::{Painter, after, below, row, width, wrap};
use super::{chart, lesson};

/// The rows that a lesson would like, beside those of its boards.
const LESSON: u16 = 7;
const LIST: u16 = 44;

/// `area` has room for the board at its smallest, and two lines.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    let least = Scale::smallest(view.lesson.boards[0].board.size()).height();
    let spare = area.height.saturating_sub(least + LESSON);
    if spare < 9 || area.width < 100 {
        // The moments are one line, which a lesson gives up only if it must.
        let line = u16::from(area.height > least + 2);
        moments_in_a_line(painter, Rect { height: line, ..area }, view);
        let rows = spare.saturating_sub(1).min(8);
        lesson::draw(
            painter,
            Rect { height: area.height - line - rows, ..below(area, line) },
            &view.lesson,
        );
        return chart::draw(painter, below(area, area.height - rows), view);
    }
    let rows = spare.min(12);
    lesson::draw(painter, Rect { height: area.height - rows, ..area }, &view.lesson);
    let bottom = below(area, area.height - rows);
    list(painter, Rect { width: LIST, ..bottom }, view);
    chart::draw(painter, Rect { height: rows - 1, ..after(bottom, LIST + 3) }, view);
}

fn moments_in_a_line(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    if view.moments.is_empty() {
        painter.left(area, &view.summary, painter.muted());
        return;
    }
    let numbers: u16 = view.moments.iter().map(|it| width(&it.number.to_string()) + 2).sum();
    let labels: u16 = view.moments.iter().map(|it| width(it.label) + 1).sum();
    let heading = format!("{} ↑↓ ", painter.text.key_moments());
    let has_room = |more| numbers + more <= area.width;
    let mut rest =
        painter.left(area, if has_room(width(&heading)) { &heading } else { "" }, painter.muted());
    for moment in &view.moments {
        let label = match has_room(width(&heading) + labels) {
            true => format!(" {} {} ", moment.number, moment.label),
            false => format!(" {} ", moment.number),
        };
        let style = if moment.number == view.number {
            painter.focused()
        } else {
            painter.graded(Some(moment.grade))
        };
        painter.on_click(
            Rect { width: width(&label), ..rest },
            Event::Click(Target::Seek(moment.number)),
        );
        rest = painter.left(rest, &label, style);
    }
}

fn list(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    let rest = painter.left(area, painter.text.key_moments(), painter.strong());
    painter.right(rest, "↑↓", painter.muted());
    for (line, &MomentView { number, label, grade, reason }) in
        below(area, 1).rows().zip(&view.moments)
    {
        let (mut plain, mut graded) = (painter.plain(), painter.graded(Some(grade)));
        if number == view.number {
            painter.fill(line, painter.palette.accent.fill);
            (plain, graded) = (painter.focused(), painter.focused());
        }
        let rest = painter.left(line, &format!("{number:>6}  "), plain);
        painter.left(rest, label, graded);
        painter.left(after(rest, 12), reason.unwrap_or_default(), plain);
        painter.on_click(line, Event::Click(Target::Seek(number)));
    }
    for (y, words) in (2 + view.moments.len() as u16..).zip(wrap(&view.summary, area.width)) {
        painter.left(row(area, y), &words, painter.plain());
    }
}
