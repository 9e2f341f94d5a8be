//! Records and statistics, in one column or two.

use app::protocol::StatsView;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, Widget};

use super::painter::{Painter, after, below, row, width, wrap};

/// Draws at the top of its area, and returns the rows that it used.
type Section = fn(&mut Painter<'_>, Rect, &StatsView<'_>) -> u16;

/// Returns the rows that it used.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    let mut column = |area: Rect, sections: &[Section]| {
        sections.iter().fold(0, |y, section| match section(painter, below(area, y + 1), view) {
            0 => y,
            rows => y + 1 + rows,
        })
    };
    if area.width < 76 {
        return column(area, &[facts, weeks, history, fastest, top_tiles, best_games]);
    }
    let half = (area.width - 4) / 2;
    let left = column(Rect { width: half, ..area }, &[facts, weeks, best_games]);
    left.max(column(after(area, half + 4), &[history, fastest, top_tiles]))
}

fn facts(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    area.rows().zip(&view.facts).for_each(|(line, fact)| painter.fact(line, fact));
    view.facts.len() as u16
}

fn weeks(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    let mut y = 0;
    let mut line = |painter: &mut Painter<'_>, date: &str, [score, accuracy]: [&str; 2], style| {
        let rest = painter.left(row(area, y), date, painter.muted());
        painter.right(rest, accuracy, style);
        painter.right(Rect { width: rest.width.saturating_sub(9), ..rest }, score, style);
        y += 1;
    };
    if let Some(first) = view.weeks.first() {
        line(
            painter,
            painter.text.week_of(),
            first.figures.each_ref().map(|it| it.0.label),
            painter.muted(),
        );
    }
    for week in &view.weeks {
        line(
            painter,
            &week.date,
            week.figures.each_ref().map(|it| &it.0.value[..]),
            painter.strong(),
        );
    }
    for words in view.advice.iter().flat_map(|words| wrap(words, area.width)) {
        painter.left(row(area, y), &words, painter.plain());
        y += 1;
    }
    y
}

fn best_games(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    let top = &view.stats.top;
    if top.is_empty() {
        return 0;
    }
    painter.left(area, painter.text.best_games(), painter.strong());
    for ((place, game), date) in (1..).zip(top).zip(&view.top_dates) {
        let line = row(area, place);
        let rest = painter.left(line, &format!("{place:>2} "), painter.muted());
        let rest = painter.left(rest, &format!("{:>7} ", game.best.score), painter.strong());
        let rest = painter.left(rest, &format!("{:>6} ", game.best.tile), painter.plain());
        let day = date.split(' ').next().unwrap_or(date);
        painter.right(rest, if width(date) <= rest.width { date } else { day }, painter.muted());
    }
    1 + top.len() as u16
}

fn fastest(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    if view.fastest.is_empty() {
        return 0;
    }
    painter.left(area, painter.text.fastest(), painter.strong());
    below(area, 1)
        .rows()
        .zip(&view.fastest)
        .for_each(|(line, it)| super::play::split(painter, line, it));
    1 + view.fastest.len() as u16
}

fn history(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    const HEIGHT: u16 = 7;
    let scores = view.stats.chart(area.width.into());
    let Some(highest) = scores.iter().max() else {
        let lines = wrap(painter.text.no_finished_games(), area.width);
        area.rows().zip(&lines).for_each(|(at, line)| _ = painter.left(at, line, painter.muted()));
        return lines.len() as u16;
    };
    let rest = painter.left(area, painter.text.scores_over_time(), painter.strong());
    painter.right(rest, &format!("0–{highest}"), painter.muted());
    // A few games get wide bars, with a gap after each.
    let across = (usize::from(area.width) / scores.len()).min(4);
    let bar =
        |&score: &u64| (0..across).map(move |x| if x == 0 || x + 1 < across { score } else { 0 });
    let bars: Vec<_> = scores.iter().flat_map(bar).collect();
    let chart =
        Sparkline::default().data(&bars).style(Style::new().fg(painter.palette.accent.fill));
    chart.render(Rect { height: HEIGHT, ..below(area, 1) }, painter.buffer);
    1 + HEIGHT
}

fn top_tiles(painter: &mut Painter<'_>, area: Rect, view: &StatsView<'_>) -> u16 {
    let tiles = &view.stats.top_tiles;
    let Some(most) = tiles.iter().map(|&(_, count)| count).max() else { return 0 };
    painter.left(area, painter.text.top_tiles(), painter.strong());
    for (line, &(tile, count)) in below(area, 1).rows().zip(tiles) {
        let rest = painter.left(line, &format!("{tile:>6} "), painter.plain());
        let bar = Rect { width: rest.width.saturating_sub(6), ..rest };
        painter.bar(bar, count as f32 / most as f32, painter.palette.tile(tile).fill);
        painter.right(rest, &count.to_string(), painter.muted());
    }
    1 + tiles.len() as u16
}
