//! A review: one move on its board, beside the whole game's chart and its costliest moves.

use app::chars::arrow;
use app::coach::Report;
use app::play::BoardView;
use app::protocol::{Event, Target};
use app::protocol::{MoveView, ReviewView};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, Widget};
use solver::ReviewedMove;

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row, width, wrap};

const SIDE: u16 = 34;

/// `area` has room for the board at its smallest, and two lines.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    let (size, height) = (view.shown.reviewed.board.size(), area.height - 2);
    let Some(scale) = Scale::to_fit(size, area.width.saturating_sub(SIDE + 3), height) else {
        let above_list = Scale::to_fit(size, area.width, height.saturating_sub(10));
        let scale = above_list.or_else(|| Scale::to_fit(size, area.width, height));
        let rest = position(painter, area, scale.unwrap_or(Scale::smallest(size)), &view.shown);
        return summary(painter, below(rest, 1), view);
    };
    let left = Rect { width: scale.width().max(SIDE).min(area.width - SIDE - 3), ..area };
    position(painter, centred(left, left.width, scale.height() + 2), scale, &view.shown);
    summary(painter, below(after(area, left.width + 3), 1), view);
}

/// Returns the rest of the area.
fn position(painter: &mut Painter<'_>, area: Rect, scale: Scale, view: &MoveView) -> Rect {
    let shown = &view.reviewed;
    let board = centred(Rect { height: scale.height(), ..area }, scale.width(), scale.height());
    board::draw(painter, board, scale, &BoardView::from(&shown.board));
    board::point(painter, board, shown.best);
    let (number, verdict) = (format!("{}  ", view.title), &view.verdict);
    let line = centred(row(area, scale.height()), width(&number) + width(verdict), 1);
    let rest = painter.left(line, &number, painter.strong());
    painter.left(rest, verdict, painter.graded(Some(shown.grade)));
    painter.centre(row(area, scale.height() + 1), &view.advice, painter.plain());
    below(area, scale.height() + 2)
}

fn summary(painter: &mut Painter<'_>, area: Rect, view: &ReviewView<'_>) {
    let (text, report, shown) = (painter.text, view.report, &view.shown.reviewed);
    let grades: Vec<_> =
        view.grades.iter().map(|it| format!("{}\u{a0}{}", it.value, it.label)).collect();
    let grades = wrap(&grades.join("  "), area.width);
    let chart_rows = area.height.saturating_sub(10 + grades.len() as u16).min(10);
    let mut area =
        if chart_rows > 1 { chart(painter, area, chart_rows, report, shown) } else { area };
    for line in &grades {
        painter.left(area, line, painter.muted());
        area = below(area, 1);
    }
    let area = below(area, 1);
    if view.costliest.is_empty() {
        painter.left(area, text.no_costly_move(), painter.plain());
        return;
    }
    let rest = painter.left(area, text.costliest_moves(), painter.strong());
    painter.right(rest, "↑↓", painter.muted());
    for (line, MoveView { reviewed: costly, title, verdict, .. }) in
        below(area, 1).rows().zip(&view.costliest)
    {
        let (mut plain, mut graded) = (painter.plain(), painter.graded(Some(costly.grade)));
        if costly.number == shown.number {
            painter.fill(line, painter.palette.accent.fill);
            (plain, graded) = (painter.focused(), painter.focused());
        }
        let label = format!(" {} {title}", arrow(costly.played));
        let rest = painter.left(line, &label, plain);
        painter.right(rest, &format!("{verdict} "), graded);
        painter.on_click(line, Event::Click(Target::Seek(costly.number)));
    }
}

/// Returns the rest of the area.
fn chart(
    painter: &mut Painter<'_>,
    area: Rect,
    rows: u16,
    report: &Report,
    shown: &ReviewedMove,
) -> Rect {
    let rest = painter.left(area, painter.text.outlook(), painter.strong());
    painter.right(rest, &format!("▲ {}", painter.text.turning_points()), painter.muted());
    let (plot, axis) = (Rect { height: rows, ..below(area, 1) }, row(area, 1 + rows));
    let (outlook, columns) = (report.chart(plot.width.into()), usize::from(plot.width));
    let heights = (0..columns).map(|x| (outlook[x * outlook.len() / columns] * 1000.0) as u64);
    let style = Style::new().fg(painter.palette.accent.fill);
    let chart = Sparkline::default().data(heights.collect::<Vec<_>>()).max(1000).style(style);
    chart.render(plot, painter.buffer);
    let last = f32::from(plot.width - 1);
    for (x, column) in (0_u16..).zip(plot.union(axis).columns()) {
        painter.on_click(column, Event::Click(Target::Seek(report.move_at(f32::from(x) / last))));
    }
    painter.left(axis, &"─".repeat(columns), painter.muted());
    let turns = report.turning_points.iter().map(|turn| (turn.number, "▲", painter.warning()));
    let marks: Vec<_> = turns.chain([(shown.number, "┃", painter.strong())]).collect();
    for (number, mark, style) in marks {
        let at = Rect { width: 1, ..after(axis, (report.place_of(number) * last).round() as u16) };
        painter.left(at, mark, style);
        painter.on_click(at, Event::Click(Target::Seek(number)));
    }
    below(area, 2 + rows)
}
