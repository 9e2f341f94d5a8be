//! A list, and beside or under it the preview of the chosen row.

use app::play::BoardView;
use app::protocol::{Event, List, ListRow, Target};
use ratatui::layout::{Margin, Rect};

use crate::tui::draw::board::{self, Scale};
use crate::tui::draw::painter::{Painter, after, below, centred, row, width};

/// The least and the most that a row keeps for its title, which is often a date and a time.
const TITLE: (u16, u16) = (17, 23);
/// The least width of the preview, for such a date and its label.
const PREVIEW: u16 = 27;
/// For a top tile and a score.
const FIGURES: u16 = 14;

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &List<'_>) {
    painter.layout.takes_wheel = true;
    let area = below(area, 1);
    let needed =
        Scale::smallest(view.preview.0.size()).width().max(area.width * 3 / 10).max(PREVIEW);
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
    let shown: Vec<_> = (first..first + rows).map_while(|index| view.row(index)).collect();
    let titles = shown.iter().map(|it| width(&it.title)).max().unwrap_or(0).clamp(TITLE.0, TITLE.1);
    for ((index, line), shown) in (first..).zip(list.rows()).zip(&shown) {
        entry(painter, line, shown, titles, index == view.selected);
        painter.on_click(line, Event::Click(Target::Row(index)));
    }
    preview(painter, side, view);
}

/// As many of the details as fit.
fn details(shown: &ListRow, room: u16) -> String {
    let firsts = (1..=shown.details.len()).rev().map(|count| shown.details[..count].join(" · "));
    firsts.into_iter().find(|words| width(words) <= room).unwrap_or_default()
}

fn entry(painter: &mut Painter<'_>, area: Rect, shown: &ListRow, titles: u16, selected: bool) {
    let (mut plain, mut muted) = (painter.plain(), painter.muted());
    if selected {
        painter.fill(area, painter.palette.accent.fill);
        (plain, muted) = (painter.focused(), painter.focused());
    }
    let mut rest = area.inner(Margin::new(1, 0));
    let figures = if shown.game.is_some() { FIGURES } else { 0 };
    let room = rest.width.saturating_sub(titles + figures + 2).min(rest.width * 2 / 5);
    painter.left(after(rest, rest.width - room), &details(shown, room), muted);
    rest.width -= room + 2 * u16::from(room > 0);
    if let Some((score, top)) = shown.game {
        let score = painter.text.number(score);
        let both = format!("{} {score:>7}", top.value());
        let figures = if rest.width >= titles + FIGURES { both } else { score };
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
            below(centred(area, scale.width().max(PREVIEW), area.height), scale.height())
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
