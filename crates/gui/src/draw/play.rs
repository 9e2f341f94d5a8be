//! The game: the board, with the scores above it and the buttons below, or with both beside it.

use app::coach::Comparison;
use app::protocol::{Banner, Flourish, PlayView, ResultCard, SplitRow, StatusLine, Tone};
use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align, Rect, Vec2, remap_clamp, vec2};

use super::icons::Icon;
use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{board, buttons, cue, flourishes, result, tools};

const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
const HEADER: f32 = 62.0;
const FACTS: f32 = 44.0;
const STATUS: f32 = 42.0;
/// The least width of what stands above, below or beside the board.
const COLUMN: f32 = 335.0;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Tall,
    Wide,
}

impl Layout {
    /// The one for a screen, and its points to a unit.
    fn of(screen: Rect) -> (Self, f32) {
        let within = |room: Vec2, needed: Vec2| (room / needed).min_elem();
        let wide = within(screen.size(), vec2(820.0, 480.0));
        // A phone on its side has room to spare beside a board of its whole height.
        let low = within(screen.size() - vec2(screen.height(), 0.0), vec2(COLUMN + 20.0, 320.0));
        let (layout, unit) = match screen.aspect_ratio() > 1.3 {
            false => (Self::Tall, within(screen.size(), vec2(390.0, 660.0))),
            true => (Self::Wide, wide.max(low.min(1.0))),
        };
        (layout, unit.clamp(0.62, 1.6))
    }
}

/// The room for the board and what goes with it.
struct Room {
    area: Rect,
    layout: Layout,
    size: engine::Size,
    /// The least width of the rest.
    column: f32,
    unit: f32,
}

impl Room {
    /// The places of the board and of what has these heights above and below it. Beside a board
    /// those two stand one on the other.
    fn share(&self, above: f32, below: f32) -> [Rect; 3] {
        let (area, gutter) = (self.area, 2.0 * GAP * self.unit);
        if self.layout == Layout::Tall {
            let board = board::size_within(self.size, area.size() - vec2(0.0, above + below));
            let mut all = centred(area, vec2(board.x.max(self.column), board.y + above + below));
            let (top, bottom) = (all.cut_top(above), all.cut_bottom(below));
            return [centred(all, board), top, bottom];
        }
        let most = vec2(area.width() - self.column - gutter, area.height().min(560.0 * self.unit));
        let board = board::size_within(self.size, most);
        let mut all =
            centred(area, vec2(board.x + gutter + self.column, board.y.max(above + below)));
        let mut side = all.cut_right(self.column);
        [centred(all.cut_left(board.x), board), side.cut_top(above), side]
    }
}

pub fn draw(pen: &mut Pen<'_>, screen: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let (layout, unit) = Layout::of(screen);
    let pen = &mut Pen { unit, ..pen.again() };
    let area = screen.shrink(MARGIN * unit);
    let column = (COLUMN * unit).max(tools::least_width(pen)).min(area.width());
    let room = Room { area, layout, size: play.board.size(), column, unit };
    let rows = if play.shows_facts { 2.0 } else { 1.0 };
    let below = (rows * FACTS + STATUS + GAP) * unit + pen.button_height();
    let [mut board, top, mut bottom] = room.share((HEADER + GAP) * unit, below);
    match &play.banner {
        Some(banner @ Banner { result: Some(card), .. }) => {
            board = ending(pen, &room, [board, top], (play, banner, card), status);
        }
        banner => {
            header(pen, top, play);
            tools::draw(pen, bottom.cut_bottom(pen.button_height()), &play.tools, banner.as_ref());
            news(
                pen,
                centred(bottom, vec2(bottom.width(), below - pen.button_height() - GAP * unit)),
                play,
                status,
            );
        }
    }
    let board = board.translate(flourishes::lean(play) * unit);
    let board = board::draw_and_describe(pen, board, &play.board);
    play.marks.iter().for_each(|&mark| board::mark(pen, board, play.board.size(), mark));
    if play.takes_clicks {
        board::take_clicks(pen, board, play.board.size());
    }
    if let Some(hint) = &play.hint {
        board::point(pen, board, hint.best(), pen.colours.good);
    }
    if let Some(cue) = play.cue.filter(|cue| cue.is_swipe && !pen.is_covered) {
        cue::finger(pen, board, cue);
    }
    flourishes::draw(pen, screen, board, play);
}

/// The result card takes the place of all but the board, once the last move has been seen.
/// Returns where the board is on its way from `board` to its new place.
fn ending(
    pen: &mut Pen<'_>,
    room: &Room,
    [board, top]: [Rect; 2],
    (play, banner, card): (&PlayView, &Banner, &ResultCard),
    status: Option<&StatusLine>,
) -> Rect {
    let u = pen.unit;
    let progress = flourishes::progress(play, Flourish::Ending).unwrap_or(1.0);
    let shown = cubic_out(remap_clamp(progress, 0.35..=1.0, 0.0..=1.0));
    let height = result::height(pen, card, room.column);
    let gap = if room.layout == Layout::Tall { GAP * u } else { 0.0 };
    let [place, _, mut rest] = room.share(0.0, gap + height + STATUS * u);
    rest.cut_top(gap);
    if room.layout == Layout::Wide {
        // The card stays in the middle, unless the status needs the room.
        let spare = rest.height() - height;
        rest.cut_top((spare / 2.0).min(spare - status.map_or(0.0, |_| STATUS * u)).max(0.0));
    }
    if shown < 1.0 {
        pen.faded("header", 1.0 - shown, |pen| header(pen, top, play));
    }
    let area = rest.cut_top(height).translate(vec2(0.0, 24.0 * u * (1.0 - shown)));
    pen.faded("result", shown, |pen| {
        result::draw(pen, area, play, banner, card);
        status.into_iter().for_each(|status| pen.status(rest.cut_top(STATUS * u), status, 13.5));
    });
    board.lerp_towards(&place, shown)
}

/// Between the board and the buttons: the status line, and whatever else matters just now.
fn news(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let row = FACTS * pen.unit;
    let keys = play.cue.filter(|cue| !cue.is_swipe);
    match (&play.hint, keys) {
        (Some(hint), _) => options(pen, area.cut_top(row), hint),
        (_, Some(cue)) => cue::keys(pen, area.cut_top(row), cue),
        _ if play.shows_facts => pen.figures(area.cut_top(row), &play.facts, 16.0),
        _ => {}
    }
    if !play.splits.is_empty() {
        splits(pen, area.cut_bottom(row), &play.splits);
    }
    status.into_iter().for_each(|status| pen.status(area, status, 15.0));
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

/// The title, with the scores at its right.
fn header(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView) {
    let mut row = area.cut_top(HEADER * pen.unit);
    scores(pen, row.cut_right((row.width() * 0.6).min(270.0 * pen.unit)), play);
    title(pen, row, play);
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
    let glow =
        flourishes::progress(play, Flourish::NewBest).map_or(0.0, flourishes::there_and_back);
    let places = columns(area, 2, buttons::GAP * pen.unit);
    for (place, (fact, glow)) in places.zip([(&play.score, 0.0), (&play.best, glow)]) {
        let fill = pen.colours.surface.lerp_to_gamma(pen.colours.accent, 0.4 * glow);
        pen.panel(place.expand(4.0 * glow * pen.unit), fill);
        pen.figure(place.shrink2(vec2(4.0 * pen.unit, 0.0)), fact, 24.0);
    }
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
