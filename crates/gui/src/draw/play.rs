//! The game: the board, with the scores above it and the buttons below, or with both beside it.

use app::coach::Comparison;
use app::protocol::{
    Banner, Icon, PlayView, ResultCard, SplitRow, StatusLine, Target, Tone, VisualEffect,
};
use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align, Rect, Vec2, remap_clamp, vec2};

use super::context::DrawCtx;
use super::layout::{RectCut, centred, columns};
use super::{board, buttons, effects, result, tutorial};

const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
const HEADER: f32 = 62.0;
const RULES: f32 = 18.0;
const FACTS: f32 = 44.0;
const STATUS: f32 = 42.0;
/// The minimum width of the controls above, below or beside the board.
const COLUMN: f32 = 335.0;

#[derive(Clone, Copy, PartialEq)]
enum Orientation {
    Portrait,
    Landscape,
}

impl Orientation {
    /// The orientation of a screen, and the number of points in a unit.
    fn of(screen: Rect) -> (Self, f32) {
        let within = |available: Vec2, needed: Vec2| (available / needed).min_elem();
        let wide = within(screen.size(), vec2(820.0, 480.0));
        // A phone in landscape has space to spare beside a board of its full height.
        let low = within(screen.size() - vec2(screen.height(), 0.0), vec2(COLUMN + 20.0, 320.0));
        let (orientation, unit) = match screen.aspect_ratio() > 1.3 {
            false => (Self::Portrait, within(screen.size(), vec2(390.0, 660.0))),
            true => (Self::Landscape, wide.max(low.min(1.0))),
        };
        (orientation, unit.clamp(0.62, 1.6))
    }
}

/// The area for the board and the controls around it.
struct BoardArea {
    area: Rect,
    orientation: Orientation,
    size: engine::Size,
    /// The minimum width of the controls.
    column: f32,
    unit: f32,
}

impl BoardArea {
    /// The rectangles of the board, and of controls with these heights above and below it. In
    /// landscape those two are stacked beside the board.
    fn split(&self, above: f32, below: f32) -> [Rect; 3] {
        let (area, gutter) = (self.area, 2.0 * GAP * self.unit);
        if self.orientation == Orientation::Portrait {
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

pub fn draw(cx: &mut DrawCtx<'_>, screen: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let (orientation, unit) = Orientation::of(screen);
    let cx = &mut DrawCtx { unit, ..cx.reborrow() };
    let area = screen.shrink(MARGIN * unit);
    let column = (COLUMN * unit).max(cx.button_span(5) + 78.0 * unit).min(area.width());
    let available = BoardArea { area, orientation, size: play.board.size(), column, unit };
    let rows = if play.shows_facts { 2.0 } else { 1.0 };
    let above = (HEADER + GAP + if has_long_rules(cx, play) { RULES } else { 0.0 }) * unit;
    let below = (rows * FACTS + STATUS + GAP) * unit + cx.button_height();
    let [mut board, top, mut bottom] = available.split(above, below);
    let tools = (&play.tools[..], &Vec::from_iter(0..play.tools.len())[..]);
    cx.button_row(bottom.cut_bottom(cx.button_height()), tools, None, Target::Tool);
    match &play.banner {
        Some(banner @ Banner { result: Some(card), .. }) => {
            board = game_over(cx, &available, [board, top, bottom], (play, banner, card), status);
        }
        _ => {
            header(cx, top, play);
            let size = vec2(bottom.width(), below - cx.button_height() - GAP * unit);
            info_panel(cx, centred(bottom, size), play, status);
        }
    }
    let board = board.translate(effects::nudge_offset(play) * unit);
    let board = board::draw(cx, board, &play.board);
    play.marks.iter().for_each(|&mark| board::mark(cx, board, play.board.size(), mark));
    if play.is_clickable {
        board::register_cells(cx, board, play.board.size());
    }
    if let Some(hint) = &play.hint {
        board::draw_arrow(cx, board, hint.best(), cx.colours.good);
    }
    if let Some(cue) = play.cue.filter(|cue| cue.is_swipe && !cx.is_inert) {
        tutorial::finger(cx, board, cue);
    }
    effects::draw(cx, screen, board, play);
}

/// The result card replaces everything but the board and the tools, once the last move has been animated.
/// Returns the board's rectangle, which moves from `board` to its new position.
fn game_over(
    cx: &mut DrawCtx<'_>,
    available: &BoardArea,
    [mut board, top, bottom]: [Rect; 3],
    (play, banner, card): (&PlayView, &Banner, &ResultCard),
    status: Option<&StatusLine>,
) -> Rect {
    let u = cx.unit;
    let progress = effects::progress(play, VisualEffect::Ending).unwrap_or(1.0);
    let shown = cubic_out(remap_clamp(progress, 0.35..=1.0, 0.0..=1.0));
    let mut free = bottom.with_min_y(available.area.top());
    free.cut_bottom(GAP * u);
    let frame = free.cut_bottom(result::height(cx, card, free.width()));
    let line = free.cut_bottom(STATUS * u);
    if available.orientation == Orientation::Portrait {
        board = board
            .lerp_towards(&centred(free, board::size_within(available.size, free.size())), shown);
    }
    if shown < 1.0 {
        cx.with_opacity("header", 1.0 - shown, |cx| header(cx, top, play));
    }
    cx.with_opacity("result", shown, |cx| {
        result::draw(cx, frame, play, banner, card);
        status.into_iter().for_each(|status| cx.status(line, status, 13.5));
    });
    board
}

/// Between the board and the buttons: the status line, and a banner, a hint, a cue or the statistics.
fn info_panel(cx: &mut DrawCtx<'_>, mut area: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let row = FACTS * cx.unit;
    let keys = play.cue.filter(|cue| !cue.is_swipe);
    match (&play.banner, &play.hint, keys) {
        (Some(banner), ..) => banner_row(cx, area.cut_top(cx.button_height()), banner),
        (_, Some(hint), _) => hint_moves(cx, area.cut_top(row), hint),
        (.., Some(cue)) => tutorial::keys(cx, area.cut_top(row), cue),
        _ if play.shows_facts => cx.facts(area.cut_top(row), &play.facts, 16.0),
        _ => {}
    }
    if !play.splits.is_empty() {
        splits(cx, area.cut_bottom(row), &play.splits);
    }
    status.into_iter().for_each(|status| cx.status(area, status, 15.0));
}

fn banner_row(cx: &mut DrawCtx<'_>, mut area: Rect, banner: &Banner) {
    let row = (&banner.buttons[..], &Vec::from_iter(0..banner.buttons.len())[..]);
    cx.button_row(area.cut_right(0.5 * area.width()), row, None, Target::Button);
    cx.label_fitted(area, Align::Center, banner.title, cx.bold(24.0).coloured(cx.colours.accent));
}

fn splits(cx: &mut DrawCtx<'_>, area: Rect, splits: &[SplitRow]) {
    for (mut rect, split) in columns(area, splits.len(), 0.0).zip(splits) {
        let gap = if split.is_ahead { cx.colours.good } else { cx.colours.muted };
        let lines = [
            (&split.tile.to_string(), cx.muted(12.0)),
            (&split.time, cx.bold(14.0)),
            (&split.note, cx.plain(12.0).coloured(gap)),
        ];
        for (text, font) in lines {
            cx.label(rect.cut_top(area.height() / 3.0), Align::Center, text, font);
        }
    }
}

/// The title, with the scores at its right.
fn header(cx: &mut DrawCtx<'_>, mut area: Rect, play: &PlayView) {
    let mut row = area.cut_top(HEADER * cx.unit);
    scores(cx, row.cut_right((row.width() * 0.6).min(270.0 * cx.unit)), play);
    title(cx, row, play);
    if has_long_rules(cx, play) {
        cx.label_fitted(area.cut_top(RULES * cx.unit), Align::Min, &play.rules, cx.muted(13.0));
    }
}

/// Such rules get a line of their own, under the title and the scores.
fn has_long_rules(cx: &DrawCtx<'_>, play: &PlayView) -> bool {
    play.name.is_none() && cx.width(&play.rules, cx.muted(13.0)) > 100.0 * cx.unit
}

fn title(cx: &mut DrawCtx<'_>, mut area: Rect, play: &PlayView) {
    let u = cx.unit;
    let mut under = area.cut_bottom(RULES * u);
    let (text, font) = match &play.countdown {
        Some(it) if it.is_urgent => (&*it.text, cx.bold(44.0).coloured(cx.colours.warning)),
        countdown => (countdown.as_ref().map_or("2048", |it| &it.text), cx.bold(44.0)),
    };
    cx.write_fitted(area.translate(vec2(0.0, -2.0 * u)), Align::Min, text, font);
    cx.badge(&mut under, play.badge);
    match &play.name {
        Some(name) => {
            let font = cx.bold(13.0).coloured(cx.colours.accent);
            cx.label_fitted(under, Align::Min, name, font);
        }
        None if has_long_rules(cx, play) => {}
        None => _ = cx.label(under, Align::Min, &play.rules, cx.muted(13.0)),
    }
}

fn scores(cx: &mut DrawCtx<'_>, area: Rect, play: &PlayView) {
    let glow = effects::progress(play, VisualEffect::NewBest).map_or(0.0, effects::pulse);
    let rects = columns(area, 2, buttons::GAP * cx.unit);
    for (rect, (fact, glow)) in rects.zip([(&play.score, 0.0), (&play.best, glow)]) {
        let fill = cx.colours.surface.lerp_to_gamma(cx.colours.accent, 0.4 * glow);
        cx.panel(rect.expand(4.0 * glow * cx.unit), fill);
        cx.fact(rect.shrink2(vec2(4.0 * cx.unit, 0.0)), fact, 24.0);
    }
}

fn hint_moves(cx: &mut DrawCtx<'_>, area: Rect, hint: &Comparison) {
    let u = cx.unit;
    for (rect, (direction, judgement)) in columns(area, 4, 10.0 * u).zip(hint.moves) {
        let (mut rect, grade) =
            (centred(rect, vec2(rect.width(), 36.0 * u)), judgement.map(|it| it.grade));
        let (colour, word) =
            (cx.colours.tone(Tone::of(grade)), cx.language.grade_or_blocked(grade));
        let line = rect.cut_bottom(18.0 * u);
        cx.write_fitted(line, Align::Center, word, cx.plain(13.0).coloured(colour));
        let figure = cx.language.loss_figure(hint, direction);
        if !figure.is_empty() {
            let font = cx.fitted(&figure, cx.bold(15.0).coloured(colour), rect.width() - 21.0 * u);
            rect = centred(rect, vec2(21.0 * u + cx.width(&figure, font), rect.height()));
            cx.write(rect, Align::Max, &figure, font);
            rect.set_width(15.0 * u);
        }
        cx.turned_icon(Icon::ARROW, direction, rect.center(), 15.0 * u, colour);
    }
}
