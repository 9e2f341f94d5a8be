//! Summaries of samples.

use serde::{Deserialize, Serialize};

/// A stated chance that is further than this from the real one is misleading.
const TOLERANCE: f64 = 0.15;

pub fn mean(samples: impl IntoIterator<Item = f64>) -> f64 {
    mean_and_error(samples).0
}

/// The mean and its standard error.
pub fn mean_and_error(samples: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let samples = Vec::from_iter(samples);
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

/// The percentage of the samples that are true.
pub fn percent(samples: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(samples.into_iter().map(f64::from))
}

/// How many of the games from one board made its goal.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Playouts {
    pub made: u32,
    pub played: u32,
}

impl Playouts {
    pub fn rate(self) -> f64 {
        f64::from(self.made) / f64::from(self.played)
    }

    /// An unbiased estimate of the squared difference between `chance` and the real chance.
    /// Removing the sampling variance can leave it below 0.
    fn squared_error(self, chance: f64) -> f64 {
        let rate = self.rate();
        (chance - rate).powi(2) - rate * (1.0 - rate) / f64::from(self.played - 1)
    }

    /// Whether these results would be under 5% likely if `chance` were within the tolerance.
    pub fn refutes(self, chance: f64) -> bool {
        let nearest = self.rate().clamp(chance - TOLERANCE, chance + TOLERANCE);
        let exactly = |made: u32| {
            let ways = (0..made).map(|n| f64::from(self.played - n) / f64::from(n + 1));
            let lost = self.played - made;
            ways.product::<f64>() * nearest.powi(made as i32) * (1.0 - nearest).powi(lost as i32)
        };
        let tail = if self.rate() < chance { 0..=self.made } else { self.made..=self.played };
        tail.map(exactly).sum::<f64>() < 0.05
    }
}

pub const CALIBRATION_HEADER: &str = "| boards | count | mean chance | came true | mean distance | root mean square error | refuted |";

/// A table row that compares each stated chance with its playouts.
pub fn calibration_row(name: &str, boards: &[(f64, Playouts)]) -> String {
    let (stated, real) =
        (mean(boards.iter().map(|it| it.0)), mean(boards.iter().map(|it| it.1.rate())));
    let distance = mean(boards.iter().map(|(chance, it)| (chance - it.rate()).abs()));
    let (square, error) =
        mean_and_error(boards.iter().map(|(chance, it)| it.squared_error(*chance)));
    let [low, root, high] = [square - error, square, square + error].map(|it| it.max(0.0).sqrt());
    let (count, refuted) = (boards.len(), boards.iter().filter(|it| it.1.refutes(it.0)).count());
    format!(
        "| {name} | {count} | {stated:.3} | {real:.3} | {distance:.3} | {root:.3} ({low:.3} to {high:.3}) | {refuted} |"
    )
}
