//! Any dialog, as a box of rows.

use app::protocol::{DialogLayout, DialogView, Input, Options, Target};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::painter::{Painter, after, button_rows, centred, row, width, wrap};

enum Row {
    Blank,
    Text(String, Style),
    Field(usize),
    Buttons(Vec<(usize, String)>),
    MenuEntry(usize),
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, dialog: &DialogView) {
    let wanted = match dialog.layout {
        DialogLayout::Card => 56,
        DialogLayout::Menu => 34,
    };
    let outer_width = wanted.min(area.width);
    let padding = if outer_width > 40 { 3 } else { 2 };
    let mut rows = rows(painter, dialog, outer_width - 2 * padding);
    let max_rows = usize::from(area.height - 2);
    if rows.len() > max_rows {
        rows.retain(|row| !matches!(row, Row::Blank));
    }
    // What still does not fit scrolls, as far as it takes to show the focus.
    let focus = rows.iter().position(|row| has_focus(row, dialog)).unwrap_or(0);
    let scrolls = !dialog.fields.is_empty() || dialog.layout == DialogLayout::Menu;
    let first = if scrolls { (focus + 2).min(rows.len()).saturating_sub(max_rows) } else { 0 };
    let height = rows.len().min(max_rows) as u16 + 2;
    let x = (area.x + area.width / 2).saturating_sub(outer_width / 2);
    let y = (area.y + area.height / 2).saturating_sub(height / 2);
    let outer = Rect::new(x, y, outer_width, height).clamp(area);

    painter.state.max_scroll = 0;
    painter.state.handles_wheel = dialog.layout == DialogLayout::Menu;
    painter.on_click(area, Target::Outside);
    painter.on_click(outer, Target::Inside);
    painter.fill(outer, painter.palette.surface);
    let border = Block::bordered().border_type(BorderType::Rounded).border_style(painter.muted());
    border.render(outer, painter.buffer);
    let title = format!(" {} ", dialog.title);
    let title_area = centred(row(outer, 0).inner(Margin::new(1, 0)), width(&title), 1);
    painter.fill(title_area, painter.palette.surface);
    painter.left(title_area, &title, painter.accent());
    let inner = outer.inner(Margin::new(padding, 1));
    for (area, content) in inner.rows().zip(&rows[first..]) {
        draw_row(painter, area, content, dialog);
    }
}

fn rows(painter: &Painter<'_>, dialog: &DialogView, max_width: u16) -> Vec<Row> {
    let lines = |text: &str, style| -> Vec<_> {
        wrap(text, max_width).into_iter().map(|line| Row::Text(line, style)).collect()
    };
    if dialog.layout == DialogLayout::Menu {
        let notes = dialog.paragraphs.iter().flat_map(|text| lines(text, painter.muted()));
        return (0..dialog.buttons.len()).map(Row::MenuEntry).chain(notes).collect();
    }
    let mut groups: Vec<_> =
        dialog.paragraphs.iter().map(|text| lines(text, painter.plain())).collect();
    let field_rows = dialog.fields.iter().enumerate().flat_map(|(index, field)| {
        let mut rows = vec![Row::Field(index)];
        if let Input::Pictures { caption: Some(caption), .. } = field.input {
            rows.extend(lines(caption, painter.muted()));
            // Always two lines, so that nothing moves when the caption changes.
            rows.resize_with(3, || Row::Text(String::new(), painter.muted()));
        }
        rows
    });
    groups.push(field_rows.collect());
    groups.extend(dialog.error.as_ref().map(|text| lines(text, painter.warning())));
    let buttons = button_rows(&dialog.buttons, max_width, usize::MAX);
    groups.push(buttons.into_iter().map(Row::Buttons).collect());
    let groups = groups.into_iter().filter(|group| !group.is_empty());
    let spaced = groups.flat_map(|group| group.into_iter().chain([Row::Blank]));
    [Row::Blank].into_iter().chain(spaced).collect()
}

fn has_focus(row: &Row, dialog: &DialogView) -> bool {
    match row {
        Row::Field(index) => dialog.focused_field() == Some(*index),
        Row::MenuEntry(index) => dialog.focused_button() == Some(*index),
        Row::Buttons(buttons) => buttons.iter().any(|(i, _)| dialog.focused_button() == Some(*i)),
        Row::Blank | Row::Text(..) => false,
    }
}

fn draw_row(painter: &mut Painter<'_>, area: Rect, content: &Row, dialog: &DialogView) {
    let focused = has_focus(content, dialog);
    match content {
        Row::Blank => {}
        Row::Text(line, style) => drop(painter.left(area, line, *style)),
        Row::Field(index) => field(painter, area, dialog, *index, focused),
        Row::Buttons(buttons) => {
            let fill = painter.palette.background;
            painter.buttons(area, buttons, dialog.focused_button(), fill, Target::Button);
        }
        Row::MenuEntry(index) => {
            let (button, inner) = (&dialog.buttons[*index], area.inner(Margin::new(1, 0)));
            let [label, key] = painter.highlight(area, focused, [painter.plain(), painter.muted()]);
            let rest = painter.left(inner, &button.label, label);
            painter.right(rest, &button.key.map(|key| key.to_string()).unwrap_or_default(), key);
            painter.on_click(area, Target::Button(*index));
        }
    }
}

fn field(painter: &mut Painter<'_>, area: Rect, dialog: &DialogView, index: usize, focused: bool) {
    let field = &dialog.fields[index];
    let labels = dialog.fields.iter().map(|field| width(field.label)).max().unwrap_or(0);
    let labels = (labels + 2).min(area.width / 2);
    let style = if focused { painter.accent() } else { painter.plain() };
    painter.left(Rect { width: labels - 1, ..area }, field.label, style);
    painter.on_click(area, Target::Field(index));
    let control = after(area, labels);
    match &field.input {
        Input::Choice(options) | Input::List(options) => {
            painter.fill(control, painter.palette.surface);
            let [style] = painter.highlight(control, focused, [painter.plain()]);
            if matches!(field.input, Input::Choice(_)) {
                painter.left(control, " ‹", style);
            }
            painter.right(control, "› ", style);
            painter.centre(control.inner(Margin::new(2, 0)), options.value(), style);
            let step = |by| Target::Step { field: index, by };
            painter.on_click(control, step(1));
            painter.on_click(Rect { width: control.width / 3, ..control }, step(-1));
        }
        Input::Pictures { options: Options { labels, selected }, .. } => {
            let (mut rest, tab_width) = (control, |label: &String| width(label) + 2);
            // In a narrow box, the first ones scroll out so that the selected one shows.
            let fits = |first: &usize| {
                labels[*first..=*selected].iter().map(tab_width).sum::<u16>() <= control.width
            };
            let first = (0..*selected).find(fits).unwrap_or(*selected);
            for (place, label) in labels.iter().enumerate().skip(first) {
                if tab_width(label) > rest.width && place > *selected {
                    break;
                }
                let tab = Rect { width: tab_width(label).min(rest.width), ..rest };
                let [style] = painter.highlight(tab, place == *selected, [painter.plain()]);
                let text = if place == *selected { format!("[{label}]") } else { label.clone() };
                painter.centre(tab, &text, style);
                painter.on_click(tab, Target::Pick { field: index, index: place });
                rest = after(rest, tab.width);
            }
        }
        Input::Text { text, placeholder } => {
            painter.fill(control, painter.palette.background);
            let inner = control.inner(Margin::new(1, 0));
            let end = painter.left(inner, &tail(text, inner.width - 1), painter.plain());
            if text.is_empty() {
                painter.left(inner, placeholder, painter.muted().italic());
            }
            painter.cursor = painter.cursor.or(focused.then(|| end.as_position()));
        }
    }
}

/// The end of a text, which is where it is being typed.
fn tail(text: &str, max_width: u16) -> String {
    let starts = text.char_indices().rev().map(|(start, _)| start).take(4 * usize::from(max_width));
    let start = starts.take_while(|&start| width(&text[start..]) <= max_width).last();
    app::chars::printable(&text[start.unwrap_or(text.len())..]).into_owned()
}
