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
    let needed = Scale::smallest(chosen.board.size()).width().max(area.width * 3 / 10).max(25);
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
    let (mut rest, size) = (area.inner(Margin::new(1, 0)), game.board.size().to_string());
    // From the right. A save's score gives way to its date, and any column to the title.
    let figure = game.date.as_ref().map_or((&game.score.value, 7), |date| (date, 11));
    let columns = [
        (game.state, 11, muted),
        (figure.0, figure.1, strong.bold()),
        (&game.top_tile.value, 6, strong),
        (&size, 4, muted),
    ];
    let room = rest.width.saturating_sub(if game.date.is_some() { 10 } else { 16 });
    let skipped = (0..4).find(|&first| columns[first..].iter().map(|it| it.1).sum::<u16>() <= room);
    for &(words, least, style) in &columns[skipped.unwrap_or(3)..] {
        painter.right(rest, words, style);
        rest.width = rest.width.saturating_sub(least.max(width(words) + 1));
    }
    painter.left(rest, &game.title, strong);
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
            below(centred(area, scale.width().max(25), area.height), scale.height())
        }
        None => area,
    };
    let beside = painter.left(row(rest, 0), &game.rules, painter.plain());
    painter.badge(beside, game.badge);
    (1..).zip(&game.facts).for_each(|(y, fact)| painter.fact(row(rest, y), fact));
}
