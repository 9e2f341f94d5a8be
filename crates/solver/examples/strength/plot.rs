//! A calibration plot: the chance that was given, against what it should have been.

use std::fmt::Write as _;
use std::{fs, io};

use crate::Bench;
use crate::samples::mean_and_error;

const SIDE: f64 = 300.0;
const MARGIN: f64 = 50.0;
const COLOURS: [&str; 3] = ["#b0421b", "#1b6fb0", "#2e7d32"];
/// A tenth of the scale with fewer samples than this gets no point.
const LEAST: usize = 10;

/// Each series has a name, and pairs of a chance and the truth. A bar is one standard error.
pub fn write(bench: &Bench, truth: &str, series: &[(String, Vec<(f64, f64)>)]) -> io::Result<()> {
    let Some(path) = &bench.options.plot else { return Ok(()) };
    let (x, y) = (|share: f64| MARGIN + SIDE * share, |share: f64| 10.0 + SIDE * (1.0 - share));
    let (width, height, middle) = (x(1.0) + 20.0, y(0.0) + 45.0, x(0.5));
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' \
         font-size='12' text-anchor='middle'>\n<rect width='100%' height='100%' fill='white'/>\n\
         <path d='M{} {}V{}H{}M{0} {2}L{3} {1}' fill='none' stroke='#999'/>\n\
         <text x='{middle}' y='{}'>the chance given</text>\n\
         <text transform='translate(14 {}) rotate(-90)'>{truth}</text>\n",
        x(0.0),
        y(1.0),
        y(0.0),
        x(1.0),
        height - 8.0,
        y(0.5),
    );
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let _ = writeln!(svg, "<text x='{}' y='{}'>{share}</text>", x(share), y(0.0) + 16.0);
        let _ = writeln!(svg, "<text x='{}' y='{}'>{share}</text>", x(0.0) - 16.0, y(share) + 4.0);
    }
    for (line, ((name, pairs), colour)) in (1_u8..).zip(series.iter().zip(COLOURS)) {
        let _ = writeln!(
            svg,
            "<text x='{}' y='{}' fill='{colour}'>{name}</text>",
            x(0.15),
            y(1.0) + 16.0 * f64::from(line)
        );
        for tenth in 0..10 {
            let within: Vec<_> = pairs
                .iter()
                .filter(|(chance, _)| ((10.0 * chance) as u8).min(9) == tenth)
                .collect();
            if within.len() >= LEAST {
                let (given, (truth, error)) = (
                    mean_and_error(within.iter().map(|it| it.0)).0,
                    mean_and_error(within.iter().map(|it| it.1)),
                );
                let (cx, cy, low, high) = (x(given), y(truth), y(truth - error), y(truth + error));
                let _ = writeln!(
                    svg,
                    "<path d='M{cx:.1} {low:.1}V{high:.1}' stroke='{colour}'/><circle cx='{cx:.1}' cy='{cy:.1}' r='3.5' fill='{colour}'/>"
                );
            }
        }
    }
    fs::write(path, svg + "</svg>\n")
}
