//! The game: the board, its figures beside or above it, and two lines below.

use app::coach::HintView;
use app::event::Event;
use app::keys::Command;
use app::text::arrow;
use app::view::{Fact, PlayView, View};
use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row, width};

const PANEL: u16 = 22;
const PANEL_ROWS: u16 = 15;
const HINT_ROW: u16 = 11;
const GUTTER: u16 = 3;
const HEADER: u16 = 2;
const FOOTER: u16 = 2;

/// The smallest terminal for a board.
pub fn needs(size: engine::Size) -> Size {
    let scale = Scale::smallest(size);
    Size::new(scale.width(), scale.height() + HEADER + FOOTER)
}

/// Returns where the board is, or the size that it needs.
pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &View<'_>) -> Result<Rect, Size> {
    let (play, size) = (&view.play, view.play.board.size());
    let room = Rect { height: area.height - FOOTER, ..area };
    let beside = Scale::to_fit(size, room.width.saturating_sub(PANEL + GUTTER), room.height);
    let above = Scale::to_fit(size, room.width, room.height - HEADER).ok_or(needs(size))?;
    let (scale, board, bottom) = match beside {
        Some(scale) if scale.rows >= above.rows && room.height >= PANEL_ROWS => {
            let height = scale.height().max(PANEL_ROWS);
            let both = centred(room, scale.width() + GUTTER + PANEL, height);
            panel(
                painter,
                below(after(both, scale.width() + GUTTER), u16::from(height > PANEL_ROWS)),
                play,
            );
            let left = Rect { width: scale.width(), ..both };
            (scale, centred(left, scale.width(), scale.height()), both.bottom())
        }
        _ => {
            let both = centred(room, above.width().max(44), above.height() + HEADER);
            header(painter, centred(both, area.width - 2, both.height), play);
            (above, centred(below(both, HEADER), above.width(), above.height()), both.bottom())
        }
    };
    board::draw(painter, board, scale, &play.board);
    if let Some(hint) = &play.hint {
        board::point(painter, board, hint.best);
    }
    let footer = below(area, bottom - area.y);
    let footer = below(footer, u16::from(footer.height > FOOTER));
    let style = if play.status.warning { painter.warning() } else { painter.plain() };
    painter.centre(row(footer, 0), &play.status.text, style);
    key_hints(painter, row(footer, footer.height - 1), view);
    Ok(board)
}

fn panel(painter: &mut Painter<'_>, area: Rect, play: &PlayView) {
    let text = painter.text;
    let inner = area.inner(Margin::new(1, 0));
    let rest = painter.left(row(inner, 0), "2048", painter.accent());
    if play.assisted {
        painter.right(rest, &format!(" {} ", text.assisted()), painter.focused());
    }
    painter.left(row(inner, 1), &play.rules, painter.muted());

    painter.fill(Rect { height: 3, ..below(area, 3) }, painter.palette.surface);
    let score = Fact::new(text.score(), play.score);
    painter.fact(row(inner, 3), &score);
    if let Some(gain) = play.gain {
        let free = after(row(inner, 3), width(score.label) + 1);
        let free = Rect { width: free.width.saturating_sub(width(&score.value) + 1), ..free };
        painter.right(free, &format!("+{gain}"), painter.accent());
    }
    painter.fact(row(inner, 4), &Fact::new(text.best(), play.best));
    painter.fact(row(inner, 5), &Fact::new(text.without_undo(), play.best_without_undo));
    (7..).zip(progress(painter, play)).for_each(|(y, fact)| painter.fact(row(inner, y), &fact));
    if let Some(hint) = &play.hint {
        options(painter, below(inner, HINT_ROW), hint);
    }
}

fn options(painter: &mut Painter<'_>, area: Rect, hint: &HintView) {
    for (line, option) in area.rows().zip(&hint.options) {
        let style = painter.graded(option.grade);
        let rest = after(painter.left(line, arrow(option.direction), style.bold()), 1);
        painter.left(rest, &"━".repeat((7.0 * option.strength).ceil() as usize), style);
        painter.right(rest, option.word, style);
    }
}

fn header(painter: &mut Painter<'_>, area: Rect, play: &PlayView) {
    let text = painter.text;
    let rest = inline(painter, row(area, 0), &Fact::new(text.score(), play.score));
    let gain = play.gain.map(|gain| format!("+{gain} ")).unwrap_or_default();
    let rest = painter.left(rest, &gain, painter.accent());
    let best = Fact::new(text.best(), play.best);
    let needed = width(best.label) + 1 + width(&best.value);
    inline(painter, after(rest, rest.width.saturating_sub(needed)), &best);

    let mut rest = row(area, 1);
    if play.assisted {
        rest = after(painter.left(rest, text.assisted(), painter.focused()), 1);
    }
    for fact in progress(painter, play) {
        if width(fact.label) + 1 + width(&fact.value) <= rest.width {
            rest = after(inline(painter, rest, &fact), 1);
        }
    }
}

fn progress(painter: &Painter<'_>, play: &PlayView) -> [Fact; 3] {
    let text = painter.text;
    [
        Fact::new(text.moves(), play.moves),
        Fact::new(text.time(), &play.time),
        Fact::new(text.undos_left(), play.undos_left),
    ]
}

/// A label with its value straight after it. Returns the rest of the row.
pub fn inline(painter: &mut Painter<'_>, area: Rect, fact: &Fact) -> Rect {
    let rest = after(painter.left(area, fact.label, painter.muted()), 1);
    after(painter.left(rest, &fact.value, painter.strong()), 1)
}

/// As many as fit, each of which can be clicked. The last to go are the ways to all the others.
fn key_hints(painter: &mut Painter<'_>, area: Rect, view: &View<'_>) {
    use Command::{Faster, Help, Hint, Menu, NewGame, Quit, Slower, Undo};
    let commands: &[_] = if view.play.autoplay {
        &[Slower, Faster]
    } else {
        &[Undo, Hint, NewGame, Quit, Menu, Help]
    };
    let hint = |command| Some((command, view.key_name(command)?, view.language.command(command)));
    let hints: Vec<_> = commands.iter().copied().filter_map(hint).collect();
    let total = |hints: &[(Command, String, &str)]| {
        let each = hints.iter().map(|(_, key, label)| width(key) + width(label) + 4);
        each.sum::<u16>().saturating_sub(3)
    };
    let first = (0..hints.len()).find(|&first| total(&hints[first..]) <= area.width);
    let hints = &hints[first.unwrap_or(hints.len())..];
    let mut rest = centred(area, total(hints), 1);
    for (command, key, label) in hints {
        let hint = Rect { width: width(key) + 1 + width(label), ..rest };
        painter.on_click(hint, Event::Command(*command));
        rest = after(painter.left(rest, key, painter.accent()), 1);
        rest = after(painter.left(rest, label, painter.muted()), 3);
    }
}
