//! Turns a view into cells.

mod blocks;
mod board;
mod columns;
mod dialog;
mod digits;
mod page;
mod painter;
mod play;
mod status;
#[cfg(test)]
mod tests;

use app::protocol::{Screen, Target, View};
use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};

use super::palette::Palette;
use painter::Painter;

/// The click targets and scroll position of the last frame, for the input that follows it.
#[derive(Default)]
pub struct FrameState {
    /// Later targets are on top of earlier ones.
    clicks: Vec<(Rect, Target)>,
    scroll: u16,
    max_scroll: u16,
    /// Whether the arrows scroll, as well as the wheel and the page keys.
    pub scrolls_by_arrows: bool,
    /// Whether the wheel moves through a list or a menu. It never moves tiles.
    pub handles_wheel: bool,
    pub is_too_small: bool,
    #[cfg(test)]
    text_runs: Vec<tests::TextRun>,
}

impl FrameState {
    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.clicks.iter().rev().find(|(area, _)| area.contains(at)).map(|(_, target)| *target)
    }

    pub fn can_scroll(&self) -> bool {
        self.max_scroll > 0
    }

    pub fn scroll_by(&mut self, rows: i16) {
        self.scroll = self.scroll.saturating_add_signed(rows).min(self.max_scroll);
    }
}

/// The smallest terminal for dialogs and pages. A large board needs more.
const MIN_SIZE: Size = Size::new(30, 12);

pub fn draw(frame: &mut Frame<'_>, view: &View<'_>, palette: &Palette, state: &mut FrameState) {
    let area = frame.area();
    let scroll = if matches!(view.screen, Screen::Page(_)) { state.scroll } else { 0 };
    *state = FrameState { scroll, ..FrameState::default() };
    let (buffer, language) = (frame.buffer_mut(), view.language);
    let mut painter = Painter { buffer, palette, language, state, cursor: None };
    painter.fill(area, palette.background);
    let (is_tiny, status) =
        (area.width < MIN_SIZE.width || area.height < MIN_SIZE.height, view.status.as_ref());
    let drawn = match &view.screen {
        Screen::Play(play) if is_tiny => Err(play::min_size(play.board.size())),
        Screen::Page(_) if is_tiny => Err(MIN_SIZE),
        Screen::Play(play) => play::draw(&mut painter, area, play, status),
        Screen::Page(page) => page::draw(&mut painter, area, page, status),
    };
    match (drawn, &view.dialog) {
        (Ok(()), Some(dialog)) => dialog::draw(&mut painter, area, dialog),
        (Ok(()), None) => {}
        (Err(needed), _) => too_small(&mut painter, area, needed),
    }
    let cursor = painter.cursor;
    palette.apply_no_colour(frame.buffer_mut());
    cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
}

fn too_small(painter: &mut Painter<'_>, area: Rect, needed: Size) {
    let (language, middle) = (painter.language, area.height.saturating_sub(2) / 2);
    painter.fill(area, painter.palette.background);
    *painter.state = FrameState { is_too_small: true, ..FrameState::default() };
    let size =
        language.needs_size(needed.width.max(MIN_SIZE.width), needed.height.max(MIN_SIZE.height));
    painter.centre(painter::row(area, middle), language.too_small(), painter.strong());
    painter.centre(painter::row(area, middle + 1), &size, painter.muted());
}
