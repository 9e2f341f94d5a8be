//! Records and statistics, in one column or two.

use app::protocol::StatsView;
use eframe::egui::{Align, Rect, vec2};

use super::page::is_wide;
use super::pen::{Pen, colour};
use super::space::{Cut, centred, columns};
use super::{board, chart};

const ROW: f32 = 30.0;

pub fn draw(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let (u, is_wide) = (pen.unit, is_wide(pen, *sheet));
    for facts in view.facts.chunks(if is_wide { 6 } else { 3 }) {
        for (place, fact) in columns(sheet.cut_top(66.0 * u), facts.len(), 8.0 * u).zip(facts) {
            pen.panel(place, pen.colours.surface);
            pen.figure(place, fact, 22.0);
        }
        sheet.cut_top(8.0 * u);
    }
    weeks(pen, sheet, view);
    history(pen, sheet, view);
    let mut right = *sheet;
    if is_wide {
        let mut left = right.cut_left(0.5 * right.width() - 16.0 * u);
        right.cut_left(32.0 * u);
        fastest(pen, &mut left, view);
        top_tiles(pen, &mut left, view);
        best_games(pen, &mut right, view);
        sheet.set_top(left.top().max(right.top()));
    } else {
        fastest(pen, sheet, view);
        top_tiles(pen, sheet, view);
        best_games(pen, sheet, view);
    }
}

fn weeks(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let (u, text, dates) = (pen.unit, pen.text, 92.0 * pen.unit);
    if let Some(first) = view.weeks.first() {
        pen.heading(sheet, text.by_week());
        let mut line = sheet.cut_top(18.0 * u);
        pen.write(line.cut_left(dates), Align::Min, text.week_of(), pen.muted(12.0));
        for (place, (fact, _)) in columns(line, 2, 16.0 * u).zip(&first.figures) {
            pen.write(place, Align::Min, fact.label, pen.muted(12.0));
        }
    }
    for week in &view.weeks {
        let mut line = sheet.cut_top(24.0 * u);
        pen.describe(line, || {
            text.fact(&week.date, text.facts(&week.figures.clone().map(|it| it.0)))
        });
        pen.write(line.cut_left(dates), Align::Min, &week.date, pen.plain(13.0));
        let fills = [pen.colours.accent, pen.colours.good];
        for ((mut place, (fact, share)), fill) in
            columns(line, 2, 16.0 * u).zip(&week.figures).zip(fills)
        {
            pen.write(place.cut_left(56.0 * u), Align::Min, &fact.value, pen.bold(13.5));
            pen.bar(centred(place, vec2(place.width(), 8.0 * u)), *share, fill);
        }
    }
    for (index, words) in view.advice.iter().enumerate() {
        sheet.cut_top(6.0 * u);
        pen.paragraph(
            sheet,
            Align::Min,
            words,
            if index == 0 { pen.plain(14.5) } else { pen.muted(12.5) },
        );
    }
}

fn history(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let u = pen.unit;
    let scores = view.stats.chart((sheet.width() / (6.0 * u)) as usize);
    let Some(&highest) = scores.iter().max() else {
        sheet.cut_top(16.0 * u);
        pen.paragraph(sheet, Align::Center, pen.text.no_finished_games(), pen.muted(15.0));
        sheet.cut_top(16.0 * u);
        return;
    };
    pen.heading(sheet, pen.text.scores_over_time());
    // A top of the scale whose half is round too.
    let step = 10_u64.pow(highest.max(1).ilog10());
    let top = highest.max(2).next_multiple_of(step.max(2));
    let shares: Vec<_> = scores.iter().map(|&score| score as f32 / top as f32).collect();
    chart::draw(
        pen,
        sheet.cut_top(170.0 * u),
        &shares,
        &[0, 1, 2].map(|halves| (halves as f32 / 2.0, (top / 2 * halves).to_string())),
    );
    sheet.cut_top(8.0 * u);
}

fn fastest(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let (u, text) = (pen.unit, pen.text);
    if !view.fastest.is_empty() {
        pen.heading(sheet, text.fastest());
    }
    for split in &view.fastest {
        let mut line = sheet.cut_top(ROW * u).shrink2(vec2(0.0, 2.5 * u));
        pen.describe(line, || {
            text.fact(split.tile, [&*split.time, &split.note].join(text.comma()))
        });
        board::draw_tile(pen, line.cut_left(56.0 * u), split.tile, 1.0);
        line.cut_left(10.0 * u);
        pen.write(line, Align::Min, &split.time, pen.bold(15.0));
        pen.write(line, Align::Max, &split.note, pen.muted(13.0));
    }
}

fn top_tiles(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let (u, text, tiles) = (pen.unit, pen.text, &view.stats.top_tiles);
    let Some(most) = tiles.iter().map(|&(_, count)| count).max() else { return };
    pen.heading(sheet, text.top_tiles());
    for &(tile, count) in tiles {
        let mut line = sheet.cut_top(ROW * u).shrink2(vec2(0.0, 2.5 * u));
        pen.describe(line, || text.fact(tile, count));
        board::draw_tile(pen, line.cut_left(56.0 * u), tile, 1.0);
        pen.write(line.cut_right(40.0 * u), Align::Max, &count.to_string(), pen.bold(14.0));
        line.cut_left(10.0 * u);
        let fill = colour(pen.theme.tile(tile));
        pen.bar(centred(line, vec2(line.width(), 10.0 * u)), count as f32 / most as f32, fill);
    }
    sheet.cut_top(8.0 * u);
}

fn best_games(pen: &mut Pen<'_>, sheet: &mut Rect, view: &StatsView<'_>) {
    let (u, text) = (pen.unit, pen.text);
    if !view.stats.top.is_empty() {
        pen.heading(sheet, text.best_games());
    }
    for ((place, game), date) in (1..).zip(&view.stats.top).zip(&view.top_dates) {
        let mut line = sheet.cut_top(ROW * u).shrink2(vec2(0.0, 2.5 * u));
        let (score, tile) = (game.best.score.to_string(), game.best.tile);
        pen.describe(line, || {
            format!("{place}. {score}, {}, {date}", text.fact(text.top_tile(), tile))
        });
        pen.write(line.cut_left(26.0 * u), Align::Min, &place.to_string(), pen.muted(14.0));
        board::draw_tile(pen, line.cut_left(56.0 * u), tile, 1.0);
        line.cut_left(10.0 * u);
        let score = pen.write(line, Align::Min, &score, pen.bold(15.0));
        line.cut_left(score.width() + 8.0 * u);
        pen.write(line, Align::Max, date, pen.muted(13.0));
    }
}
