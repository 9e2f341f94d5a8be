//! A chart. The curves are SVG that stretches to fit, and the labels lie over it as text.

use app::protocol::{ChartView, Series, Target};
use maud::{Markup, html};

use super::board::chip;
use super::{Control, Renderer, thousandths, tone_class};

const MAX_POINTS: usize = 240;
/// Tiles that are closer than this share of the width would overlap.
const TILE_WIDTH: f32 = 0.14;

impl Renderer {
    pub(super) fn chart(&mut self, chart: &ChartView) -> Markup {
        let at = |x: f32, y: f32| format!("--x:{};--y:{}", thousandths(x), thousandths(y));
        let mut free = f32::INFINITY;
        // The largest tiles come first to the room that there is.
        let tiles = chart.tiles.iter().rev().filter(|(x, _)| {
            let fits = x + TILE_WIDTH < free;
            free = if fits { *x } else { free };
            fits
        });
        let control = chart.moves.map(|_| self.bind(Control::Chart(Box::new(chart.clone()))));
        html! {
            figure .chart .low[chart.cursor.is_some()] {
                figcaption { (chart.title) }
                div .scale aria-hidden="true" {
                    @for (y, label) in &chart.y_ticks { span style=(at(0.0, *y)) { (label) } }
                }
                div .plot role="img" aria-label=(chart.title) data-on=[control] {
                    svg viewBox="0 0 1000 1000" preserveAspectRatio="none" {
                        @for (y, _) in &chart.y_ticks { path .grid d={ "M0 " (1000 - thousandths(*y)) "h1000" } {} }
                        (series(&chart.series))
                        @if let Some(x) = chart.cursor { path .now d={ "M" (thousandths(x)) " 0v1000" } {} }
                    }
                    @for &(x, tile) in tiles { i .flag style=(at(x, 1.0)) { (chip(tile)) } }
                    @for mark in &chart.marks {
                        i .dot style=(at(mark.x, mark.y)) data-on=(self.on_click(Target::Seek(mark.number))) {}
                    }
                }
            }
        }
    }
}

fn series(series: &Series) -> Markup {
    let heights = series.heights(MAX_POINTS);
    let count = heights.len() as f32;
    html! {
        @match series {
            Series::Lines(curves) => {
                @for (curve, tone) in curves {
                    polyline .(tone_class(*tone)) points=(points(curve.iter().copied())) {}
                }
            }
            Series::Bars(_) => {
                // A few bars stay narrow.
                @let pitch = 1.0 / count.max(12.0);
                @for (index, &height) in heights.iter().enumerate() {
                    rect x=(thousandths(pitch * (index as f32 + 0.1))) y=(1000 - thousandths(height))
                        width=(thousandths(0.8 * pitch)) height=(thousandths(height)) {}
                }
            }
            Series::Area(_) => {
                @let x = |index: usize| index as f32 / (count - 1.0).max(1.0);
                @let line = points(heights.iter().enumerate().map(|(index, &y)| (x(index), y)));
                polygon points={ "0,1000 " (line) "1000,1000" } {}
                polyline .curve points=(line) {}
            }
        }
    }
}

fn points(curve: impl Iterator<Item = (f32, f32)>) -> String {
    curve.map(|(x, y)| format!("{},{} ", thousandths(x), 1000 - thousandths(y))).collect()
}
