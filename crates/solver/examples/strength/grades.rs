//! What the reviews of many games add up to.

use std::collections::BTreeMap;
use std::time::Duration;

use cpu_time::ThreadTime;
use solver::{Grade, Review};

use crate::mean_and_error;

/// The first move of each part of a game that is counted apart.
const PARTS: [u64; 5] = [1, 21, 101, 1001, 4001];

#[derive(Default)]
pub struct Grades {
    accuracies: Vec<f64>,
    counts: BTreeMap<u64, [u64; Grade::ALL.len()]>,
    time: Duration,
}

impl Grades {
    pub fn add(&mut self, mut review: Review) {
        let start = ThreadTime::now();
        review.run(u64::MAX);
        self.time += start.elapsed();
        self.accuracies.extend(review.accuracy().map(|accuracy| 100.0 * accuracy));
        for graded in review.moves() {
            let part = PARTS[PARTS.partition_point(|&first| first <= graded.number) - 1];
            self.counts.entry(part).or_default()[graded.grade as usize] += 1;
        }
    }

    pub fn print(&self) {
        let (mean, error) = mean_and_error(&self.accuracies);
        let moves: u64 = self.counts.values().flatten().sum();
        let millis = self.time.as_secs_f64() * 1e3 / moves as f64;
        println!("accuracy {mean:.1} ± {error:.1}%, {millis:.3} ms to review a move");
        for (first, counts) in &self.counts {
            let total = counts.iter().sum::<u64>() as f64;
            let share = |grade| 100.0 * counts[grade as usize] as f64 / total;
            let shares = Grade::ALL.map(|grade| format!("{grade:?} {:.1}%", share(grade)));
            println!("from move {first:>4}: {}", shares.join(", "));
        }
    }
}
