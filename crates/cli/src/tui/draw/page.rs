//! What all pages share: a title above, buttons below, and scrolling between them.

use app::event::{Event, Target};
use app::screens::{PageContent, PageView, ReviewView, WatchView};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use super::board::{self, Scale};
use super::painter::{Painter, after, below, button_rows, centred, row, width};
use super::{games, help, play, review, stats};

/// Fails with the size that the page needs.
pub fn draw(painter: &mut Painter<'_>, area: Rect, page: &PageView<'_>) -> Result<(), Size> {
    let inner = centred(area.inner(Margin::new(1, 0)), 110, area.height);
    // Key names go first when room is short.
    let mut buttons = button_rows(&page.buttons, inner.width, true);
    if buttons.len() > 2 {
        buttons = button_rows(&page.buttons, inner.width, false);
    }
    let footer = below(inner, inner.height - buttons.len() as u16);
    let spacing = u16::from(area.height >= 30);
    let title = row(inner, spacing);
    let body = below(Rect { height: footer.y - inner.y - spacing, ..inner }, 1 + 2 * spacing);
    let beside_title = after(painter.left(title, page.title, painter.accent()), 2);
    // A board, with two lines under it.
    let needs = |size| {
        let scale = Scale::smallest(size);
        Size::new(scale.width() + 2, scale.height() + 2 + area.height - body.height)
    };
    match &page.content {
        PageContent::Help(view) => {
            scrolled(painter, body, beside_title, |painter, area| help::draw(painter, area, view));
        }
        PageContent::Stats(view) => {
            let rest = painter.left(beside_title, &view.rules, painter.plain());
            scrolled(painter, body, rest, |painter, area| stats::draw(painter, area, view));
        }
        PageContent::Games(view) => games::draw(painter, body, beside_title, view),
        PageContent::Review(view) => {
            let size = match view {
                ReviewView::Ready { shown, .. } => shown.board.size(),
                ReviewView::Working { .. } => engine::Rules::default().size(),
            };
            review::draw(painter, body, beside_title, view).ok_or(needs(size))?;
        }
        PageContent::Watch(view) => {
            painter.left(beside_title, &view.rules, painter.muted());
            watch(painter, body, view).ok_or(needs(view.board.size()))?;
        }
    }
    for (area, buttons) in footer.rows().zip(&buttons) {
        painter.buttons(area, buttons, Some(page.focus), painter.palette.surface);
    }
    Ok(())
}

/// `content` draws on a tall sheet and returns the rows that it used.
fn scrolled(
    painter: &mut Painter<'_>,
    area: Rect,
    note: Rect,
    content: impl FnOnce(&mut Painter<'_>, Rect) -> u16,
) {
    let whole = Rect::new(0, 0, area.width, 100);
    let mut sheet = Buffer::empty(whole);
    let mut on_sheet = Painter { buffer: &mut sheet, layout: painter.layout, ..*painter };
    on_sheet.fill(whole, on_sheet.palette.background);
    let used = content(&mut on_sheet, whole).min(whole.height);

    let layout = &mut *painter.layout;
    layout.max_scroll = used.saturating_sub(area.height);
    layout.scroll = layout.scroll.min(layout.max_scroll);
    layout.takes_wheel = layout.can_scroll();
    for at in (Rect { height: area.height.min(used), ..area }).positions() {
        painter.buffer[at] = sheet[(at.x - area.x, at.y - area.y + layout.scroll)].clone();
    }
    if layout.can_scroll() {
        painter.right(note, &format!("↑↓ {}", painter.text.scroll()), painter.muted());
    }
}

fn watch(painter: &mut Painter<'_>, area: Rect, view: &WatchView) -> Option<()> {
    let scale = Scale::to_fit(view.board.size(), area.width, area.height.checked_sub(2)?)?;
    let all = centred(area, area.width, scale.height() + 2);
    let board = centred(Rect { height: scale.height(), ..all }, scale.width(), scale.height());
    board::draw(painter, board, scale, &view.board);

    let track = centred(row(all, scale.height()), scale.width().max(28), 1);
    let last = u64::from(track.width - 1);
    let reached = (view.position * last).checked_div(view.length).unwrap_or(last);
    for (step, cell) in (0..).zip(track.columns()) {
        match step <= reached {
            true => painter.left(cell, "━", painter.accent()),
            false => painter.left(cell, "─", painter.muted()),
        };
        painter.on_click(cell, Event::Click(Target::Seek((step * view.length).div_ceil(last))));
    }
    let total =
        view.facts.iter().map(|fact| width(fact.label) + width(&fact.value) + 4).sum::<u16>();
    let facts = centred(row(all, scale.height() + 1), total - 2, 1);
    view.facts.iter().fold(facts, |rest, fact| after(play::inline(painter, rest, fact), 2));
    Some(())
}
