//! A chart: its title, its scale at the left, and under it an axis with any tiles.

use app::protocol::{ChartView, Series, Target, Tone};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Sparkline, Widget};

use crate::tui::draw::painter::{Painter, after, below, row, width};

pub const MIN_HEIGHT: u16 = 3;
pub const PREFERRED_HEIGHT: u16 = 8;

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &ChartView) {
    let title = u16::from(area.height >= 6);
    painter.left(Rect { height: title, ..area }, view.title, painter.strong());
    let area = below(area, title);
    let rows = area.height - u16::from(view.moves.is_some());
    let labels = y_axis(painter, Rect { height: rows, ..area }, &view.y_ticks);
    let plot = Rect { height: rows, ..after(area, labels) };
    match &view.series {
        Series::Lines(curves) => lines(painter, plot, curves, view.cursor),
        series => bars(painter, plot, series),
    }
    if view.moves.is_some() {
        x_axis(painter, plot, after(row(area, rows), labels), view);
    }
}

/// Returns the axis's width.
fn y_axis(painter: &mut Painter<'_>, area: Rect, ticks: &[(f32, String)]) -> u16 {
    let labels = ticks.iter().map(|(_, label)| width(label)).max().unwrap_or(0);
    // When two labels fall on one row, the first and last ticks win.
    let (between, ends, rows) = (1..ticks.len() - 1, [0, ticks.len() - 1], area.height);
    for (height, label) in between.rev().chain(ends).map(|index| &ticks[index]) {
        let line = row(area, rows - 1 - ((height * f32::from(rows)) as u16).min(rows - 1));
        painter.fill(Rect { width: labels, ..line }, painter.palette.background);
        painter.right(Rect { width: labels, ..line }, label, painter.muted());
    }
    labels + 1
}

fn bars(painter: &mut Painter<'_>, plot: Rect, series: &Series) {
    let (heights, columns) = (series.heights(plot.width.into()), usize::from(plot.width));
    // A short series of bars gets wide bars, with a gap after each.
    let bar_width = (columns / heights.len()).min(4);
    let height = |x: usize| match series {
        Series::Bars(_) if bar_width > 1 && x % bar_width == bar_width - 1 => 0.0,
        Series::Bars(_) => heights.get(x / bar_width).copied().unwrap_or(0.0),
        _ => heights[x * heights.len() / columns],
    };
    let bars: Vec<_> = (0..columns).map(|x| (height(x) * 1000.0) as u64).collect();
    let style = Style::new().fg(painter.palette.accent.fill);
    Sparkline::default().data(bars).max(1000).style(style).render(plot, painter.buffer);
}

fn lines(
    painter: &mut Painter<'_>,
    plot: Rect,
    curves: &[(Vec<(f32, f32)>, Tone)],
    cursor: Option<f32>,
) {
    let cursor = cursor.map(|x| (vec![(x, 0.0), (x, 1.0)], Tone::Muted));
    let widen = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let all: Vec<(Vec<_>, _)> =
        cursor.iter().chain(curves).map(|(points, tone)| (widen(points), *tone)).collect();
    let sets = all.iter().map(|(points, tone)| {
        let set = Dataset::default().data(points).style(painter.tone(*tone));
        set.marker(Marker::Braille).graph_type(GraphType::Line)
    });
    let axis = || Axis::default().bounds([0.0, 1.0]);
    let chart = Chart::new(sets.collect()).x_axis(axis()).y_axis(axis());
    chart.style(painter.plain().bg(painter.palette.background)).render(plot, painter.buffer);
}

/// The axis of a chart of a game's moves, and the marks on it.
fn x_axis(painter: &mut Painter<'_>, plot: Rect, axis: Rect, view: &ChartView) {
    let last = f32::from(plot.width - 1);
    let seek = |painter: &mut Painter<'_>, area, number: Option<u64>| {
        number.into_iter().for_each(|it| painter.on_click(area, Target::Seek(it)));
    };
    for (x, column) in (0_u16..).zip(plot.union(axis).columns()) {
        seek(painter, column, view.move_at(f32::from(x) / last));
    }
    painter.left(axis, &"─".repeat(plot.width.into()), painter.muted());
    let column = |fraction: f32| (fraction * last).round() as u16;
    // A tile's label ends at its move. Labels are placed largest first, skipping any that overlap.
    let mut free = axis.width;
    for &(fraction, tile) in view.tiles.iter().rev() {
        let (label, end) = (tile.to_string(), column(fraction));
        if let Some(x) = (end + 1).checked_sub(width(&label)).filter(|_| end < free) {
            painter.left(after(axis, x), &label, painter.plain());
            free = x.saturating_sub(1);
        }
    }
    // Marks go on the plot's last row, where they hide no label.
    let cell = |fraction| Rect { width: 1, ..after(row(plot, plot.height - 1), column(fraction)) };
    for mark in &view.marks {
        painter.left(cell(mark.x), "▲", painter.warning());
        seek(painter, cell(mark.x), Some(mark.number));
    }
    if let Some(fraction) = view.cursor {
        painter.left(cell(fraction), "┃", painter.strong());
    }
}
