//! A win or the end, in the place of the buttons above or beside the board.

use app::protocol::{Banner, Button, Target};
use eframe::egui::{Align, Rect, vec2};

use super::buttons::GAP;
use super::pen::Pen;
use super::space::Cut;

/// In points, for a banner of `width`. A win is one row, so that the board stays where it is.
pub fn height(pen: &Pen<'_>, banner: &Banner, tools: &[Button], width: f32) -> f32 {
    let rows = if banner.is_final { 1 + pen.tight_rows(tools, width).len() } else { 1 };
    pen.button_span(rows)
}

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, banner: &Banner, tools: &[Button]) {
    let (u, rows) = (pen.unit, pen.tight_rows(tools, area.width()));
    if !banner.is_final {
        let width = (0.62 * area.width()).max(190.0 * u);
        let all: Vec<_> = rows.into_iter().flatten().collect();
        pen.filled_row(area.cut_right(width), tools, &all, banner.focus, Target::Tool);
        area.cut_right(GAP * u);
        return headline(pen, area, banner);
    }
    let height = pen.button_height();
    headline(pen, area.cut_top(height), banner);
    for row in &rows {
        area.cut_top(GAP * u);
        pen.filled_row(area.cut_top(height), tools, row, banner.focus, Target::Tool);
    }
}

fn headline(pen: &mut Pen<'_>, area: Rect, banner: &Banner) {
    let colours = pen.colours;
    pen.panel(area, colours.text);
    let mut line = area.shrink2(vec2(10.0 * pen.unit, 0.0));
    if let Some(note) = &banner.note {
        let font = pen.bold(15.0).coloured(colours.background);
        let place = pen.label(line, Align::Max, note, pen.fitted(note, font, 0.42 * line.width()));
        line.cut_right(place.width() + GAP * pen.unit);
    }
    let font = pen.fitted(banner.title, pen.bold(22.0).coloured(colours.background), line.width());
    pen.label(
        line,
        if banner.note.is_some() { Align::Min } else { Align::Center },
        banner.title,
        font,
    );
}
