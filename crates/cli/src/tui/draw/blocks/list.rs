//! A list, and beside or under it the preview of the chosen row.

use app::play::BoardView;
use app::protocol::{Event, List, ListRow, Target};
use ratatui::layout::{Margin, Rect};

use crate::tui::draw::board::{self, Scale};
use crate::tui::draw::painter::{Painter, after, below, centred, row, width};

/// What a row keeps for its title.
const TITLE: u16 = 17;
/// For a top tile and a score.
const FIGURES: u16 = 14;

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &List<'_>) {
    painter.layout.takes_wheel = true;
    let area = below(area, 1);
    let needed = Scale::smallest(view.preview.0.size()).width().max(area.width * 3 / 10).max(25);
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
        if let Some(shown) = view.row(index) {
            entry(painter, line, &shown, index == view.selected);
            painter.on_click(line, Event::Click(Target::Row(index)));
        }
    }
    preview(painter, side, view);
}

/// As many of the details as fit.
fn details(shown: &ListRow, room: u16) -> String {
    let firsts = (1..=shown.details.len()).rev().map(|count| shown.details[..count].join(" · "));
    firsts.into_iter().find(|words| width(words) <= room).unwrap_or_default()
}

fn entry(painter: &mut Painter<'_>, area: Rect, shown: &ListRow, selected: bool) {
    let (mut plain, mut muted) = (painter.plain(), painter.muted());
    if selected {
        painter.fill(area, painter.palette.accent.fill);
        (plain, muted) = (painter.focused(), painter.focused());
    }
    let mut rest = area.inner(Margin::new(1, 0));
    let figures = if shown.game.is_some() { FIGURES } else { 0 };
    let room = rest.width.saturating_sub(TITLE + figures + 2).min(rest.width * 2 / 5);
    painter.left(after(rest, rest.width - room), &details(shown, room), muted);
    rest.width -= room + 2 * u16::from(room > 0);
    if let Some((score, top)) = shown.game {
        let both = format!("{} {score:>7}", top.value());
        let figures = if rest.width >= TITLE + FIGURES { both } else { score.to_string() };
        painter.right(rest, &figures, plain.bold());
        rest.width = rest.width.saturating_sub(width(&figures) + 1);
    }
    painter.left(rest, &shown.title, plain);
}

fn preview(painter: &mut Painter<'_>, area: Rect, view: &List<'_>) {
    let ((position, facts), size) = (&view.preview, view.preview.0.size());
    let scale = Scale::to_fit(size, area.width, area.height.saturating_sub(facts.len() as u16 + 2))
        .or_else(|| Scale::to_fit(size, area.width, area.height));
    let rest = match scale {
        Some(scale) => {
            let top = Rect { height: scale.height(), ..area };
            let place = centred(top, scale.width(), scale.height());
            board::draw(painter, place, scale, &BoardView::from(position));
            below(centred(area, scale.width().max(25), area.height), scale.height())
        }
        None => area,
    };
    (0..).zip(facts).for_each(|(y, fact)| painter.fact(row(rest, y), fact));
    // A row may have had no room for them all.
    let details =
        view.row(view.selected).map(|it| it.details.join(painter.text.comma())).unwrap_or_default();
    for (line, words) in
        below(rest, facts.len() as u16).rows().zip(crate::wrap::wrap(&details, rest.width))
    {
        painter.left(line, &words, painter.muted());
    }
}
