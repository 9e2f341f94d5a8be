//! The game: the board, with its figures and buttons above and below it, or beside it.

use app::coach::Comparison;
use app::protocol::{Button, Emphasis, Event, PlayView, SplitRow, StatusLine, Target};
use eframe::egui::{Align, Rect, Vec2, vec2};

use super::icons::Icon;
use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{banner, board, buttons};

const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
const HEADER: f32 = 62.0;
const FACTS: f32 = 44.0;
const STATUS: f32 = 36.0;
/// The width of what stands beside the board in a wide window.
const SIDE: f32 = 290.0;
/// The least width of what stands above and below it in a tall one.
const COLUMN: f32 = 380.0;

fn is_wide(screen: Rect) -> bool {
    screen.aspect_ratio() > 1.3
}

/// Points to a unit.
pub fn unit(screen: Rect) -> f32 {
    let roomy = if is_wide(screen) { vec2(760.0, 470.0) } else { vec2(410.0, 690.0) };
    (screen.size() / roomy).min_elem().clamp(0.62, 1.6)
}

pub fn draw(pen: &mut Pen<'_>, screen: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let room = screen.shrink(MARGIN * pen.unit);
    let (board, mut bottom) =
        if is_wide(screen) { beside(pen, room, play) } else { above(pen, room, play) };
    let board = board::draw_and_describe(pen, board, &play.board);
    play.marks.iter().for_each(|&mark| board::mark(pen, board, play.board.size(), mark));
    if play.takes_clicks {
        board::take_clicks(pen, board, play.board.size());
    }
    match &play.hint {
        Some(hint) => {
            board::point(pen, board, hint.best(), pen.colours.good);
            options(pen, bottom.cut_top(FACTS * pen.unit), hint);
        }
        None => pen.figures(bottom.cut_top(FACTS * pen.unit), &play.facts, 16.0),
    }
    if let Some(status) = status {
        pen.status(bottom.cut_top(1.6 * STATUS * pen.unit), status);
    }
    // With no room for them all, the status has the last.
    if bottom.height() >= FACTS * pen.unit {
        splits(pen, bottom.cut_top(FACTS * pen.unit), &play.splits);
    }
}

fn splits(pen: &mut Pen<'_>, area: Rect, splits: &[SplitRow]) {
    for (mut place, split) in columns(area, splits.len(), 0.0).zip(splits) {
        let gap = if split.is_ahead { pen.colours.good } else { pen.colours.muted };
        let lines = [
            (&split.tile.to_string(), pen.muted(12.0)),
            (&split.time, pen.bold(14.0)),
            (&split.note, pen.plain(12.0).coloured(gap)),
        ];
        for (words, font) in lines {
            pen.label(place.cut_top(area.height() / 3.0), Align::Center, words, font);
        }
    }
}

/// Draws the head of a wide window. Returns the room for the board, and that for the figures.
fn beside(pen: &mut Pen<'_>, room: Rect, play: &PlayView) -> (Rect, Rect) {
    let u = pen.unit;
    let beside = (SIDE + 2.0 * GAP) * u;
    let most = vec2(room.width() - beside, room.height().min(560.0 * u));
    let fitted = board::size_within(play.board.size(), most);
    let mut both = centred(room, vec2(fitted.x + beside, fitted.y.max(410.0 * u)));
    let mut side = both.cut_right(SIDE * u);
    title(pen, side.cut_top(HEADER * u), play);
    side.cut_top(GAP * u);
    scores(pen, side.cut_top(HEADER * u), play);
    side.cut_top(GAP * u);
    if let Some(shown) = &play.banner {
        let height = banner::height(pen, shown, &play.tools, side.width());
        banner::draw(pen, side.cut_top(height), shown, &play.tools);
    } else {
        let worded = side.cut_top(buttons::HEIGHT * u);
        side.cut_top(buttons::GAP * u);
        tools(pen, worded, side.cut_top(buttons::HEIGHT * u), &play.tools);
    }
    side.cut_top(1.5 * GAP * u);
    (both.cut_left(fitted.x), side)
}

/// The same for a tall one.
fn above(pen: &mut Pen<'_>, room: Rect, play: &PlayView) -> (Rect, Rect) {
    let u = pen.unit;
    let least = (COLUMN * u).min(room.width());
    let bar = (play.banner.as_ref())
        .map_or(buttons::HEIGHT * u, |it| banner::height(pen, it, &play.tools, least));
    let (above, below) = ((HEADER + 2.0 * GAP) * u + bar, (GAP + FACTS + STATUS) * u);
    let fitted =
        board::size_within(play.board.size(), vec2(room.width(), room.height() - above - below));
    let mut all = centred(room, vec2(fitted.x.max(least), fitted.y + above + below));
    let (mut top, bottom) = (all.cut_top(above), all.cut_bottom(below - GAP * u));
    let mut header = top.cut_top(HEADER * u);
    scores(pen, header.cut_right((header.width() * 0.58).min(270.0 * u)), play);
    title(pen, header, play);
    top.cut_top(GAP * u);
    let mut bar = top.cut_top(bar);
    if let Some(shown) = &play.banner {
        banner::draw(pen, bar, shown, &play.tools);
    } else {
        let icons = play.tools.iter().filter(|tool| tool.icon.is_some()).count() as f32;
        let icons = bar.cut_right(icons * (buttons::HEIGHT + buttons::GAP) * u - buttons::GAP * u);
        bar.cut_right(buttons::GAP * u);
        tools(pen, bar.cut_left(150.0 * u), icons, &play.tools);
    }
    (all.cut_top(fitted.y), bottom)
}

fn title(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView) {
    let u = pen.unit;
    let mut under = area.cut_bottom(18.0 * u);
    pen.write(area.translate(vec2(0.0, -2.0 * u)), Align::Min, "2048", pen.bold(44.0));
    pen.badge(&mut under, play.badge);
    match &play.name {
        Some(name) => {
            let font = pen.bold(13.0).coloured(pen.colours.accent);
            pen.label(under, Align::Min, name, pen.fitted(name, font, under.width()))
        }
        None => pen.label(under, Align::Min, &play.rules, pen.muted(13.0)),
    };
}

fn scores(pen: &mut Pen<'_>, area: Rect, play: &PlayView) {
    let boxes: Vec<_> = columns(area, 2, buttons::GAP * pen.unit).collect();
    for (&place, fact) in boxes.iter().zip([&play.score, &play.best]) {
        pen.panel(place, pen.colours.surface);
        pen.figure(place.shrink2(vec2(4.0 * pen.unit, 0.0)), fact, 24.0);
    }
    if let (Some(points), Some(progress)) = (play.gain, play.gain_progress) {
        let font =
            pen.bold(20.0).coloured(pen.colours.accent.gamma_multiply(1.0 - progress.powi(2)));
        let risen = boxes[0].translate(vec2(0.0, (-6.0 - 30.0 * progress) * pen.unit));
        pen.write(risen.shrink(6.0 * pen.unit), Align::Max, &format!("+{points}"), font);
    }
}

/// Those that have only words share `worded`, and the others `icons`.
fn tools(pen: &mut Pen<'_>, worded: Rect, icons: Rect, tools: &[Button]) {
    let (with_icon, without): (Vec<_>, Vec<_>) =
        tools.iter().enumerate().partition(|(_, it)| it.icon.is_some());
    for (area, group) in [(worded, without), (icons, with_icon)] {
        for (place, (index, button)) in
            columns(area, group.len(), buttons::GAP * pen.unit).zip(group)
        {
            tool(pen, place, index, button);
        }
    }
}

fn tool(pen: &mut Pen<'_>, area: Rect, index: usize, tool: &Button) {
    let (fill, ink) = pen.emphasis(tool.emphasis == Emphasis::Strong);
    let ink = if tool.emphasis == Emphasis::Faint { ink.lerp_to_gamma(fill, 0.65) } else { ink };
    let response = pen.pressable(area, tool.label, fill, Event::Click(Target::Tool(index)));
    match tool.icon {
        Some(icon) => Icon::from(icon).draw(pen.painter(), area.center(), 20.0 * pen.unit, ink),
        None => drop(pen.write(area, Align::Center, tool.label, pen.bold(15.0).coloured(ink))),
    }
    let key = tool.key.map(|key| format!(" ({key})"));
    pen.tooltip(&response, &(tool.label.to_owned() + &key.unwrap_or_default()));
}

fn options(pen: &mut Pen<'_>, area: Rect, hint: &Comparison) {
    let (u, has_chances) = (pen.unit, hint.moves[0].chance.is_some());
    for (place, option) in columns(area, 4, 10.0 * u).zip(&hint.moves) {
        let mut place = centred(place, vec2(place.width(), 36.0 * u));
        let (colour, word) =
            (pen.colours.graded(option.grade), pen.text.grade_or_blocked(option.grade));
        let line = place.cut_bottom(18.0 * u);
        pen.write(
            line,
            Align::Center,
            word,
            pen.fitted(word, pen.plain(13.0).coloured(colour), line.width()),
        );
        if has_chances {
            place = centred(
                place,
                vec2(if option.chance.is_some() { 70.0 } else { 16.0 } * u, place.height()),
            );
        }
        let arrow = place.cut_left(16.0 * u).center();
        Icon::Arrow(option.direction).draw(pen.painter(), arrow, 15.0 * u, colour);
        place.cut_left(4.0 * u);
        match option.chance {
            Some(chance) => drop(pen.write(
                place,
                Align::Min,
                &pen.text.chance(chance),
                pen.fitted(">99%", pen.bold(15.0).coloured(colour), place.width()),
            )),
            None if has_chances => {}
            None => {
                pen.bar(centred(place, Vec2::new(place.width(), 7.0 * u)), option.strength, colour);
            }
        }
    }
}
