//! The game: the board, its figures beside or above it, and the status and the buttons below.
//! A banner takes the place of some figures, so the board never moves for it.

use app::chars::arrow;
use app::coach::Comparison;
use app::protocol::{Banner, Button, PlayView, SplitRow, StatusLine, Target, Tone};
use app::text::Fact;
use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, Scale};
use super::painter::{Painter, after, below, button_rows, centred, row, width, wrap};
use super::status;

const PANEL: u16 = 22;
const PANEL_ROWS: u16 = 15;
/// The row of the panel at which a hint, a banner or the splits begin.
const HINT_ROW: u16 = 11;
const GUTTER: u16 = 3;
const HEADER: u16 = 2;
const FOOTER: u16 = 2;

/// The smallest terminal for a board.
pub fn min_size(size: engine::Size) -> Size {
    let scale = Scale::smallest(size);
    Size::new(scale.width(), scale.height() + HEADER + FOOTER)
}

/// Fails with the minimum size, if `area` is too small.
pub fn draw(
    painter: &mut Painter<'_>,
    area: Rect,
    play: &PlayView,
    status: Option<&StatusLine>,
) -> Result<(), Size> {
    let size = play.board.size();
    let body = Rect { height: area.height - FOOTER, ..area };
    let beside = Scale::to_fit(size, body.width.saturating_sub(PANEL + GUTTER), body.height);
    let above = Scale::to_fit(size, body.width, body.height - HEADER).ok_or(min_size(size))?;
    let (scale, board, bottom) = match beside {
        Some(scale) if scale.rows >= above.rows && body.height >= PANEL_ROWS => {
            let height = scale.height().max(PANEL_ROWS);
            let both = centred(body, scale.width() + GUTTER + PANEL, height);
            let side = below(after(both, scale.width() + GUTTER), u16::from(height > PANEL_ROWS));
            panel(painter, side, play);
            let left = Rect { width: scale.width(), ..both };
            (scale, centred(left, scale.width(), scale.height()), both.bottom())
        }
        _ => {
            let both = centred(body, above.width().max(44), above.height() + HEADER);
            header(painter, centred(both, area.width - 2, both.height), play);
            (above, centred(below(both, HEADER), above.width(), above.height()), both.bottom())
        }
    };
    board::draw(painter, board, scale, &play.board);
    play.marks.iter().for_each(|&mark| board::mark(painter, board, scale, mark));
    if play.is_clickable {
        board::register_cells(painter, board, scale);
    }
    if let Some(hint) = &play.hint {
        board::draw_arrow(painter, board, hint.best());
    }
    footer(painter, below(area, bottom - area.y), play, status);
    Ok(())
}

fn footer(painter: &mut Painter<'_>, area: Rect, play: &PlayView, status: Option<&StatusLine>) {
    let tool_rows = match &play.banner {
        Some(banner) => banner_buttons(painter, below(area, 1), banner),
        None => {
            key_hints(painter, row(area, area.height - 1), &play.tools);
            1
        }
    };
    let above = Rect { height: area.height - tool_rows, ..area };
    let gap = u16::from(above.height > status::height(status, area.width));
    status::draw(painter, below(above, gap), status);
}

fn panel(painter: &mut Painter<'_>, area: Rect, play: &PlayView) {
    let inner = area.inner(Margin::new(1, 0));
    let rest = painter.left(row(inner, 0), "2048", painter.accent());
    painter.badge(rest, play.badge);
    for (y, line) in (1..3).zip(wrap(play.name.as_ref().unwrap_or(&play.rules), inner.width)) {
        painter.left(row(inner, y), &line, painter.muted());
    }

    painter.fill(Rect { height: 2, ..below(area, 3) }, painter.palette.surface);
    painter.fact(row(inner, 3), &play.score);
    if let Some(gain) = play.gain {
        let free = after(row(inner, 3), width(play.score.label) + 1);
        let free = Rect { width: free.width.saturating_sub(width(&play.score.value) + 1), ..free };
        painter.right(free, &format!("+{gain}"), painter.accent());
    }
    painter.fact(row(inner, 4), &play.best);
    (6..).zip(&play.facts).for_each(|(y, fact)| painter.fact(row(inner, y), fact));
    if let Some(banner) = &play.banner {
        let lines = banner_lines(banner);
        let block = Rect { height: lines.len() as u16 + 2, ..below(area, HINT_ROW) };
        painter.fill(block, painter.palette.accent.fill);
        for (y, line) in (1..).zip(lines) {
            painter.centre(row(block, y), line, painter.focused());
        }
    } else if let Some(hint) = &play.hint {
        hint_moves(painter, below(inner, HINT_ROW), hint);
    } else if let Some(countdown) = &play.countdown {
        let style = if countdown.is_urgent { painter.warning() } else { painter.accent() };
        let area = Rect { height: 3, ..below(area, HINT_ROW) };
        board::draw_clock(painter, area, &countdown.text, style.fg.unwrap_or_default());
    } else {
        let rows = below(inner, HINT_ROW).rows();
        rows.zip(&play.splits).for_each(|(line, it)| split(painter, line, it));
    }
}

fn banner_lines(banner: &Banner) -> Vec<&str> {
    [banner.title].into_iter().chain(banner.note.as_deref()).collect()
}

fn split(painter: &mut Painter<'_>, line: Rect, split: &SplitRow) {
    let rest = painter.left(line, &format!("{:>4} ", split.tile), painter.muted());
    let rest = painter.left(rest, &format!("{:>7}", split.time), painter.strong());
    let style = painter.tone(if split.is_ahead { Tone::Good } else { Tone::Muted });
    painter.right(rest, &split.note, style);
}

fn hint_moves(painter: &mut Painter<'_>, area: Rect, hint: &Comparison) {
    for (line, (direction, judgement)) in area.rows().zip(hint.moves) {
        let grade = judgement.map(|it| it.grade);
        let style = painter.tone(Tone::of(grade));
        let rest = after(painter.left(line, arrow(direction), style.bold()), 1);
        painter.left(rest, &painter.language.loss_figure(hint, direction), style);
        painter.right(rest, painter.language.grade_or_blocked(grade), style);
    }
}

fn header(painter: &mut Painter<'_>, area: Rect, play: &PlayView) {
    let needed = |fact: &Fact| width(fact.label) + 1 + width(&fact.value);
    let rest = painter.inline(row(area, 0), &play.score);
    let gain = play.gain.map(|gain| format!("+{gain} ")).unwrap_or_default();
    let rest = painter.left(rest, &gain, painter.accent());
    painter.inline(after(rest, rest.width.saturating_sub(needed(&play.best))), &play.best);

    let mut rest = painter.badge(row(area, 1), play.badge);
    if let Some(banner) = &play.banner {
        painter.fill(rest, painter.palette.accent.fill);
        return painter.centre(rest, &banner_lines(banner).join(" · "), painter.focused());
    }
    if let Some(name) = &play.name {
        rest = after(painter.left(rest, name, painter.accent()), 2);
    }
    if let Some(countdown) = &play.countdown {
        let style = if countdown.is_urgent { painter.warning() } else { painter.accent() };
        rest = after(painter.left(rest, &format!(" {} ", countdown.text), style.reversed()), 2);
    }
    for fact in &play.facts {
        if needed(fact) <= rest.width {
            rest = after(painter.inline(rest, fact), 1);
        }
    }
}

/// Draws at the bottom of `area`, scrolled to the focus. Returns the number of rows used.
fn banner_buttons(painter: &mut Painter<'_>, area: Rect, banner: &Banner) -> u16 {
    let rows = button_rows(&banner.buttons, area.width, 1);
    let count = rows.len().min(area.height.into());
    let focused = rows.iter().position(|row| row.iter().any(|(index, _)| *index == banner.focus));
    let first = (focused.unwrap_or(0) + 1).saturating_sub(count);
    for (line, buttons) in below(area, area.height - count as u16).rows().zip(&rows[first..]) {
        painter.buttons(line, buttons, Some(banner.focus), painter.palette.surface, Target::Button);
    }
    count as u16
}

/// Draws as many tools as fit, dropping the first ones. Each can be clicked.
fn key_hints(painter: &mut Painter<'_>, area: Rect, tools: &[Button]) {
    let hints = (0..).zip(tools).filter_map(|(n, it)| Some((n, it.key?.to_string(), &*it.label)));
    let hints: Vec<_> = hints.collect();
    let total = |hints: &[(usize, String, &str)]| {
        let each = hints.iter().map(|(_, key, label)| width(key) + width(label) + 4);
        each.sum::<u16>().saturating_sub(3)
    };
    let first = (0..hints.len()).find(|&first| total(&hints[first..]) <= area.width);
    let hints = &hints[first.unwrap_or(hints.len())..];
    let mut rest = centred(area, total(hints), 1);
    for (index, key, label) in hints {
        let hint = Rect { width: width(key) + 1 + width(label), ..rest };
        painter.on_click(hint, Target::Tool(*index));
        rest = after(painter.left(rest, key, painter.accent()), 1);
        rest = after(painter.left(rest, label, painter.muted()), 3);
    }
}
