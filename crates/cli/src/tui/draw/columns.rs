//! A page's blocks, in one column or two, which scroll if they must.

use app::prefs::Key;
use app::protocol::{Block, Item, PageView, allocate_heights};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::blocks::{self, Constraints};
use super::painter::Painter;

const GUTTER: u16 = 3;
const MIN_SIDE_WIDTH: u16 = 28;
const TWO_COLUMN_WIDTH: u16 = 76;

/// Each block and its area, relative to the top left of the body.
type Plan<'a> = Vec<(&'a Block<'a>, Rect)>;

/// Returns whether the page scrolls.
pub fn draw(painter: &mut Painter<'_>, body: Rect, page: &PageView<'_>) -> bool {
    let plan = plan(page, body.width, body.height);
    let height = plan.iter().map(|(_, area)| area.bottom()).max().unwrap_or(0);
    let state = &mut *painter.state;
    state.max_scroll = height.saturating_sub(body.height);
    state.scroll = state.scroll.min(state.max_scroll);
    state.scrolls_by_arrows = page.is_document();

    // Draw the whole page off screen, then copy the visible part and shift its click targets.
    let (scroll, clicks) = (state.scroll, state.clicks.len());
    let full_page = Rect::new(body.x, body.y, body.width, height.max(body.height));
    let mut offscreen = Buffer::empty(full_page);
    let mut offscreen_painter =
        Painter { buffer: &mut offscreen, state: painter.state, ..*painter };
    offscreen_painter.fill(full_page, offscreen_painter.palette.background);
    for (block, area) in plan {
        let area = Rect { x: body.x + area.x, y: body.y + area.y, ..area };
        blocks::draw(&mut offscreen_painter, area, block);
    }
    for at in body.positions() {
        painter.buffer[at] = offscreen[(at.x, at.y + scroll)].clone();
    }
    for (area, _) in &mut painter.state.clicks[clicks..] {
        *area = area.intersection(Rect { y: body.y + scroll, ..body });
        area.y -= scroll;
    }
    painter.state.can_scroll()
}

fn plan<'a>(page: &'a PageView<'_>, width: u16, height: u16) -> Plan<'a> {
    let (is_document, can_scroll) = (page.is_document(), page.scrolls(Key::PageDown));
    let full_page = Constraints { width, is_side: false, is_document, can_scroll };
    let [main, side] = page.columns();
    let full = main.iter().map(|item| blocks::min_size(&item.block).1).max().unwrap_or(0);
    let wanted = if is_document { (width - GUTTER) / 2 } else { width * 2 / 5 };
    let side_width = wanted.min(width.saturating_sub(full + GUTTER));
    let wants_two = page.wants_two_columns(height.into(), |block| {
        let hints = blocks::height_hints(block, Constraints { is_side: true, ..full_page });
        hints.into_iter().max().unwrap_or(0).into()
    });
    if width < TWO_COLUMN_WIDTH || side_width < MIN_SIDE_WIDTH || !wants_two {
        return column(page, &page.items.iter().collect::<Vec<_>>(), 0, full_page, height);
    }
    let main_width = width - side_width - GUTTER;
    let side_limits = Constraints { width: side_width, is_side: true, ..full_page };
    let mut plan = column(page, &main, 0, Constraints { width: main_width, ..full_page }, height);
    plan.extend(column(page, &side, main_width + GUTTER, side_limits, height));
    plan
}

fn column<'a>(
    page: &PageView<'_>,
    items: &[&'a Item<'_>],
    x: u16,
    limits: Constraints,
    height: u16,
) -> Plan<'a> {
    let hints = |block: &Block<'_>| blocks::height_hints(block, limits).map(f32::from);
    let usable =
        |block: &Block<'_>, offer| blocks::usable_height(block, limits.width, offer as u16).into();
    let (sized, footnotes) = allocate_heights(items, height.into(), hints, usable);
    let spare = height.saturating_sub(sized.iter().map(|it| it.1 as u16).sum());

    let (mut plan, mut y) = (Plan::new(), if page.is_centred() { spare / 2 } else { 0 });
    for (block, rows) in sized {
        y += u16::from(limits.is_document);
        plan.push((block, Rect::new(x, y, limits.width, rows as u16)));
        y += rows as u16;
    }
    for block in footnotes {
        let rows = blocks::height_hints(block, Constraints { can_scroll: true, ..limits })[0];
        if y + 1 + rows > height {
            break;
        }
        plan.push((block, Rect::new(x, y + 1, limits.width, rows)));
        y += rows + u16::from(rows > 0);
    }
    plan
}
