//! A list, and beside or under it the preview of the chosen row.

use app::play::BoardView;
use app::protocol::{List, ListRow, Target};
use ratatui::layout::{Margin, Rect};

use crate::tui::draw::board::{self, Scale};
use crate::tui::draw::painter::{Painter, after, below, centred, row, width};

/// The minimum and maximum width of a row's title, which is often a date and a time.
const TITLE: (u16, u16) = (17, 23);
/// The minimum width of the preview, which fits such a date and its label.
const PREVIEW: u16 = 27;
/// The width of a top tile and a score.
const FIGURES: u16 = 14;

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &List<'_>) {
    painter.state.handles_wheel = true;
    let area = below(area, 1);
    let preview_width =
        Scale::smallest(view.preview.0.size()).width().max(area.width * 3 / 10).max(PREVIEW);
    let (list, side) = match area.width.checked_sub(preview_width + 2) {
        Some(rest @ 30..) => (Rect { width: rest, ..area }, after(area, rest + 2)),
        _ => {
            let rows = (area.height / 3).max(area.height.saturating_sub(16));
            (Rect { height: rows, ..area }, below(area, rows))
        }
    };
    // A screenful at a time, so that a click does not move the rows under the pointer.
    let rows = usize::from(list.height.saturating_sub(1).max(1));
    let first = view.selected / rows * rows;
    let items: Vec<_> = (first..first + rows).map_while(|index| view.row(index)).collect();
    let titles = items.iter().map(|it| width(&it.title)).max().unwrap_or(0).clamp(TITLE.0, TITLE.1);
    for ((index, line), item) in (first..).zip(list.rows()).zip(&items) {
        draw_row(painter, line, item, titles, index == view.selected);
        painter.on_click(line, Target::Row(index));
    }
    preview(painter, side, view);
}

/// As many of the details as fit.
fn details(item: &ListRow, details_width: u16) -> String {
    let firsts = (1..=item.details.len()).rev().map(|count| item.details[..count].join(" · "));
    firsts.into_iter().find(|text| width(text) <= details_width).unwrap_or_default()
}

fn draw_row(painter: &mut Painter<'_>, area: Rect, item: &ListRow, titles: u16, selected: bool) {
    let [plain, muted] = painter.highlight(area, selected, [painter.plain(), painter.muted()]);
    let mut rest = area.inner(Margin::new(1, 0));
    let figures = if item.game.is_some() { FIGURES } else { 0 };
    let details_width = rest.width.saturating_sub(titles + figures + 2).min(rest.width * 2 / 5);
    painter.left(after(rest, rest.width - details_width), &details(item, details_width), muted);
    rest.width -= details_width + 2 * u16::from(details_width > 0);
    if let Some((score, top)) = item.game {
        let score = painter.language.number(score);
        let both = format!("{} {score:>7}", top.value());
        let figures = if rest.width >= titles + FIGURES { both } else { score };
        painter.right(rest, &figures, plain.bold());
        rest.width = rest.width.saturating_sub(width(&figures) + 1);
    }
    painter.left(rest, &item.title, plain);
}

fn preview(painter: &mut Painter<'_>, area: Rect, view: &List<'_>) {
    let ((position, facts), size) = (&view.preview, view.preview.0.size());
    let scale = Scale::to_fit(size, area.width, area.height.saturating_sub(facts.len() as u16 + 2))
        .or_else(|| Scale::to_fit(size, area.width, area.height));
    let rest = match scale {
        Some(scale) => {
            board::draw(painter, area, scale, &BoardView::from(position));
            below(centred(area, scale.width().max(PREVIEW), area.height), scale.height())
        }
        None => area,
    };
    (0..).zip(facts).for_each(|(y, fact)| painter.fact(row(rest, y), fact));
    // The row itself may have had no space for all its details.
    let details = view.row(view.selected).map(|it| it.details).unwrap_or_default();
    let lines = crate::wrap::wrap(&details.join(painter.language.comma()), rest.width);
    for (line, text) in below(rest, facts.len() as u16).rows().zip(lines) {
        painter.left(line, &text, painter.muted());
    }
}
