//! A month of daily games, each day in the colour of its top tile.

use app::chars::tile_label;
use app::protocol::{CalendarView, Event, Target};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::tui::draw::painter::{Painter, after, below, centred, row};

/// The most that a month touches.
pub const WEEKS: u16 = 6;
pub const LEAST: Size = Size::new(28, WEEKS);

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &CalendarView) {
    let (across, down) = ((area.width / 7).min(8), if area.height > 2 * WEEKS { 2 } else { 1 });
    let head = area.height - WEEKS * down;
    let grid = centred(below(area, head), 7 * across, area.height);
    for (column, name) in (0..).zip(view.weekdays).filter(|_| head > 0) {
        let place = Rect { width: across - 1, y: grid.y - 1, ..after(grid, column * across) };
        painter.centre(place, name, painter.muted());
    }
    for (index, day) in view.days.iter().enumerate() {
        let at = (view.first_weekday + index) as u16;
        let place = Rect {
            width: across - 1,
            height: down,
            ..after(below(grid, at / 7 * down), at % 7 * across)
        };
        let paint = day.tile.map(|tile| painter.palette.tile(tile));
        let style = match paint {
            Some(paint) => Style::new().fg(paint.ink).bg(paint.fill),
            None if day.can_be_played => painter.plain(),
            None => painter.muted().dim(),
        };
        paint.into_iter().for_each(|paint| painter.fill(place, paint.fill));
        // Signs as well as colours, which a terminal may lack.
        let number = match (index == view.selected, day.tile.filter(|_| down == 1)) {
            (true, _) if across > 4 => format!("[{}]", index + 1),
            (true, _) => format!(">{}", index + 1),
            (false, Some(_)) => format!("{}•", index + 1),
            (false, None) => (index + 1).to_string(),
        };
        let style = if day.is_today { style.underlined() } else { style };
        painter.centre(
            place,
            &number,
            if index == view.selected { painter.focused() } else { style },
        );
        if let Some(tile) = day.tile {
            painter.centre(row(place, 1), &tile_label(tile, 5), style.not_underlined().bold());
        }
        painter.on_click(place, Event::Click(Target::Row(index)));
    }
}
