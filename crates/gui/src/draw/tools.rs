//! The row of buttons under the board, which a win takes over.

use app::protocol::{Banner, Button, Emphasis, Event, Target};
use eframe::egui::{Align, Rect};

use super::buttons::GAP;
use super::icons::Icon;
use super::pen::Pen;
use super::space::Cut;

/// In points: five icons, and a button with words.
pub fn least_width(pen: &Pen<'_>) -> f32 {
    pen.button_span(5) + 70.0 * pen.unit
}

/// Those with an icon are square, and those with words share the rest.
pub fn draw(pen: &mut Pen<'_>, mut area: Rect, tools: &[Button], win: Option<&Banner>) {
    if let Some(banner) = win {
        return won(pen, area, tools, banner);
    }
    let (side, gap) = (area.height(), GAP * pen.unit);
    let worded = tools.iter().filter(|tool| tool.icon.is_none()).count();
    let spare = area.width() - (tools.len() - worded) as f32 * (side + gap);
    for (index, tool) in tools.iter().enumerate() {
        let width = if tool.icon.is_some() { side } else { (spare + gap) / worded as f32 - gap };
        one(pen, area.cut_left(width), index, tool, tool.emphasis == Emphasis::Strong);
        area.cut_left(gap);
    }
}

fn won(pen: &mut Pen<'_>, mut area: Rect, tools: &[Button], banner: &Banner) {
    let width = (0.62 * area.width()).max(190.0 * pen.unit);
    let row: Vec<_> = pen.tight_rows(tools, area.width()).into_iter().flatten().collect();
    pen.filled_row(area.cut_right(width), tools, &row, Some(banner.focus), Target::Tool);
    area.cut_right(GAP * pen.unit);
    let font = pen.fitted(banner.title, pen.bold(26.0).coloured(pen.colours.accent), area.width());
    pen.label(area, Align::Center, banner.title, font);
}

pub fn one(pen: &mut Pen<'_>, area: Rect, index: usize, tool: &Button, is_strong: bool) {
    let (fill, ink) = pen.emphasis(is_strong);
    let ink = if tool.emphasis == Emphasis::Faint { ink.lerp_to_gamma(fill, 0.65) } else { ink };
    let response = pen.pressable(area, tool.label, fill, Event::Click(Target::Tool(index)));
    match tool.icon {
        Some(icon) => Icon::Of(icon).draw(pen.painter(), area.center(), area.height() / 2.1, ink),
        None => {
            let font = pen.bold(15.0).coloured(ink);
            let words = pen.lay_out(tool.label, font, area.width() - 4.0, 2, Align::Center);
            pen.place(area, Align::Center, words);
        }
    }
    let key = tool.key.map(|key| format!(" ({key})"));
    pen.tooltip(&response, &(tool.label.to_owned() + &key.unwrap_or_default()));
}
