//! The game: the board, with its figures and buttons above and below it, or beside it.

use app::coach::Comparison;
use app::protocol::{Button, Emphasis, Event, PlayView, SplitRow, StatusLine, Target, Tone};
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
/// How many of the buttons have an icon.
const ICONS: usize = 5;

/// Where the title, the scores and the buttons go.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Above the board.
    Tall,
    /// Beside it, one under another.
    Wide,
    /// Beside it, but in the rows of a tall window, for a phone on its side.
    Low,
}

impl Layout {
    /// The one that makes things largest, and its points to a unit.
    fn of(screen: Rect) -> (Self, f32) {
        let within = |room: Vec2, needed: Vec2| (room / needed).min_elem();
        let wide = within(screen.size(), vec2(760.0, 470.0));
        let low = within(screen.size() - vec2(screen.height(), 0.0), vec2(COLUMN + 20.0, 330.0));
        let (layout, unit) = match screen.aspect_ratio() > 1.3 {
            false => (Self::Tall, within(screen.size(), vec2(410.0, 690.0))),
            true if low.min(1.0) > wide => (Self::Low, low.min(1.0)),
            true => (Self::Wide, wide),
        };
        (layout, unit.clamp(0.62, 1.6))
    }
}

pub fn draw(pen: &mut Pen<'_>, screen: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let (layout, unit) = Layout::of(screen);
    let pen = &mut Pen { unit, ..pen.again() };
    let room = screen.shrink(MARGIN * unit);
    let (board, mut bottom) = match layout {
        Layout::Tall => above(pen, room, play),
        Layout::Wide | Layout::Low => beside(pen, room, play, layout),
    };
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
fn beside(pen: &mut Pen<'_>, room: Rect, play: &PlayView, layout: Layout) -> (Rect, Rect) {
    let u = pen.unit;
    let (width, height) = if layout == Layout::Low { (COLUMN, 300.0) } else { (SIDE, 410.0) };
    let width = (width * u).max(pen.button_span(ICONS));
    let beside = width + 2.0 * GAP * u;
    let most = vec2(room.width() - beside, room.height().min(560.0 * u));
    let fitted = board::size_within(play.board.size(), most);
    let mut both = centred(room, vec2(fitted.x + beside, fitted.y.max(height * u)));
    let mut side = both.cut_right(width);
    if layout == Layout::Low {
        head(pen, side.cut_top(head_height(pen, play, width)), play);
        return (both.cut_left(fitted.x), side);
    }
    title(pen, side.cut_top(HEADER * u), play);
    side.cut_top(GAP * u);
    scores(pen, side.cut_top(HEADER * u), play);
    side.cut_top(GAP * u);
    if let Some(shown) = &play.banner {
        let height = banner::height(pen, shown, &play.tools, side.width());
        banner::draw(pen, side.cut_top(height), shown, &play.tools);
    } else {
        let mut worded = side.cut_top(pen.button_span(2));
        let icons = worded.cut_bottom(pen.button_height());
        tools(pen, worded.cut_top(pen.button_height()), icons, &play.tools);
    }
    side.cut_top(1.5 * GAP * u);
    (both.cut_left(fitted.x), side)
}

/// The same for a tall one.
fn above(pen: &mut Pen<'_>, room: Rect, play: &PlayView) -> (Rect, Rect) {
    let u = pen.unit;
    let least = (COLUMN * u).max(pen.button_span(ICONS + 2)).min(room.width());
    let (above, below) = (head_height(pen, play, least), (GAP + FACTS + STATUS) * u);
    let fitted =
        board::size_within(play.board.size(), vec2(room.width(), room.height() - above - below));
    let mut all = centred(room, vec2(fitted.x.max(least), fitted.y + above + below));
    let (top, bottom) = (all.cut_top(above), all.cut_bottom(below - GAP * u));
    head(pen, top, play);
    (all.cut_top(fitted.y), bottom)
}

fn head_height(pen: &Pen<'_>, play: &PlayView, width: f32) -> f32 {
    let banner = play.banner.as_ref().map(|it| banner::height(pen, it, &play.tools, width));
    (HEADER + 2.0 * GAP) * pen.unit + banner.unwrap_or(pen.button_height())
}

/// The title with the scores at its right, and the buttons under both.
fn head(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView) {
    let u = pen.unit;
    let mut header = area.cut_top(HEADER * u);
    scores(pen, header.cut_right((header.width() * 0.58).min(270.0 * u)), play);
    title(pen, header, play);
    let mut bar = area.shrink2(vec2(0.0, GAP * u));
    if let Some(shown) = &play.banner {
        banner::draw(pen, bar, shown, &play.tools);
    } else {
        let icons = bar.cut_right(pen.button_span(ICONS));
        bar.cut_right(buttons::GAP * u);
        tools(pen, bar.cut_left(150.0 * u), icons, &play.tools);
    }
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
        Some(icon) => Icon::from(icon).draw(pen.painter(), area.center(), area.height() / 2.1, ink),
        None => {
            let font = pen.bold(15.0).coloured(ink);
            let words = pen.lay_out(tool.label, font, area.width() - 4.0, 2, Align::Center);
            pen.place(area, Align::Center, words);
        }
    }
    let key = tool.key.map(|key| format!(" ({key})"));
    pen.tooltip(&response, &(tool.label.to_owned() + &key.unwrap_or_default()));
}

fn options(pen: &mut Pen<'_>, area: Rect, hint: &Comparison) {
    let (u, has_chances) = (pen.unit, hint.moves[0].chance.is_some());
    for (place, option) in columns(area, 4, 10.0 * u).zip(&hint.moves) {
        let mut place = centred(place, vec2(place.width(), 36.0 * u));
        let (colour, word) =
            (pen.colours.toned(Tone::of(option.grade)), pen.text.grade_or_blocked(option.grade));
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
