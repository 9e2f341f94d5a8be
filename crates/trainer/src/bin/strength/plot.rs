//! A calibration plot: the chance that was given, against what it should have been.

use std::io::Write;

use anyhow::Result;
use trainer::program::write_file;
use trainer::stats::{mean, mean_and_error};

use crate::Setup;

const SIDE: f64 = 300.0;
const MARGIN: f64 = 50.0;
const COLOURS: [&str; 3] = ["#b0421b", "#1b6fb0", "#2e7d32"];
/// A tenth of the scale with fewer samples than this gets no point.
const MIN_SAMPLES: usize = 10;

/// Each series has a name, and pairs of a chance and the truth. A bar is one standard error.
pub fn write(setup: &Setup, truth: &str, series: &[(String, Vec<(f64, f64)>)]) -> Result<()> {
    let Some(path) = &setup.options.plot else { return Ok(()) };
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
        svg += &format!("<text x='{}' y='{}'>{share}</text>\n", x(share), y(0.0) + 16.0);
        svg += &format!("<text x='{}' y='{}'>{share}</text>\n", x(0.0) - 16.0, y(share) + 4.0);
    }
    for (line, ((name, pairs), colour)) in (1_u8..).zip(series.iter().zip(COLOURS)) {
        let (left, top) = (x(0.15), y(1.0) + 16.0 * f64::from(line));
        svg += &format!("<text x='{left}' y='{top}' fill='{colour}'>{name}</text>\n");
        for tenth in 0..10 {
            let within = pairs.iter().filter(|(chance, _)| ((10.0 * chance) as u8).min(9) == tenth);
            let (stated, real): (Vec<_>, Vec<_>) = within.copied().unzip();
            if stated.len() >= MIN_SAMPLES {
                let (cx, (real, error)) = (x(mean(stated)), mean_and_error(real));
                let (cy, low, high) = (y(real), y(real - error), y(real + error));
                svg += &format!(
                    "<path d='M{cx:.1} {low:.1}V{high:.1}' stroke='{colour}'/><circle cx='{cx:.1}' cy='{cy:.1}' r='3.5' fill='{colour}'/>\n"
                );
            }
        }
    }
    write_file(path, |file| writeln!(file, "{svg}</svg>"))
}
