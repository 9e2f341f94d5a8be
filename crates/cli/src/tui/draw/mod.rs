//! Turns a view into cells.

mod blocks;
mod board;
mod columns;
mod dialog;
mod digits;
#[cfg(test)]
mod languages;
mod page;
mod painter;
mod play;
mod status;
#[cfg(test)]
mod tests;

use app::protocol::{Event, Screen, View};
use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};

use super::palette::Palette;
use painter::Painter;

/// What the last frame put where, for the input that follows it.
#[derive(Default)]
pub struct Layout {
    /// Later ones lie on top.
    clicks: Vec<(Rect, Event)>,
    scroll: u16,
    max_scroll: u16,
    /// If not, only the wheel and the page keys scroll.
    pub scrolls_by_arrows: bool,
    /// The wheel goes through lists and pages, and never moves tiles.
    pub takes_wheel: bool,
    pub is_too_small: bool,
    #[cfg(test)]
    written: Vec<languages::Written>,
}

impl Layout {
    pub fn event_at(&self, at: Position) -> Option<Event> {
        self.clicks.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, event)| event.clone())
    }

    pub fn can_scroll(&self) -> bool {
        self.max_scroll > 0
    }

    pub fn scroll_by(&mut self, rows: i16) {
        self.scroll = self.scroll.saturating_add_signed(rows).min(self.max_scroll);
    }
}

/// The least that the dialogs and pages need. A large board needs more.
const SMALLEST: Size = Size::new(30, 12);

pub fn draw(frame: &mut Frame<'_>, view: &View<'_>, palette: &Palette, layout: &mut Layout) {
    let area = frame.area();
    let scroll = if matches!(view.screen, Screen::Page(_)) { layout.scroll } else { 0 };
    *layout = Layout { scroll, ..Layout::default() };
    let mut painter =
        Painter { buffer: frame.buffer_mut(), palette, text: view.language, layout, cursor: None };
    painter.fill(area, palette.background);
    let (is_tiny, status) =
        (area.width < SMALLEST.width || area.height < SMALLEST.height, view.status.as_ref());
    let shown = match &view.screen {
        Screen::Play(play) if is_tiny => Err(play::needs(play.board.size())),
        Screen::Page(_) if is_tiny => Err(SMALLEST),
        Screen::Play(play) => play::draw(&mut painter, area, play, status),
        Screen::Page(page) => page::draw(&mut painter, area, page, status),
    };
    match (shown, &view.dialog) {
        (Ok(()), Some(dialog)) => dialog::draw(&mut painter, area, dialog),
        (Ok(()), None) => {}
        (Err(needed), _) => too_small(&mut painter, area, needed),
    }
    let cursor = painter.cursor;
    palette.finish(frame.buffer_mut());
    cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
}

fn too_small(painter: &mut Painter<'_>, area: Rect, needed: Size) {
    let (text, middle) = (painter.text, area.height.saturating_sub(2) / 2);
    painter.fill(area, painter.palette.background);
    *painter.layout = Layout { is_too_small: true, ..Layout::default() };
    let size =
        text.needs_size(needed.width.max(SMALLEST.width), needed.height.max(SMALLEST.height));
    painter.centre(painter::row(area, middle), text.too_small(), painter.strong());
    painter.centre(painter::row(area, middle + 1), &size, painter.muted());
}
