//! A month of daily games, each day in the colour of its top tile.

use app::chars::tile_label;
use app::protocol::{CalendarView, Target};
use ratatui::layout::{Rect, Size};

use crate::tui::draw::painter::{Painter, after, below, centred, row};

/// The most weeks that a month can span.
pub const WEEKS: u16 = 6;
pub const MIN_SIZE: Size = Size::new(28, WEEKS);

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &CalendarView) {
    let (day_width, day_height) =
        ((area.width / 7).min(8), if area.height > 2 * WEEKS { 2 } else { 1 });
    let header = area.height - WEEKS * day_height;
    let grid = centred(below(area, header), 7 * day_width, area.height);
    for (column, name) in (0..).zip(view.weekdays).filter(|_| header > 0) {
        let place = Rect { width: day_width - 1, y: grid.y - 1, ..after(grid, column * day_width) };
        painter.centre(place, name, painter.muted());
    }
    for (index, day) in view.days.iter().enumerate() {
        let at = (view.first_weekday + index) as u16;
        let rest = after(below(grid, at / 7 * day_height), at % 7 * day_width);
        let place = Rect { width: day_width - 1, height: day_height, ..rest };
        let paint = day.tile.map(|tile| painter.palette.tile(tile));
        let style = match paint {
            Some(paint) => paint.style(),
            None if day.can_be_played => painter.plain(),
            None => painter.muted().dim(),
        };
        paint.into_iter().for_each(|paint| painter.fill(place, paint.fill));
        // Symbols as well as colours, which a terminal may lack.
        let number = match (index == view.selected, day.tile.filter(|_| day_height == 1)) {
            (true, _) if day_width > 4 => format!("[{}]", index + 1),
            (true, _) => format!(">{}", index + 1),
            (false, Some(_)) => format!("{}•", index + 1),
            (false, None) => (index + 1).to_string(),
        };
        let style = if day.is_today { style.underlined() } else { style };
        let number_style = if index == view.selected { painter.focused() } else { style };
        painter.centre(place, &number, number_style);
        if let Some(tile) = day.tile {
            painter.centre(row(place, 1), &tile_label(tile, 5), style.not_underlined().bold());
        }
        painter.on_click(place, Target::Row(index));
    }
}
