//! A replay: its board, any game beside it, and a track to seek along.

use app::play::BoardView;
use app::protocol::{Event, RivalView, Target, WatchView};
use eframe::egui::{Align, Rect, Role, Sense, WidgetInfo, vec2};

use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{board, chart};

const TRACK: f32 = 34.0;
const CAPTION: f32 = 28.0;
const CHART: f32 = 190.0;
const FACTS: f32 = 46.0;

pub fn draw(pen: &mut Pen<'_>, mut area: Rect, view: &WatchView) {
    let (u, controls) = (pen.unit, pen.target(TRACK) + FACTS * pen.unit);
    let mut rest = if let Some(rival) = &view.rival {
        side_by_side(pen, area, view, rival)
    } else if area.aspect_ratio() > 2.0 {
        let side = area.cut_right(0.5 * area.width());
        board::draw_and_describe(pen, area, &view.board);
        centred(side, vec2(side.width(), controls))
    } else {
        let size = board::size_within(view.board.size(), area.size() - vec2(0.0, controls));
        let mut all = centred(area, vec2(size.x.max(320.0 * u), size.y + controls));
        board::draw_and_describe(pen, all.cut_top(size.y), &view.board);
        all
    };
    track(pen, rest.cut_top(pen.target(TRACK)), view);
    pen.figures(rest, &view.facts, 17.0);
}

/// Returns the room that is left for the track and the figures.
fn side_by_side(pen: &mut Pen<'_>, mut area: Rect, view: &WatchView, rival: &RivalView) -> Rect {
    let (u, controls) = (pen.unit, pen.target(TRACK) + FACTS * pen.unit);
    let (boards, mut rest);
    if area.aspect_ratio() > 1.5 {
        let side = area.cut_right(0.36 * area.width());
        rest = centred(side, vec2(side.width(), CHART * u + controls));
        area.cut_right(16.0 * u);
        boards = area;
    } else {
        let room = vec2(area.width() / 2.0 - 4.0 * u, 0.55 * area.height() - CAPTION * u);
        let height = board::size_within(view.board.size(), room).y + CAPTION * u;
        rest = centred(area, vec2(area.width(), height + (CHART + 10.0) * u + controls));
        boards = rest.cut_top(height);
        rest.cut_top(10.0 * u);
    }
    let (inks, own) = ([pen.colours.warning, pen.colours.good], BoardView::from(&rival.board));
    for ((place, shown), (score, ink)) in
        columns(boards, 2, 8.0 * u).zip([&view.board, &own]).zip(rival.scores.iter().zip(inks))
    {
        let size = board::size_within(shown.size(), place.size() - vec2(0.0, CAPTION * u));
        let mut place = centred(place, vec2(place.width(), size.y + CAPTION * u));
        let caption = pen.text.fact(score.label, &score.value);
        pen.label(
            place.cut_top(CAPTION * u),
            Align::Center,
            &caption,
            pen.bold(16.0).coloured(ink),
        );
        board::draw_and_describe(pen, place, shown);
    }
    let scale = [(0.0, "0".into()), (1.0, rival.highest.to_string())];
    let plot = chart::draw(pen, rest.cut_top(rest.height() - controls), &[], &scale);
    for (curve, ink) in rival.curves.iter().zip(inks) {
        let points = curve.iter().map(|&(across, up)| chart::point(plot, across, up));
        pen.painter().line(points.collect(), (2.0 * u, ink));
    }
    let now = chart::point(plot, view.position as f32 / view.length.max(1) as f32, 0.0).x;
    pen.painter().vline(now, plot.y_range(), (1.0, pen.colours.muted));
    rest
}

fn track(pen: &mut Pen<'_>, area: Rect, view: &WatchView) {
    let line = centred(area, vec2(area.width() - 16.0 * pen.unit, 6.0 * pen.unit));
    let share = if view.length == 0 { 1.0 } else { view.position as f32 / view.length as f32 };
    pen.bar(line, share, pen.colours.accent);
    pen.painter().circle_filled(chart::point(line, share, 0.5), 8.0 * pen.unit, pen.colours.accent);
    let response = pen.sense(area, "track", Sense::CLICK | Sense::DRAG);
    let label = pen.text.moves();
    response.widget_info(|| WidgetInfo {
        value: Some(view.position as f64),
        ..WidgetInfo::labeled(Role::Slider, true, label)
    });
    if let Some(at) = response.interact_pointer_pos() {
        let share = f64::from((at.x - line.left()) / line.width());
        pen.send(Event::Click(Target::Seek((share * view.length as f64).round() as u64)));
    }
}
