//! A page's blocks, in one column or two, which scroll if they must.

use app::protocol::{Block, Item, PageView, allocate_heights};
use eframe::egui::{Rect, vec2};

use super::blocks;
use super::context::DrawCtx;
use super::layout::RectCut;

/// The minimum width for two columns, in units.
const TWO_COLUMN_WIDTH: f32 = 600.0;
const GUTTER: f32 = 24.0;

pub fn is_wide(cx: &DrawCtx<'_>, area: Rect) -> bool {
    area.width() >= TWO_COLUMN_WIDTH * cx.unit
}

/// Blocks from top to bottom, each with its height.
struct Column<'a> {
    area: Rect,
    blocks: Vec<(&'a Block<'a>, f32)>,
}

/// `scroll` is in points, from the keyboard.
pub fn draw(cx: &mut DrawCtx<'_>, body: Rect, page: &PageView<'_>, scroll: f32) {
    let columns = columns(cx, body, page);
    let draw_scrolling = |cx: &mut DrawCtx<'_>, area, index: usize, columns: &[Column<'_>]| {
        cx.scroll_area(area, (page.title, index), |cx, rest| {
            cx.ui.scroll_with_delta(vec2(0.0, -scroll));
            let bottoms = columns.iter().map(|column| column.draw(cx, rest.top()));
            rest.set_top(bottoms.fold(f32::NEG_INFINITY, f32::max));
        });
    };
    if page.is_document() {
        return draw_scrolling(cx, body, 0, &columns);
    }
    for (index, mut column) in columns.into_iter().enumerate() {
        if let [(tabs @ Block::Tabs(_), height), ..] = column.blocks[..] {
            blocks::draw(cx, column.area.cut_top(height), tabs);
            column.blocks.remove(0);
        }
        match column.area.height() - column.blocks.iter().map(|it| it.1).sum::<f32>() {
            ..-0.5 => draw_scrolling(cx, column.area, index, &[column]),
            spare if page.is_centred() => _ = column.draw(cx, column.area.top() + spare / 2.0),
            _ => _ = column.draw(cx, column.area.top()),
        }
    }
}

fn columns<'a>(cx: &DrawCtx<'_>, mut body: Rect, page: &'a PageView<'_>) -> Vec<Column<'a>> {
    let [main, side] = page.columns();
    let height = |block: &Block<'_>| blocks::height_hints(cx, block, body.size(), false)[1];
    if !is_wide(cx, body) || !page.wants_two_columns(body.height(), height) {
        return vec![Column::new(cx, body, &page.items.iter().collect::<Vec<_>>())];
    }
    let preferred = body.width() * if page.is_document() { 0.48 } else { 0.38 };
    let min = side.iter().map(|item| blocks::min_width(cx, &item.block));
    let area = body.cut_right(min.fold(preferred, f32::max));
    body.cut_right(GUTTER * cx.unit);
    vec![Column::new(cx, body, &main), Column::new(cx, area, &side)]
}

impl<'a> Column<'a> {
    fn new(cx: &DrawCtx<'_>, area: Rect, items: &[&'a Item<'_>]) -> Self {
        let has_boards = items.iter().any(|item| matches!(item.block, Block::Boards(_)));
        let hints = |block: &Block<'_>| blocks::height_hints(cx, block, area.size(), has_boards);
        let usable =
            |block: &Block<'_>, offer| blocks::usable_height(cx, block, vec2(area.width(), offer));
        let (mut blocks, footnotes) = allocate_heights(items, area.height(), hints, usable);
        blocks.extend(footnotes.into_iter().map(|block| (block, hints(block)[0])));
        Self { area, blocks }
    }

    /// Returns the y of its bottom edge.
    fn draw(&self, cx: &mut DrawCtx<'_>, top: f32) -> f32 {
        let mut rest = Rect::from_x_y_ranges(self.area.x_range(), top..=f32::INFINITY);
        for &(block, height) in &self.blocks {
            blocks::draw(cx, rest.cut_top(height), block);
        }
        rest.top()
    }
}
