//! Stored games: a list, and the board of the chosen one.

use app::play::BoardView;
use app::protocol::{Event, Target};
use app::protocol::{GameRow, GamesView};
use ratatui::layout::{Margin, Rect};

use super::board::{self, Scale};
use super::painter::{Painter, after, below, centred, row, width};

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &GamesView<'_>) {
    let Some(chosen) = view.row(view.selected) else {
        return painter.centre(row(area, area.height / 2), view.when_empty, painter.muted());
    };
    painter.layout.takes_wheel = true;
    let area = below(area, 1);
    let needed = Scale::smallest(chosen.board.size()).width().max(area.width * 2 / 5).max(30);
    let (list, side) = match area.width.checked_sub(needed + 2) {
        Some(rest @ 30..) => (Rect { width: rest, ..area }, after(area, rest + 2)),
        _ => {
            let rows = (area.height / 3).max(area.height.saturating_sub(16));
            (Rect { height: rows, ..area }, below(area, rows))
        }
    };
    // A screenful at a time, so that a click does not move the rows under the pointer.
    let rows = usize::from(list.height.saturating_sub(1).max(1));
    let first = view.selected / rows * rows;
    for (index, line) in (first..first + rows).zip(list.rows()) {
        if let Some(game) = view.row(index) {
            entry(painter, line, &game, index == view.selected);
            painter.on_click(line, Event::Click(Target::Row(index)));
        }
    }
    preview(painter, side, &chosen);
}

fn entry(painter: &mut Painter<'_>, area: Rect, game: &GameRow, selected: bool) {
    let (mut strong, mut muted) = (painter.plain(), painter.muted());
    if selected {
        painter.fill(area, painter.palette.accent.fill);
        (strong, muted) = (painter.focused(), painter.focused());
    }
    let inner = area.inner(Margin::new(1, 0));
    let state = if inner.width >= 38 { 12 } else { 0 };
    let (score, front) = (&game.score.value, Rect { width: inner.width - state, ..inner });
    let title = Rect { width: front.width.saturating_sub(width(score) + 1), ..front };
    painter.left(title, &game.title, strong);
    painter.right(front, score, strong.bold());
    painter.left(after(inner, front.width + 2), game.state, muted);
}

fn preview(painter: &mut Painter<'_>, area: Rect, game: &GameRow) {
    let (size, facts) = (game.board.size(), game.facts.len() as u16);
    let scale = Scale::to_fit(size, area.width, area.height.saturating_sub(facts + 2))
        .or_else(|| Scale::to_fit(size, area.width, area.height));
    let rest = match scale {
        Some(scale) => {
            let top = Rect { height: scale.height(), ..area };
            let board = centred(top, scale.width(), scale.height());
            board::draw(painter, board, scale, &BoardView::from(&game.board));
            below(centred(area, scale.width().max(30), area.height), scale.height())
        }
        None => area,
    };
    let beside = painter.left(row(rest, 0), &game.rules, painter.plain());
    painter.badge(beside, game.badge);
    (1..).zip(&game.facts).for_each(|(y, fact)| painter.fact(row(rest, y), fact));
}
