//! A page's blocks, in one column or two, which scroll if they must.

use app::protocol::{Block, Item, PageView, Place, share_out};
use eframe::egui::{Rect, Vec2, vec2};

use super::blocks;
use super::pen::Pen;
use super::space::Cut;

/// From this width, in units, a page may have two columns.
const WIDE: f32 = 600.0;
const GUTTER: f32 = 24.0;

pub fn is_wide(pen: &Pen<'_>, area: Rect) -> bool {
    area.width() >= WIDE * pen.unit
}

/// Blocks from top to bottom, each with its height.
struct Column<'a> {
    area: Rect,
    blocks: Vec<(&'a Block<'a>, f32)>,
}

/// `scroll` is in points, from the keyboard.
pub fn draw(pen: &mut Pen<'_>, body: Rect, page: &PageView<'_>, scroll: f32) {
    let columns = columns(pen, body, page);
    let scrolled = |pen: &mut Pen<'_>, area, index: usize, columns: &[Column<'_>]| {
        pen.scrolled(area, (page.title, index), |pen, sheet| {
            pen.ui.scroll_with_delta(vec2(0.0, -scroll));
            let bottoms = columns.iter().map(|column| column.draw(pen, sheet.top()));
            sheet.set_top(bottoms.fold(f32::NEG_INFINITY, f32::max));
        });
    };
    if page.is_document() {
        return scrolled(pen, body, 0, &columns);
    }
    for (index, mut column) in columns.into_iter().enumerate() {
        if let [(tabs @ Block::Tabs(_), height), ..] = column.blocks[..] {
            blocks::draw(pen, column.area.cut_top(height), tabs);
            column.blocks.remove(0);
        }
        match column.area.height() - column.blocks.iter().map(|it| it.1).sum::<f32>() {
            ..-0.5 => scrolled(pen, column.area, index, &[column]),
            spare if page.is_centred() => _ = column.draw(pen, column.area.top() + spare / 2.0),
            _ => _ = column.draw(pen, column.area.top()),
        }
    }
}

fn columns<'a>(pen: &Pen<'_>, mut body: Rect, page: &'a PageView<'_>) -> Vec<Column<'a>> {
    let [main, side] = page.columns();
    let height = |item: &&Item<'_>| blocks::wishes(pen, &item.block, body.size(), false)[1];
    let side_height = side.iter().filter(|item| item.place == Place::Side).map(height).sum();

    if !is_wide(pen, body) || !page.wants_two_columns(side_height, body.height()) {
        return vec![Column::new(pen, body, &page.items.iter().collect::<Vec<_>>())];
    }
    let usual = body.width() * if page.is_document() { 0.48 } else { 0.38 };
    let least = side.iter().map(|item| blocks::least_width(pen, &item.block));
    let area = body.cut_right(least.fold(usual, f32::max));
    body.cut_right(GUTTER * pen.unit);
    vec![Column::new(pen, body, &main), Column::new(pen, area, &side)]
}

impl<'a> Column<'a> {
    fn new(pen: &Pen<'_>, area: Rect, items: &[&'a Item<'_>]) -> Self {
        let is_crowded = items.iter().any(|item| matches!(item.block, Block::Boards(_)));
        let wishes = |item: &Item<'_>| blocks::wishes(pen, &item.block, area.size(), is_crowded);
        let (footnotes, items): (Vec<_>, Vec<_>) =
            items.iter().copied().partition(|item| item.place == Place::Footnote);
        let used = |index: usize, offer| {
            blocks::used(pen, &items[index].block, Vec2::new(area.width(), offer))
        };
        let all: Vec<_> = items.iter().map(|item| wishes(item)).collect();
        let heights = share_out(&all, area.height(), used);
        let footnotes = footnotes.into_iter().map(|item| (&item.block, wishes(item)[0]));
        let blocks = items.iter().map(|item| &item.block).zip(heights).chain(footnotes);
        Self { area, blocks: blocks.collect() }
    }

    /// Returns where it ends.
    fn draw(&self, pen: &mut Pen<'_>, top: f32) -> f32 {
        let mut rest = Rect::from_x_y_ranges(self.area.x_range(), top..=f32::INFINITY);
        for &(block, height) in &self.blocks {
            blocks::draw(pen, rest.cut_top(height), block);
        }
        rest.top()
    }
}
