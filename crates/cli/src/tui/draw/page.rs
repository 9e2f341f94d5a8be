//! What all pages share: a title above, buttons below, and scrolling between them.

use app::protocol::{PageContent, PageView, StatusLine, Target};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use super::board::Scale;
use super::painter::{Painter, after, below, button_rows, centred, row};
use super::{calendar, editor, games, lesson, review, sheet, stats, status, watch};

/// Fails with the size that the page needs.
pub fn draw(
    painter: &mut Painter<'_>,
    area: Rect,
    page: &PageView<'_>,
    status: Option<&StatusLine>,
) -> Result<(), Size> {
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
    let beside_title = painter.badge(beside_title, page.badge);
    let note =
        painter.left(beside_title, page.note.as_deref().unwrap_or_default(), painter.muted());
    let least = least_size(&page.content);
    let Some(spare) = body.height.checked_sub(least.height).filter(|_| body.width >= least.width)
    else {
        return Err(Size::new(least.width + 2, least.height + area.height - body.height));
    };
    let status_rows = status::height(status, inner.width).min(spare);
    let (body, under) = (
        Rect { height: body.height - status_rows, ..body },
        below(body, body.height - status_rows),
    );
    match &page.content {
        PageContent::Sheet(view) => {
            scrolled(painter, body, note, |painter, area| sheet::draw(painter, area, view));
        }
        PageContent::Stats(view) => {
            scrolled(painter, body, note, |painter, area| stats::draw(painter, area, view));
        }
        PageContent::Progress { words, share } => {
            let middle = centred(body, 30, 2);
            painter.centre(middle, words, painter.plain());
            painter.bar(row(middle, 1), *share, painter.palette.accent.fill);
        }
        PageContent::Games(view) => games::draw(painter, body, view),
        PageContent::Review(view) => review::draw(painter, body, view),
        PageContent::Practice(view) => lesson::draw(painter, body, view),
        PageContent::Editor(view) => editor::draw(painter, body, view),
        PageContent::Watch(view) => watch::draw(painter, body, view),
        PageContent::Calendar(view) => calendar::draw(painter, body, view),
    }
    // Where the board leaves it no row, the status has the title's.
    let place = if status.is_some() && under.is_empty() { title } else { under };
    painter.fill(place, painter.palette.background);
    status::draw(painter, place, status);
    for (area, buttons) in footer.rows().zip(&buttons) {
        painter.buttons(area, buttons, Some(page.focus), painter.palette.surface, Target::Button);
    }
    Ok(())
}

/// What a page needs between its title and its buttons: any board, with two lines under it.
fn least_size(content: &PageContent<'_>) -> Size {
    let scale = Scale::smallest(match content {
        PageContent::Watch(view) => view.board.size(),
        PageContent::Review(view) => view.lesson.boards[0].board.size(),
        PageContent::Practice(view) => view.boards[0].board.size(),
        PageContent::Editor(view) => view.board.size(),
        PageContent::Calendar(_) => return calendar::LEAST,
        _ => return Size::new(0, 4),
    });
    Size::new(scale.width(), scale.height() + 2)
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
