//! A review: one move on its board, with the whole game's chart and its costliest moves.

use app::coach::Report;
use app::play::BoardView;
use app::protocol::{Event, Target};
use app::protocol::{MoveView, ReviewView};
use eframe::egui::{Align, Rect, Sense, StrokeKind, Vec2, vec2};
use solver::ReviewedMove;

use super::page::is_wide;
use super::pen::Pen;
use super::space::{Cut, centred};
use super::{board, chart};

const CAPTION: f32 = 58.0;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &ReviewView<'_>) {
    let (u, shown) = (pen.unit, &view.shown);
    if is_wide(pen, area) {
        position(pen, area.cut_left(0.48 * area.width()), shown);
        area.cut_left(28.0 * u);
    } else if area.height() > 420.0 * u {
        position(pen, area.cut_top(0.54 * area.height()), shown);
    } else {
        return pen.scrolled(area, "review", |pen, sheet| {
            let top = sheet.cut_top(area.height());
            pen.reveal(top, shown.reviewed.number);
            position(pen, top, shown);
            summary(pen, sheet, view);
        });
    }
    pen.scrolled(area, "review", |pen, sheet| summary(pen, sheet, view));
}

fn position(pen: &mut Pen<'_>, area: Rect, view: &MoveView) {
    let (u, text, colours, shown) = (pen.unit, pen.text, pen.colours, &view.reviewed);
    let room = area.size() - vec2(16.0, CAPTION + 8.0) * u;
    let size = board::size_within(shown.board.size(), room);
    let mut rest = centred(area, vec2(area.width(), size.y + (CAPTION + 8.0) * u));
    rest.cut_top(8.0 * u);
    let board = board::draw_and_describe(pen, rest.cut_top(size.y), &BoardView::from(&shown.board));
    board::point(pen, board, shown.played, colours.warning);
    board::point(pen, board, shown.best, colours.good);
    rest.cut_top(12.0 * u);
    let heading = text.fact(&view.title, &view.verdict);
    let font = pen.bold(16.0).coloured(colours.graded(Some(shown.grade)));
    pen.label(rest.cut_top(23.0 * u), Align::Center, &heading, font);
    pen.label(rest, Align::Center, &view.advice, pen.plain(14.5));
}

fn summary(pen: &mut Pen<'_>, sheet: &mut Rect, view: &ReviewView<'_>) {
    let (u, text, report, shown) = (pen.unit, pen.text, view.report, &view.shown.reviewed);
    let mut legend = pen.heading(sheet, text.outlook());
    let words = pen.write(legend, Align::Max, text.turning_points(), pen.muted(12.0));
    legend.cut_right(words.width());
    pen.painter().circle_filled(legend.cut_right(18.0 * u).center(), 4.0 * u, pen.colours.warning);
    outlook(pen, sheet.cut_top(120.0 * u), report, shown);
    pen.figures(sheet.cut_top(54.0 * u), &view.grades, 17.0);
    if view.costliest.is_empty() {
        return pen.paragraph(sheet, Align::Center, text.no_costly_move(), pen.plain(15.0));
    }
    pen.heading(sheet, text.costliest_moves());
    for costly in &view.costliest {
        entry(
            pen,
            sheet.cut_top(54.0 * u).shrink2(vec2(0.0, 2.0 * u)),
            costly,
            costly.reviewed.number == shown.number,
        );
    }
}

fn outlook(pen: &mut Pen<'_>, area: Rect, report: &Report, shown: &ReviewedMove) {
    let shares = report.chart((area.width() / (2.0 * pen.unit)) as usize);
    let plot = chart::draw(pen, area, &shares, ["0%", "50%", "100%"].map(String::from));
    let at = |it: &ReviewedMove| {
        chart::point(plot, report.place_of(it.number), Report::height(it) as f32)
    };
    pen.painter().vline(
        at(shown).x,
        plot.y_range().expand(6.0 * pen.unit),
        (1.5, pen.colours.text),
    );
    for turn in &report.turning_points {
        pen.painter().circle(
            at(turn),
            4.0 * pen.unit,
            pen.colours.warning,
            (1.5, pen.colours.surface),
        );
    }
    if let Some(pointer) =
        pen.sense(area, "outlook", Sense::CLICK | Sense::DRAG).interact_pointer_pos()
    {
        let near =
            report.turning_points.iter().find(|turn| at(turn).distance(pointer) < 10.0 * pen.unit);
        let under = report.move_at((pointer.x - plot.left()) / plot.width());
        pen.send(Event::Click(Target::Seek(near.map_or(under, |turn| turn.number))));
    }
}

fn entry(pen: &mut Pen<'_>, area: Rect, view: &MoveView, is_shown: bool) {
    let (u, text, colours) = (pen.unit, pen.text, pen.colours);
    let MoveView { reviewed: costly, title, verdict, advice } = view;
    let fill = if is_shown { colours.surface } else { colours.background };
    let name = [title.as_str(), verdict, advice].join(text.comma());
    pen.pressable(area, &name, fill, Event::Click(Target::Seek(costly.number)));
    if is_shown {
        pen.painter().rect_stroke(area, 10.0 * u, (2.0, colours.accent), StrokeKind::Inside);
    }
    let mut rest = area.shrink(6.0 * u);
    board::draw(pen, rest.cut_left(rest.height()), &BoardView::from(&costly.board));
    rest = rest.shrink2(Vec2::X * 8.0 * u);
    let top = rest.cut_top(0.55 * rest.height());
    pen.write(top, Align::Min, title, pen.bold(14.5));
    pen.write(
        top,
        Align::Max,
        verdict,
        pen.bold(13.5).coloured(colours.graded(Some(costly.grade))),
    );
    pen.write(rest, Align::Min, advice, pen.muted(12.5));
}
