//! The game: the board, with its figures and buttons above and below it, or beside it.

use app::coach::HintView;
use app::event::Event;
use app::keys::Command;
use app::view::{Fact, PlayView, View};
use eframe::egui::{Align, Rect, Vec2, vec2};

use super::icons::Icon;
use super::pen::Pen;
use super::space::{Cut, centred, columns};
use super::{board, buttons};

const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
const HEADER: f32 = 62.0;
const FACTS: f32 = 44.0;
const STATUS: f32 = 36.0;
/// The width of what stands beside the board in a wide window.
const SIDE: f32 = 290.0;

fn is_wide(screen: Rect) -> bool {
    screen.aspect_ratio() > 1.3
}

/// Points to a unit.
pub fn unit(screen: Rect) -> f32 {
    let roomy = if is_wide(screen) { vec2(760.0, 470.0) } else { vec2(410.0, 690.0) };
    (screen.size() / roomy).min_elem().clamp(0.62, 1.6)
}

/// Returns where the board is.
pub fn draw(pen: &mut Pen<'_>, screen: Rect, view: &View<'_>) -> Rect {
    let (u, play, size) = (pen.unit, &view.play, view.play.board.size());
    let room = screen.shrink(MARGIN * u);
    let (mut top, board, mut bottom);
    if is_wide(screen) {
        let beside = (SIDE + 2.0 * GAP) * u;
        let most = vec2(room.width() - beside, room.height().min(560.0 * u));
        let fitted = board::size_within(size, most);
        let mut both = centred(room, vec2(fitted.x + beside, fitted.y.max(370.0 * u)));
        top = both.cut_right(SIDE * u);
        board = both.cut_left(fitted.x);
        title(pen, top.cut_top(HEADER * u), play);
        top.cut_top(GAP * u);
        scores(pen, top.cut_top(HEADER * u), play);
        top.cut_top(GAP * u);
        new_game(pen, top.cut_top(buttons::HEIGHT * u), view);
        top.cut_top(buttons::GAP * u);
        tools(pen, top.cut_top(buttons::HEIGHT * u), view);
        top.cut_top(2.0 * GAP * u);
        bottom = top;
    } else {
        let (above, below) =
            ((HEADER + buttons::HEIGHT + 2.0 * GAP) * u, (GAP + FACTS + STATUS) * u);
        let fitted = board::size_within(size, vec2(room.width(), room.height() - above - below));
        let mut all = centred(room, vec2(fitted.x.max(380.0 * u), fitted.y + above + below));
        (top, bottom) = (all.cut_top(above), all.cut_bottom(below - GAP * u));
        board = all.cut_top(fitted.y);
        let mut header = top.cut_top(HEADER * u);
        scores(pen, header.cut_right((header.width() * 0.58).min(270.0 * u)), play);
        title(pen, header, play);
        top.cut_top(GAP * u);
        let mut bar = top.cut_top(buttons::HEIGHT * u);
        tools(
            pen,
            bar.cut_right(5.0 * (buttons::HEIGHT + buttons::GAP) * u - buttons::GAP * u),
            view,
        );
        bar.cut_right(buttons::GAP * u);
        new_game(pen, bar.cut_left(150.0 * u), view);
    }
    let board = board::draw_and_describe(pen, board, &play.board);
    match &play.hint {
        Some(hint) => {
            board::point(pen, board, hint.best, pen.colours.good);
            options(pen, bottom.cut_top(FACTS * u), hint);
        }
        None => progress(pen, bottom.cut_top(FACTS * u), play),
    }
    status(pen, bottom.cut_top(1.6 * STATUS * u), play);
    board
}

fn title(pen: &mut Pen<'_>, mut area: Rect, play: &PlayView) {
    let u = pen.unit;
    let mut under = area.cut_bottom(18.0 * u);
    pen.write(area.translate(vec2(0.0, -2.0 * u)), Align::Min, "2048", pen.bold(44.0));
    if play.assisted {
        let font = pen.bold(11.0).coloured(pen.colours.on_accent);
        let badge = under.cut_left(pen.width(pen.text.assisted(), font) + 14.0 * u);
        pen.panel(badge.expand2(vec2(0.0, 0.5)), pen.colours.accent);
        pen.label(badge, Align::Center, pen.text.assisted(), font);
        under.cut_left(6.0 * u);
    }
    pen.label(under, Align::Min, &play.rules, pen.muted(13.0));
}

fn scores(pen: &mut Pen<'_>, area: Rect, play: &PlayView) {
    let facts = [Fact::new(pen.text.score(), play.score), Fact::new(pen.text.best(), play.best)];
    let boxes: Vec<_> = columns(area, 2, buttons::GAP * pen.unit).collect();
    for (&place, fact) in boxes.iter().zip(&facts) {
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

fn new_game(pen: &mut Pen<'_>, area: Rect, view: &View<'_>) {
    let ((fill, ink), label) = (pen.emphasis(true), pen.text.new_game());
    let response = pen.pressable(area, label, fill, Event::Command(Command::NewGame));
    pen.write(area, Align::Center, label, pen.bold(15.0).coloured(ink));
    view.key_name(Command::NewGame).into_iter().for_each(|key| pen.tooltip(&response, &key));
}

fn tools(pen: &mut Pen<'_>, area: Rect, view: &View<'_>) {
    let play = &view.play;
    let [first, second, autoplay] = match play.autoplay {
        true => [
            (Command::Slower, Icon::Minus),
            (Command::Faster, Icon::Plus),
            (Command::Autoplay, Icon::Stop),
        ],
        false => [
            (Command::Undo, Icon::Undo),
            (Command::Redo, Icon::Redo),
            (Command::Autoplay, Icon::Play),
        ],
    };
    let tools = [first, second, (Command::Hint, Icon::Bulb), autoplay, (Command::Menu, Icon::Menu)];
    for (place, (command, icon)) in columns(area, tools.len(), buttons::GAP * pen.unit).zip(tools) {
        let is_stop = command == Command::Autoplay && play.autoplay;
        let label = if is_stop { pen.text.stop() } else { pen.text.command(command) };
        let (fill, ink) = pen.emphasis(is_stop);
        let response = pen.pressable(place, label, fill, Event::Command(command));
        let is_spent = match command {
            Command::Undo => play.undos_left == 0,
            Command::Redo => !play.can_redo,
            _ => false,
        };
        let ink = if is_spent { ink.lerp_to_gamma(fill, 0.65) } else { ink };
        icon.draw(pen.painter(), place.center(), 20.0 * pen.unit, ink);
        let key = view.key_name(command).map(|key| format!(" ({key})"));
        pen.tooltip(&response, &(label.to_owned() + &key.unwrap_or_default()));
    }
}

fn progress(pen: &mut Pen<'_>, area: Rect, play: &PlayView) {
    let text = pen.text;
    let facts = [
        Fact::new(text.moves(), play.moves),
        Fact::new(text.time(), &play.time),
        Fact::new(text.undos_left(), play.undos_left),
        Fact::new(text.without_undo(), play.best_without_undo),
    ];
    pen.figures(area, &facts, 16.0);
}

fn options(pen: &mut Pen<'_>, area: Rect, hint: &HintView) {
    let u = pen.unit;
    for (place, option) in columns(area, 4, 10.0 * u).zip(&hint.options) {
        let mut place = centred(place, vec2(place.width(), 36.0 * u));
        let colour = pen.colours.graded(option.grade);
        let word = place.cut_bottom(18.0 * u);
        pen.write(
            word,
            Align::Center,
            option.word,
            pen.fitted(option.word, pen.plain(13.0).coloured(colour), word.width()),
        );
        Icon::Arrow(option.direction).draw(
            pen.painter(),
            place.cut_left(16.0 * u).center(),
            15.0 * u,
            colour,
        );
        place.cut_left(4.0 * u);
        pen.bar(centred(place, Vec2::new(place.width(), 7.0 * u)), option.strength, colour);
    }
}

fn status(pen: &mut Pen<'_>, area: Rect, play: &PlayView) {
    let colour = if play.status.warning { pen.colours.warning } else { pen.colours.muted };
    let font = pen.plain(13.5).coloured(colour);
    let rows = ((area.height() / (1.2 * font.size)) as usize).max(2);
    pen.place(
        area,
        Align::Center,
        pen.lay_out(&play.status.text, font, area.width(), rows, Align::Center),
    );
    pen.describe(area, || play.status.text.clone());
}
