//! Boards side by side, with their captions if there is a row for them.

use app::protocol::{Boards, Tone};
use ratatui::layout::Rect;

use crate::tui::draw::board::{self, Scale};
use crate::tui::draw::painter::{Painter, after, below, centred};

const GUTTER: u16 = 3;
/// Wide enough for a caption.
const MIN_WIDTH: u16 = 14;

/// On a page that can scroll a board keeps its caption, which says which board it is.
pub fn height_hints(boards: &Boards, can_scroll: bool) -> [u16; 3] {
    let min = Scale::smallest(boards.size()).height();
    [min + u16::from(can_scroll && boards.has_captions()), min + label_rows(boards), u16::MAX]
}

pub fn full_width(boards: &Boards) -> u16 {
    boards.slots as u16 * (Scale::smallest(boards.size()).width() + GUTTER) - GUTTER
}

pub fn height(boards: &Boards, width: u16, offer: u16) -> u16 {
    (scale(boards, width, offer).height() + label_rows(boards)).min(offer)
}

fn label_rows(boards: &Boards) -> u16 {
    u16::from(boards.has_captions())
}

/// How many boards fit side by side.
fn slots(boards: &Boards, width: u16) -> u16 {
    let fitting = (width + GUTTER) / (Scale::smallest(boards.size()).width() + GUTTER);
    fitting.clamp(1, boards.slots as u16)
}

fn scale(boards: &Boards, width: u16, height: u16) -> Scale {
    let each = (width + GUTTER) / slots(boards, width) - GUTTER;
    Scale::to_fit(boards.size(), each, height.saturating_sub(label_rows(boards)))
        .unwrap_or(Scale::smallest(boards.size()))
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, boards: &Boards) {
    let mut excess = boards.figures.len().saturating_sub(slots(boards, area.width).into());
    let mut shown: Vec<_> = boards.figures.iter().collect();
    shown.retain(|figure| {
        let is_dropped = figure.is_optional && excess > 0;
        excess -= usize::from(is_dropped);
        !is_dropped
    });
    let (scale, count) = (scale(boards, area.width, area.height), shown.len() as u16);
    let caption = u16::from(boards.has_captions() && area.height > scale.height());
    let pitch = (scale.width().max(MIN_WIDTH) + GUTTER).min((area.width + GUTTER) / count);
    let all = centred(area, pitch * count - GUTTER, area.height);
    for (index, figure) in (0..).zip(shown) {
        let column = Rect { width: pitch - GUTTER, ..after(all, index * pitch) };
        if let Some((text, tone)) = &figure.caption {
            painter.centre(Rect { height: caption, ..column }, text, painter.tone(*tone));
        }
        let place = board::draw(painter, below(column, caption), scale, &figure.board);
        figure.marks.iter().for_each(|&mark| board::mark(painter, place, scale, mark));
        // The edge has one colour, so it shows only the move to make.
        let good = figure.arrows.iter().filter(|(_, tone)| *tone == Tone::Good);
        good.for_each(|&(direction, _)| board::draw_arrow(painter, place, direction));
        if boards.is_clickable {
            board::register_cells(painter, place, scale);
        }
    }
}
