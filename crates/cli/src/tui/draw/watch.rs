//! A replay: its board, any game beside it, and a track to seek along.

use app::play::BoardView;
use app::protocol::{Event, RivalView, Target, WatchView};
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row};
use super::play;

const GUTTER: u16 = 3;
const CHART: u16 = 20;

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &WatchView) {
    let (size, room) = (view.board.size(), Rect { height: area.height - 2, ..area });
    let beside = view.rival.as_ref().and_then(|rival| side_by_side(painter, room, view, rival));
    let used = beside.unwrap_or_else(|| {
        let scale = Scale::to_fit(size, room.width, room.height).unwrap_or(Scale::smallest(size));
        let place = centred(room, scale.width(), scale.height());
        board::draw(painter, place, scale, &view.board);
        place
    });
    let under = below(area, used.bottom() - area.y);
    track(painter, centred(row(under, 0), used.width.max(28), 1), view);
    // With no room for the second board, its score is still told.
    let scores = view.rival.iter().filter(|_| beside.is_none()).flat_map(|rival| &rival.scores);
    let facts: Vec<_> = scores.chain(&view.facts).cloned().collect();
    play::centred_facts(painter, row(under, 1), &facts);
}

/// Returns the room that it used, or `None` if two boards do not fit.
fn side_by_side(
    painter: &mut Painter<'_>,
    area: Rect,
    view: &WatchView,
    rival: &RivalView,
) -> Option<Rect> {
    let fitting = |spare: u16| {
        Scale::to_fit(
            view.board.size(),
            area.width.checked_sub(spare + GUTTER)? / 2,
            area.height - 1,
        )
        .or(Some(Scale::smallest(view.board.size())).filter(|it| {
            2 * it.width() + GUTTER + spare <= area.width && it.height() < area.height
        }))
    };
    let (scale, has_chart) =
        fitting(CHART + GUTTER).map(|it| (it, true)).or_else(|| Some((fitting(0)?, false)))?;
    let pitch = scale.width() + GUTTER;
    let all =
        centred(area, if has_chart { area.width } else { 2 * pitch - GUTTER }, scale.height() + 1);
    let (styles, own) = (
        [painter.warning(), painter.graded(Some(solver::Grade::Best)).bold()],
        BoardView::from(&rival.board),
    );
    for (index, shown) in [&view.board, &own].into_iter().enumerate() {
        let (place, score) = (
            Rect { width: scale.width(), ..after(all, index as u16 * pitch) },
            &rival.scores[index],
        );
        painter.centre(place, &painter.text.fact(score.label, &score.value), styles[index]);
        board::draw(painter, below(place, 1), scale, shown);
    }
    if has_chart {
        let plot = after(all, 2 * pitch);
        painter.left(
            plot,
            &format!("{} 0–{}", painter.text.score(), rival.highest),
            painter.muted(),
        );
        let now = view.position as f64 / view.length.max(1) as f64;
        let curves = rival
            .curves
            .each_ref()
            .map(|it| it.iter().map(|&(x, y)| (x.into(), y.into())).collect::<Vec<_>>());
        let cursor = [(now, 0.0), (now, 1.0)];
        let lines =
            [(&cursor[..], painter.muted()), (&curves[0], styles[0]), (&curves[1], styles[1])];
        let line = |(points, style)| {
            Dataset::default()
                .data(points)
                .marker(Marker::Braille)
                .graph_type(GraphType::Line)
                .style(style)
        };
        let axis = || Axis::default().bounds([0.0, 1.0]);
        let chart = Chart::new(lines.map(line).into()).x_axis(axis()).y_axis(axis());
        chart
            .style(painter.plain().bg(painter.palette.background))
            .render(below(plot, 1), painter.buffer);
    }
    Some(all)
}

fn track(painter: &mut Painter<'_>, track: Rect, view: &WatchView) {
    let last = u64::from(track.width - 1);
    let reached = (view.position * last).checked_div(view.length).unwrap_or(last);
    for (step, cell) in (0..).zip(track.columns()) {
        match step <= reached {
            true => painter.left(cell, "━", painter.accent()),
            false => painter.left(cell, "─", painter.muted()),
        };
        painter.on_click(cell, Event::Click(Target::Seek((step * view.length).div_ceil(last))));
    }
}
