//! A review's chart, over an axis with its big tiles and its key moments.

use app::protocol::{Event, ReviewView, Target};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, Widget};

use super::painter::{Painter, after, below, row, width};

/// Nothing, with fewer than three rows. The title comes first from six.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    if area.height < 3 {
        return;
    }
    let (chart, has_title) = (view.chart, area.height >= 6);
    let labels = view.scale.iter().map(|(_, label)| width(label)).max().unwrap_or(0) + 1;
    painter.left(Rect { height: has_title.into(), ..area }, view.chart_title, painter.strong());
    let area = below(area, has_title.into());
    let rows = area.height - 1;
    let (plot, axis) =
        (Rect { height: rows, ..after(area, labels) }, after(row(area, rows), labels));
    // Where two fall on one row, the ends of the scale win.
    let (between, ends) = (1..view.scale.len() - 1, [0, view.scale.len() - 1]);
    for (height, label) in between.rev().chain(ends).map(|index| &view.scale[index]) {
        let line = row(area, rows - 1 - ((height * f32::from(rows)) as u16).min(rows - 1));
        painter.fill(Rect { width: labels, ..line }, painter.palette.background);
        painter.right(Rect { width: labels - 1, ..line }, label, painter.muted());
    }
    let (heights, columns) = (chart.heights(plot.width.into()), usize::from(plot.width));
    let bars: Vec<_> =
        (0..columns).map(|x| (heights[x * heights.len() / columns] * 1000.0) as u64).collect();
    let style = Style::new().fg(painter.palette.accent.fill);
    Sparkline::default().data(bars).max(1000).style(style).render(plot, painter.buffer);

    let last = f32::from(plot.width - 1);
    for (x, column) in (0_u16..).zip(plot.union(axis).columns()) {
        painter.on_click(column, Event::Click(Target::Seek(chart.move_at(f32::from(x) / last))));
    }
    painter.left(axis, &"─".repeat(columns), painter.muted());
    let column = |number| (chart.place_of(number) * last).round() as u16;
    // Each ends at its move. The largest come first, and a smaller one that would touch them goes.
    let mut free = axis.width;
    for &(number, tile) in chart.big_tiles().iter().rev() {
        let label = tile.to_string();
        if let Some(x) =
            (column(number) + 1).checked_sub(width(&label)).filter(|_| column(number) < free)
        {
            painter.left(after(axis, x), &label, painter.plain());
            free = x.saturating_sub(1);
        }
    }
    // On the plot's last row, where they hide no number.
    let marks = view.moments.iter().map(|moment| (moment.number, "▲", painter.warning()));
    for (number, mark, style) in
        marks.chain([(view.number, "┃", painter.strong())]).collect::<Vec<_>>()
    {
        let at = Rect { width: 1, ..after(row(plot, rows - 1), column(number)) };
        painter.left(at, mark, style);
        painter.on_click(at, Event::Click(Target::Seek(number)));
    }
}
