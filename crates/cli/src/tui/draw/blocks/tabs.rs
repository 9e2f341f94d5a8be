//! Moves to jump to: one to a row if there are enough rows, and otherwise all on one line.

use app::protocol::{Tab, Tabs, Target};
use ratatui::layout::Rect;

use crate::tui::draw::painter::{Painter, after, below, width};

pub fn draw(painter: &mut Painter<'_>, area: Rect, view: &Tabs) {
    if usize::from(area.height) <= view.tabs.len() {
        return draw_inline(painter, Rect { height: 1, ..area }, view);
    }
    let rest = painter.left(area, view.title, painter.strong());
    painter.right(rest, keys(view), painter.muted());
    let digits = view.tabs.iter().map(|tab| tab.number.to_string().len()).max().unwrap_or(0);
    let labels = view.tabs.iter().map(|tab| width(tab.label)).max().unwrap_or(0);
    let details = view.tabs.iter().filter_map(|tab| tab.detail).map(width).max().unwrap_or(0);
    // Where both do not fit, the detail says more than the label.
    let has_both = digits as u16 + 2 + labels + 1 + details <= area.width;
    for (line, &Tab { number, label, tone, detail }) in below(area, 1).rows().zip(&view.tabs) {
        let styles = [painter.plain(), painter.tone(tone)];
        let [plain, tone] = painter.highlight(line, Some(number) == view.selected, styles);
        let rest = painter.left(line, &format!(" {number:>digits$} "), plain);
        painter.left(rest, detail.filter(|_| !has_both).unwrap_or(label), tone);
        if has_both {
            painter.left(after(rest, labels + 1), detail.unwrap_or_default(), plain);
        }
        painter.on_click(line, Target::Seek(number));
    }
}

fn draw_inline(painter: &mut Painter<'_>, area: Rect, view: &Tabs) {
    let numbers: u16 = view.tabs.iter().map(|it| width(&it.number.to_string()) + 2).sum();
    let labels: u16 = view.tabs.iter().map(|it| width(it.label) + 1).sum();
    let heading = format!("{} {} ", view.title, keys(view));
    let fits = |more| numbers + more <= area.width;
    let mut rest =
        painter.left(area, if fits(width(&heading)) { &heading } else { "" }, painter.muted());
    for &Tab { number, label, tone, .. } in &view.tabs {
        let text = match fits(width(&heading) + labels) {
            true => format!(" {number} {label} "),
            false => format!(" {number} "),
        };
        let style =
            if Some(number) == view.selected { painter.focused() } else { painter.tone(tone) };
        painter.on_click(Rect { width: width(&text), ..rest }, Target::Seek(number));
        rest = painter.left(rest, &text, style);
    }
}

/// The arrows go from one to the next only once a move is shown.
fn keys(view: &Tabs) -> &'static str {
    if view.selected.is_some() { "↑↓" } else { "" }
}
