//! A page's blocks, in one column or two, which scroll if they must.

use app::prefs::Key;
use app::protocol::{Block, Item, PageView, Place, share_out};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::blocks::{self, Room};
use super::painter::Painter;

const GUTTER: u16 = 3;
const LEAST_SIDE: u16 = 28;
/// From this width a page may have two columns.
const WIDE: u16 = 76;

/// Each block and its place, counted from the top left of the body.
type Plan<'a> = Vec<(&'a Block<'a>, Rect)>;

/// Returns whether the page scrolls.
pub fn draw(painter: &mut Painter<'_>, body: Rect, page: &PageView<'_>) -> bool {
    let plan = plan(page, body.width, body.height);
    let height = plan.iter().map(|(_, area)| area.bottom()).max().unwrap_or(0);
    let layout = &mut *painter.layout;
    layout.max_scroll = height.saturating_sub(body.height);
    layout.scroll = layout.scroll.min(layout.max_scroll);
    layout.scrolls_by_arrows = page.is_document();

    // It is drawn whole on a sheet of its own, and the part in view is copied with its clicks.
    let (scroll, clicks) = (layout.scroll, layout.clicks.len());
    let whole = Rect::new(body.x, body.y, body.width, height.max(body.height));
    let mut sheet = Buffer::empty(whole);
    let mut on_sheet = Painter { buffer: &mut sheet, layout: painter.layout, ..*painter };
    on_sheet.fill(whole, on_sheet.palette.background);
    for (block, area) in plan {
        blocks::draw(&mut on_sheet, Rect { x: body.x + area.x, y: body.y + area.y, ..area }, block);
    }
    for at in body.positions() {
        painter.buffer[at] = sheet[(at.x, at.y + scroll)].clone();
    }
    for (area, _) in &mut painter.layout.clicks[clicks..] {
        *area = area.intersection(Rect { y: body.y + scroll, ..body });
        area.y -= scroll;
    }
    painter.layout.can_scroll()
}

fn plan<'a>(page: &'a PageView<'_>, width: u16, height: u16) -> Plan<'a> {
    let (is_document, can_scroll) = (page.is_document(), page.scrolls(Key::PageDown));
    let whole = Room { width, is_side: false, is_document, can_scroll };
    let [main, side] = page.columns();
    let full = main.iter().map(|item| blocks::least(&item.block).1).max().unwrap_or(0);
    let wanted = if is_document { (width - GUTTER) / 2 } else { width * 2 / 5 };
    let side_width = wanted.min(width.saturating_sub(full + GUTTER));
    let side_height = (side.iter().filter(|item| item.place == Place::Side))
        .map(|item| {
            blocks::wishes(&item.block, Room { is_side: true, ..whole })
                .into_iter()
                .max()
                .unwrap_or(0)
        })
        .sum::<u16>();
    let wants_two = page.wants_two_columns(side_height.into(), height.into());
    if width < WIDE || side_width < LEAST_SIDE || !wants_two {
        return column(page, &page.items.iter().collect::<Vec<_>>(), 0, whole, height);
    }
    let main_width = width - side_width - GUTTER;
    let at_the_side = Room { width: side_width, is_side: true, ..whole };
    let mut plan = column(page, &main, 0, Room { width: main_width, ..whole }, height);
    plan.extend(column(page, &side, main_width + GUTTER, at_the_side, height));
    plan
}

fn column<'a>(
    page: &PageView<'_>,
    items: &[&'a Item<'_>],
    x: u16,
    room: Room,
    height: u16,
) -> Plan<'a> {
    let (footnotes, items): (Vec<_>, Vec<_>) =
        items.iter().copied().partition(|item| item.place == Place::Footnote);
    let wishes: Vec<_> =
        items.iter().map(|it| blocks::wishes(&it.block, room).map(f32::from)).collect();
    let used =
        |index: usize, offer| blocks::used(&items[index].block, room.width, offer as u16).into();
    let heights = share_out(&wishes, height.into(), used);
    let spare = height.saturating_sub(heights.iter().sum::<f32>() as u16);

    let (mut plan, mut y) = (Plan::new(), if page.is_centred() { spare / 2 } else { 0 });
    for (item, rows) in items.into_iter().zip(heights) {
        y += u16::from(room.is_document);
        plan.push((&item.block, Rect::new(x, y, room.width, rows as u16)));
        y += rows as u16;
    }
    for item in footnotes {
        let rows = blocks::wishes(&item.block, Room { can_scroll: true, ..room })[0];
        if y + 1 + rows > height {
            break;
        }
        plan.push((&item.block, Rect::new(x, y + 1, room.width, rows)));
        y += rows + u16::from(rows > 0);
    }
    plan
}
