//! The row of buttons under the board, which a win's banner replaces.

use app::protocol::{Banner, Button, Emphasis, Event, Target};
use eframe::egui::{Align, Rect};

use super::buttons::GAP;
use super::context::DrawCtx;
use super::icons::Icon;
use super::layout::RectCut;

/// The width in points of five icon buttons and one with a label.
pub fn min_width(cx: &DrawCtx<'_>) -> f32 {
    cx.button_span(5) + 70.0 * cx.unit
}

/// Buttons with an icon are square, and those with a label share the rest.
pub fn draw(cx: &mut DrawCtx<'_>, mut area: Rect, tools: &[Button], win: Option<&Banner>) {
    if let Some(banner) = win {
        return win_banner(cx, area, tools, banner);
    }
    let (side, gap) = (area.height(), GAP * cx.unit);
    let labelled = tools.iter().filter(|tool| tool.icon.is_none()).count();
    let spare = area.width() - (tools.len() - labelled) as f32 * (side + gap);
    for (index, tool) in tools.iter().enumerate() {
        let width = if tool.icon.is_some() { side } else { (spare + gap) / labelled as f32 - gap };
        draw_tool(cx, area.cut_left(width), index, tool, tool.emphasis == Emphasis::Strong);
        area.cut_left(gap);
    }
}

fn win_banner(cx: &mut DrawCtx<'_>, mut area: Rect, tools: &[Button], banner: &Banner) {
    let width = (0.62 * area.width()).max(190.0 * cx.unit);
    let row: Vec<_> = cx.tight_rows(tools, area.width()).into_iter().flatten().collect();
    let rect = area.cut_right(width);
    cx.button_row(rect, tools, &cx.justify(&row, rect.width()), Some(banner.focus), Target::Tool);
    area.cut_right(GAP * cx.unit);
    cx.label_fitted(area, Align::Center, banner.title, cx.bold(26.0).coloured(cx.colours.accent));
}

pub fn draw_tool(cx: &mut DrawCtx<'_>, area: Rect, index: usize, tool: &Button, is_strong: bool) {
    let (fill, ink) = cx.emphasis(is_strong);
    let ink = if tool.emphasis == Emphasis::Faint { ink.lerp_to_gamma(fill, 0.65) } else { ink };
    let response = cx.clickable(area, &tool.label, fill, Event::Click(Target::Tool(index)));
    match tool.icon {
        Some(icon) => Icon::Of(icon).draw(cx, area.center(), area.height() / 2.1, ink),
        None => {
            let font = cx.bold(15.0).coloured(ink);
            let text = cx.lay_out(&tool.label, font, area.width() - 4.0, 2, Align::Center);
            cx.galley(area, Align::Center, text);
        }
    }
    let key = tool.key.map(|key| format!(" ({key})"));
    cx.tooltip(&response, &(tool.label.to_string() + &key.unwrap_or_default()));
}
