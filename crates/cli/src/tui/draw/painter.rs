//! Text, fills and buttons, each clipped to its area.

use std::borrow::Cow;

use app::protocol::{Button, Target, Tone, wrap_rows};
use app::text::{Fact, Language};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::FrameState;
use crate::tui::palette::Palette;
pub use crate::wrap::wrap;

type ButtonRow = Vec<(usize, String)>;

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: &'a Palette,
    pub language: Language,
    pub state: &'a mut FrameState,
    /// The text cursor, which is also where an input method shows itself.
    pub cursor: Option<Position>,
}

impl Painter<'_> {
    pub fn plain(&self) -> Style {
        Style::new().fg(self.palette.text)
    }

    pub fn strong(&self) -> Style {
        self.plain().bold()
    }

    pub fn muted(&self) -> Style {
        Style::new().fg(self.palette.muted)
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.palette.accent.fill).bold()
    }

    pub fn warning(&self) -> Style {
        Style::new().fg(self.palette.warning).bold()
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.plain(),
            Tone::Muted => self.muted(),
            Tone::Good => Style::new().fg(self.palette.good),
            Tone::Bad => Style::new().fg(self.palette.warning),
        }
    }

    /// Text on the accent, for what has the focus.
    pub fn focused(&self) -> Style {
        self.palette.accent.style().bold()
    }

    /// Fills a selected row with the accent. Returns the styles to write it in.
    pub fn highlight<const N: usize>(
        &mut self,
        area: Rect,
        is_selected: bool,
        styles: [Style; N],
    ) -> [Style; N] {
        if !is_selected {
            return styles;
        }
        self.fill(area, self.palette.accent.fill);
        [self.focused(); N]
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        let area = area.intersection(self.buffer.area);
        #[cfg(test)]
        for run in &mut self.state.text_runs {
            run.is_covered |= run.bounds().intersects(area);
        }
        for at in area.positions() {
            self.buffer[at].reset();
            self.buffer[at].set_bg(colour);
        }
        // A wide character that is cut in two would cover the first column.
        let has_a_left = area.x > self.buffer.area.x;
        for y in (area.top()..area.bottom()).filter(|_| has_a_left) {
            if self.buffer[(area.x - 1, y)].symbol().width() > 1 {
                self.buffer[(area.x - 1, y)].set_char(' ');
            }
        }
    }

    /// Writes on the first row of `area`, and returns the rest of that row.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        #[cfg(test)]
        self.state.text_runs.push(super::tests::TextRun {
            text: text.into(),
            area,
            buffer_area: self.buffer.area,
            is_covered: false,
        });
        if area.is_empty() {
            return area;
        }
        let text = truncate(text, area.width);
        // ratatui resets the cell behind a wide character, whose fill shows once that is cut in two.
        let fill = style.bg.unwrap_or(self.buffer[area.as_position()].bg);
        let (end, _) = self.buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        self.buffer.set_style(Rect::new(area.x, area.y, end - area.x, 1), Style::new().bg(fill));
        after(row(area, 0), end - area.x)
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.left(after(area, area.width.saturating_sub(width(text)) / 2), text, style);
    }

    pub fn right(&mut self, area: Rect, text: &str, style: Style) {
        self.left(after(area, area.width.saturating_sub(width(text))), text, style);
    }

    /// A label at the left and its value at the right. The label is shortened first.
    pub fn fact(&mut self, area: Rect, Fact { label, value }: &Fact) {
        let max_width = area.width.saturating_sub(width(value) + 1);
        self.left(Rect { width: max_width, ..area }, label, self.muted());
        self.right(area, value, self.strong());
    }

    /// A label with its value straight after it. Returns the rest of the row.
    pub fn inline(&mut self, area: Rect, fact: &Fact) -> Rect {
        let rest = after(self.left(area, fact.label, self.muted()), 1);
        after(self.left(rest, &fact.value, self.strong()), 1)
    }

    /// Draws as many facts as fit along the first row.
    pub fn centred_facts(&mut self, area: Rect, facts: &[Fact]) {
        let count = (1..=facts.len()).rfind(|&count| facts_width(&facts[..count]) <= area.width);
        let facts = &facts[..count.unwrap_or(0)];
        let line = centred(row(area, 0), facts_width(facts), 1);
        facts.iter().fold(line, |rest, fact| after(self.inline(rest, fact), 2));
    }

    /// Draws a badge at the right of a row. Returns the rest of the row.
    pub fn badge(&mut self, area: Rect, badge: Option<&str>) -> Rect {
        let Some(label) = badge.map(|badge| format!(" {badge} ")) else { return area };
        self.right(area, &label, self.focused());
        Rect { width: area.width.saturating_sub(width(&label) + 1), ..area }
    }

    /// A bar across `share` of a row, to an eighth of a cell.
    pub fn bar(&mut self, area: Rect, share: f32, colour: Color) {
        let eighths = ((f32::from(area.width) * 8.0 * share).round() as usize).max(1);
        let mut bar = "█".repeat(eighths / 8);
        bar.extend((eighths % 8).checked_sub(1).and_then(|part| "▏▎▍▌▋▊▉".chars().nth(part)));
        self.left(area, &bar, Style::new().fg(colour));
    }

    pub fn on_click(&mut self, area: Rect, target: Target) {
        self.state.clicks.push((area, target));
    }

    /// Centres one of the rows that [`button_rows`] gave.
    pub fn buttons(
        &mut self,
        area: Rect,
        buttons: &[(usize, String)],
        focus: Option<usize>,
        fill: Color,
        target: fn(usize) -> Target,
    ) {
        let total: u16 = buttons.iter().map(|(_, label)| width(label) + 3).sum();
        let mut rest = after(area, area.width.saturating_sub(total.saturating_sub(1)) / 2);
        for (index, label) in buttons {
            let (label, style) = match (focus == Some(*index), fill) {
                (true, _) => (format!(" {label} "), self.focused()),
                (false, Color::Reset) => (format!("[{label}]"), self.plain()),
                (false, _) => (format!(" {label} "), self.plain().bg(fill)),
            };
            let button = Rect { width: width(&label).min(rest.width), ..rest };
            self.on_click(button, target(*index));
            rest = after(self.left(rest, &label, style), 1);
        }
    }
}

/// Each enabled button's index and label, in as many rows as `max_width` makes necessary. The
/// labels name their keys, unless that takes more than `max_rows`.
pub fn button_rows(buttons: &[Button], max_width: u16, max_rows: usize) -> Vec<ButtonRow> {
    let rows = wrap_buttons(buttons, max_width, true);
    if rows.len() <= max_rows { rows } else { wrap_buttons(buttons, max_width, false) }
}

fn wrap_buttons(buttons: &[Button], max_width: u16, with_keys: bool) -> Vec<ButtonRow> {
    let label = |button: &Button| match button.key.map(|key| key.short()) {
        Some(key) if with_keys && key != button.label => format!("{key} {}", button.label),
        _ => button.label.to_string(),
    };
    let enabled = buttons.iter().enumerate().filter(|(_, button)| button.is_enabled);
    let labels: Vec<_> = enabled.map(|(index, button)| (index, label(button))).collect();
    let widths: Vec<f32> = labels.iter().map(|(_, label)| (width(label) + 2).into()).collect();
    let labelled = |row: Vec<(usize, _)>| row.iter().map(|&(at, _)| labels[at].clone()).collect();
    wrap_rows(&widths, 1.0, max_width.into()).into_iter().map(labelled).collect()
}

/// The width of the facts on one line.
pub fn facts_width(facts: &[Fact]) -> u16 {
    let each = facts.iter().map(|fact| width(fact.label) + width(&fact.value) + 4);
    each.sum::<u16>().saturating_sub(3)
}

pub fn width(text: &str) -> u16 {
    text.width().min(10_000) as u16
}

fn truncate(text: &str, max_width: u16) -> Cow<'_, str> {
    if width(text) <= max_width {
        return text.into();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= max_width.into()
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Row `index` of `area`, which is empty if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { height: u16::from(index < area.height), ..below(area, index) }
}

pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
